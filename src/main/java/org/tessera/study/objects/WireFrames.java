package org.tessera.study.objects;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Viewpoint;
import org.tessera.stimulus.WireFrame;

/**
 * Generated wire-frame objects. The novel ones are never among the familiar, but are made of the same pieces.
 *
 * @param range the amounts of change at the two ends of a familiar sequence
 * @param taughtView the amount of change in a novel object's one taught view
 */
record WireFrames(
        Viewpoint.Change change,
        List<Double> range,
        int frames,
        int pieces,
        int familiar,
        int novel,
        double taughtView,
        List<Double> testedViews)
        implements ViewedObjects {
    private static final int MOST = 5000;

    WireFrames {
        require(range.size() == 2, "range must be [from, to]");
        require(frames >= 2 && frames <= 100, "frames must be from 2 to 100, not %d", frames);
        require(
                Math.min(familiar, novel) >= 2 && Math.max(familiar, novel) <= MOST,
                "familiar and novel must each be from 2 to %,d",
                MOST);
        require(!testedViews.isEmpty(), "tested-views needs at least one amount of change");
    }

    static WireFrames from(Settings settings) {
        Function<Object, List<Double>> numbers = list -> Settings.asList(list, Settings::asNumber);
        return new WireFrames(
                settings.choice("change", Viewpoint.Change.DEPTH),
                settings.get("range", numbers),
                settings.integer("frames", 13),
                settings.integer("pieces", 24),
                settings.integer("familiar", 100),
                settings.integer("novel", 100),
                settings.get("taught-view", Settings::asNumber),
                settings.get("tested-views", numbers));
    }

    @Override
    public List<Course> load(Size retina, Seed seed) {
        List<WireFrame> objects = WireFrame.draw(novel + familiar, pieces, seed.derive("wire-frames"));
        List<Viewpoint> path = change.sequence(range.get(0), range.get(1), frames);
        List<Stimulus> sequences = IntStream.range(0, familiar * frames)
                .mapToObj(k -> Stimulus.named(
                        "familiar-" + k / frames + "/" + k % frames,
                        objects.get(novel + k / frames).seen(path.get(k % frames), retina)))
                .toList();
        Function<Double, List<Stimulus>> views = amount -> IntStream.range(0, novel)
                .mapToObj(k -> new Stimulus(
                        "object-" + k + "/" + amount,
                        "object-" + k,
                        objects.get(k).seen(change.of(amount), retina)))
                .toList();
        return List.of(new Course(
                sequences, List.of(Course.Round.of(views.apply(taughtView), testedViews, views)), List.of()));
    }

    /** The hardest views, which differ most from the taught one. */
    @Override
    public boolean isHeadline(double amount) {
        return testedViews.stream().allMatch(other -> Math.abs(other - taughtView) <= Math.abs(amount - taughtView));
    }

    @Override
    public String axis() {
        return switch (change) {
            case ZOOM -> "Size";
            case TURN -> "Degrees in the plane";
            case DEPTH -> "Degrees in depth";
        };
    }
}
