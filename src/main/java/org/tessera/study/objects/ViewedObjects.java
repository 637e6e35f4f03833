package org.tessera.study.objects;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    /** The views for each network that is to be made, which fit its retina. */
    List<ViewSets> load(Size retina, Seed seed);

    /** The sequences to train on when nothing is to be tested. */
    default List<Stimulus> familiar(Size retina, Seed seed) {
        return load(retina, seed).get(0).familiar();
    }

    /** What the amounts of change measure. */
    String axis();

    /** Whether trials with this change count in the headline. */
    default boolean isHeadline(double change) {
        return true;
    }

    /** The middles of the pictures under a folder, object by object, labelled by folder and shrunk to fit a retina. */
    static List<List<Stimulus>> folders(Path source, double middle, Size retina) {
        Map<String, List<Stimulus>> objects = new LinkedHashMap<>();
        for (Stimulus view : StimulusFiles.readIgnoringLabelFiles(source)) {
            require(!view.sequence().isEmpty(), "%s: '%s' is not in a folder for its object", source, view.name());
            Size whole = view.pattern().size();
            Size size = whole.scaled(middle, middle);
            Position corner = new Position((whole.width() - size.width()) / 2, (whole.height() - size.height()) / 2);
            Picture kept = Warp.cut(Picture.of(view.pattern()), Region.of(corner, size));
            double scale = Math.min(
                    1, Math.min((double) retina.width() / size.width(), (double) retina.height() / size.height()));
            objects.computeIfAbsent(view.sequence(), fresh -> new ArrayList<>())
                    .add(view.labelled(view.sequence()).showing(Warp.resized(kept, size.scaled(scale, scale))));
        }
        return List.copyOf(objects.values());
    }
}
