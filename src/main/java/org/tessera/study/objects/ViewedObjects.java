package org.tessera.study.objects;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.io.StimulusFiles;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

/** The {@code stimuli} section of a test of new views. */
interface ViewedObjects {
    /**
     * What one network is shown.
     *
     * @param familiar sequences of views, which are watched without labels
     * @param identity rounds in which each new object is taught by one view
     * @param classes rounds in which classes are taught, and other objects of those classes are tested
     */
    record ViewSets(List<Stimulus> familiar, List<Round> identity, List<Round> classes) {}

    /** The stimuli that are taught, and those that are then tested, by how much the view has changed. */
    record Round(List<Stimulus> taught, SortedMap<Double, List<Stimulus>> tested) {
        static Round of(List<Stimulus> taught, List<Double> changes, Function<Double, List<Stimulus>> changed) {
            SortedMap<Double, List<Stimulus>> tested = new TreeMap<>();
            changes.forEach(change -> tested.put(change, changed.apply(change)));
            return new Round(taught, tested);
        }
    }

    /** The views for each network that is to be made, which fit its retina. */
    List<ViewSets> load(Size retina, Seed seed);

    /** The sequences to train on when nothing is to be tested. */
    default List<Stimulus> familiar(Size retina, Seed seed) {
        return load(retina, seed).get(0).familiar();
    }

    /** The label of the axis of change, such as "Degrees in depth". */
    String axis();

    /** Whether trials with this change count in the headline. */
    default boolean isHeadline(double change) {
        return true;
    }

    /** Reads a folder of views for each object. Each view is cropped to its middle, and shrunk to fit the retina. */
    static List<List<Stimulus>> folders(Path source, double middle, Size retina) {
        List<Stimulus> views = new ArrayList<>();
        for (Stimulus view : StimulusFiles.readIgnoringLabelFiles(source)) {
            require(!view.sequence().isEmpty(), "%s: '%s' is not in a folder for its object", source, view.name());
            Size whole = view.pattern().size();
            Size size = whole.scaled(middle, middle);
            Position corner = new Position((whole.width() - size.width()) / 2, (whole.height() - size.height()) / 2);
            Picture kept = Warp.cut(Picture.of(view.pattern()), Region.of(corner, size));
            double scale = Math.min(
                    1, Math.min((double) retina.width() / size.width(), (double) retina.height() / size.height()));
            views.add(view.labelled(view.sequence()).showing(Warp.resized(kept, size.scaled(scale, scale))));
        }
        return Stimulus.grouped(views, Stimulus::sequence);
    }
}
