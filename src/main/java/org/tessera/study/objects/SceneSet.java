package org.tessera.study.objects;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.tessera.core.Key;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.io.StimulusFiles;
import org.tessera.io.TruePlaces;
import org.tessera.search.SceneScan;
import org.tessera.stimulus.Misframing;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

/** Scenes to be searched, and the widths of box to try. */
record SceneSet(
        @Key(means = "the scenes; by default they are pieced together from held-out crops")
        Optional<Path> tested,

        @Key(means = "a file of the true places: a line `n: (row,column[,width]) …` for scene number `n`")
        Optional<Path> truth,

        @Key(name = "widths", means = "the narrowest and the widest box, in the scenes' pixels")
        Optional<BoxWidths> range) {
    record BoxWidths(int narrowest, int widest) {
        SceneScan scan() {
            return new SceneScan(narrowest, widest, CRITERION);
        }
    }

    /** Pictures, and where the class is in each. */
    record Loaded(String name, SceneSet set, List<Stimulus> scenes, List<List<Region>> truths) {}

    /** Low, so that the curve of recall reaches past equal error. */
    private static final double CRITERION = 0.02;

    private static final double LARGEST = 1.8;
    private static final int ACROSS = 2;
    private static final int DOWN = 3;

    SceneSet {
        require(tested.isEmpty() || truth.isPresent(), "tested scenes need a file of truth");
        // A scan refuses widths that cannot be tried.
        range.ifPresent(BoxWidths::scan);
    }

    SceneScan scan(Size shape, Size window, Size scene) {
        return range.map(BoxWidths::scan).orElseGet(() -> SceneScan.usual(shape, window, scene, CRITERION));
    }

    Loaded load(String name, List<Stimulus> held, String label, Size shape, Seed seed) {
        if (tested.isEmpty()) {
            return piecedFrom(name, held, label, shape, seed.derive(name));
        }
        List<Stimulus> scenes = StimulusFiles.readIgnoringLabelFiles(tested.get());
        return new Loaded(name, this, scenes, TruePlaces.read(truth.orElseThrow(), scenes, shape));
    }

    /** Makes a scene for each held-out crop of the class, by resizing it and pasting it on a wall of other crops. */
    private Loaded piecedFrom(String name, List<Stimulus> held, String label, Size shape, Seed seed) {
        Function<Boolean, List<Picture>> crops = member -> held.stream()
                .filter(crop -> crop.label().equals(label) == member)
                .map(crop -> Warp.resized(Picture.of(crop.pattern()), shape))
                .toList();
        List<Picture> others = crops.apply(false);
        require(!others.isEmpty(), "with no scenes to test, some crops must be of another label than '%s'", label);
        Size size = new Size(ACROSS * shape.width(), DOWN * shape.height());
        double width = shape.width();
        double narrowest =
                range.map(box -> Math.min(LARGEST, box.narrowest / width)).orElse(1.0);
        double widest = range.map(box -> Math.min(LARGEST, box.widest / width)).orElse(LARGEST);
        Loaded made = new Loaded(name, this, new ArrayList<>(), new ArrayList<>());
        for (Picture crop : crops.apply(true)) {
            SplittableRandom random = seed.derive(made.scenes.size()).random();
            Picture scene = new Picture(size, new float[size.area()]);
            for (int k = 0; k < ACROSS * DOWN; k++) {
                Position corner = new Position(k % ACROSS * shape.width(), k / ACROSS * shape.height());
                scene = Warp.pasted(others.get(random.nextInt(others.size())), corner, 0, scene);
            }
            double scale = random.nextDouble(0.93 * narrowest, 1.07 * widest);
            Picture object = Warp.resized(crop, shape.scaled(scale, scale));
            List<Position> places = Region.of(size).placesFor(object.size());
            Position at = places.get(random.nextInt(places.size()));
            made.truths.add(List.of(Region.of(at, object.size())));
            made.scenes.add(Stimulus.named("pieced-" + made.scenes.size(), Misframing.blended(object, at, scene)));
        }
        return made;
    }
}
