package org.tessera.motion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Looming;
import org.tessera.stimulus.Pass;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Pyramid;

/**
 * Footage of pictures that grow and shrink as they drift, for a {@link Pyramid} of several levels. They change size by
 * whole levels, so each needs just one list of resized views, its <i>ladder</i>, for every size and level.
 */
final class LoomingStills extends Footage {
    /** The chance in each frame that a picture at its smallest size changes size. */
    private static final double SLOWEST = 1.0 / 16;

    private final Pyramid pyramid;
    private final int steps;
    private final List<Size> sizes = new ArrayList<>();
    private final List<Pattern> views;
    private final List<Still> stills;

    /** For each size, the chance per frame of leaving it. It rises with size, so all levels get equal drift. */
    private final double[] haste;

    LoomingStills(Drift drift, Pyramid pyramid) {
        super(drift);

        this.pyramid = pyramid;
        steps = drift.looming().map(Looming::steps).orElse(0);
        haste = IntStream.rangeClosed(0, steps)
                .mapToDouble(step -> Math.min(1, SLOWEST * Pyramid.growth(2 * step)))
                .toArray();
        int count = Math.min(Looming.MOST_PICTURES, patterns.size());
        List<Supplier<Stream<Pattern>>> ladders = new ArrayList<>();
        for (int k = 0; k < count; k++) {
            Pattern pattern = patterns.get((int) ((long) k * patterns.size() / count));
            // Each picture's sizes are offset by part of a step, so that sizes between the steps are seen too.
            double off = Looming.spread(k) - 0.5;
            double least =
                    drift.looming().map(range -> range.magnifying(pattern, off)).orElse(1.0);
            sizes.add(pattern.size().scaled(least, least));
            ladders.add(() -> IntStream.range(0, rungs())
                    .mapToObj(rung -> pyramid.view(pattern, least * Pyramid.growth(steps - rung), 0)));
        }
        views = ladders.parallelStream().flatMap(Supplier::get).toList();
        stills = views.stream().map(Still::new).toList();
    }

    /** Each picture's ladder of views, largest first. A frame shows consecutive views, one to each level. */
    @Override
    public List<Pattern> views() {
        return views;
    }

    @Override
    public void requireMotion() {}

    @Override
    Shot draw(Region swept, Set<Disruption> disruptions, SplittableRandom random) {
        int chosen = random.nextInt(sizes.size());
        int step = anyStep(random);
        Size first = sizeAt(chosen, step);
        Pass corners = path.draw(first, swept, random);
        boolean looms = steps > 0 && !disruptions.contains(Disruption.NO_LOOMING);
        int way = random.nextBoolean() ? 1 : -1;
        Size size = first;
        int[] shown = new int[corners.frames()];
        Position[] places = new Position[shown.length];
        for (int time = 0; time < shown.length; time++) {
            shown[time] = chosen * rungs() + steps - step;
            places[time] = new Position(
                    corners.xAt(time) + (first.width() - size.width()) / 2,
                    corners.yAt(time) + (first.height() - size.height()) / 2);
            if (looms && random.nextDouble() < haste[step]) {
                way = step + way < 0 || step + way > steps ? -way : way;
                step += way;
                size = sizeAt(chosen, step);
            }
        }
        return read(Pass.of(shown.length, time -> places[time]), shown);
    }

    @Override
    Shot shuffled(Shot shot, Region swept, SplittableRandom random) {
        int[] shown = Stills.others(shot, sizes.size(), shot.pattern(0) / rungs(), random);
        Arrays.setAll(shown, time -> shown[time] * rungs() + shot.pattern(time) % rungs());
        return read(shot.sweep(), shown);
    }

    private Shot read(Pass sweep, int[] shown) {
        return new Shot(
                sweep,
                shown,
                ExactShift.acrossLevels(sweep, (time, level) -> stills.get(shown[time] + level), pyramid));
    }

    /** A random size, each as likely as the share of time that is spent at it. */
    private int anyStep(SplittableRandom random) {
        double left =
                random.nextDouble(Arrays.stream(haste).map(chance -> 1 / chance).sum());
        int step = 0;
        while (step < steps && left >= 1 / haste[step]) {
            left -= 1 / haste[step++];
        }
        return step;
    }

    private Size sizeAt(int picture, int step) {
        double growth = Pyramid.growth(step);
        return sizes.get(picture).scaled(growth, growth);
    }

    private int rungs() {
        return steps + pyramid.levels();
    }
}
