package org.tessera.study.objects;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Viewpoint;
import org.tessera.stimulus.WireFrame;

/** Generated wire-frame objects. The novel ones are never among the familiar, but are made of the same pieces. */
@Kind(name = "wire-frames", means = "generated objects that zoom, or turn in the plane or in depth")
record WireFrames(
        @Key(or = "depth", means = "how the view changes") Viewpoint.Change change,

        @Key(means = "the first and last size or angle in each familiar object's sequence of views")
        List<Double> range,

        @Key(or = "13", in = "[2, 100]", means = "views in a familiar sequence")
        int frames,

        @Key(or = "24", means = "how many different pieces the objects are made of")
        int pieces,

        @Key(or = "100", in = "[2, 5000]", means = "how many objects the network learns from")
        int familiar,

        @Key(or = "100", in = "[2, 5000]", means = "how many others are taught and tested")
        int novel,

        @Key(means = "the size or angle at which each novel object is taught")
        double taughtView,

        @Key(means = "the sizes or angles that are tested; the furthest give the headline accuracy")
        List<Double> testedViews)
        implements ViewedObjects {
    WireFrames {
        require(range.size() == 2, "range must be [from, to]");
        require(!testedViews.isEmpty(), "tested-views needs at least one amount of change");
    }

    @Override
    public List<ViewSets> load(Size retina, Seed seed) {
        List<WireFrame> objects = WireFrame.draw(novel + familiar, pieces, seed.derive("wire-frames"));
        List<Viewpoint> path = change.sequence(range.get(0), range.get(1), frames);
        List<Stimulus> sequences = IntStream.range(0, familiar * frames)
                .mapToObj(k -> Stimulus.named(
                                "familiar-" + k / frames + "/" + k % frames,
                                objects.get(novel + k / frames).seen(path.get(k % frames), retina))
                        .inSequence("familiar-" + k / frames))
                .toList();
        Function<Double, List<Stimulus>> views = amount -> IntStream.range(0, novel)
                .mapToObj(k -> new Stimulus(
                        "object-" + k + "/" + amount,
                        "object-" + k,
                        objects.get(k).seen(change.of(amount), retina),
                        "object-" + k))
                .toList();
        return List.of(
                new ViewSets(sequences, List.of(Round.of(views.apply(taughtView), testedViews, views)), List.of()));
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
