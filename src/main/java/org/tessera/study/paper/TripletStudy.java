package org.tessera.study.paper;

import static org.tessera.study.paper.NaturalPatches.square;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.tessera.ambiguity.Bag;
import org.tessera.ambiguity.Gallery;
import org.tessera.ambiguity.Patch;
import org.tessera.ambiguity.PatchParts;
import org.tessera.ambiguity.Repeats;
import org.tessera.ambiguity.Tally;
import org.tessera.ambiguity.Triplets;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.plot.Chart;

/** Minsky and Papert's triplets against fragments (§3.1): their number, their uniqueness, and occlusion. */
record TripletStudy(Report report, NaturalPatches patches) {
    private static final int SIDE = 10;
    private static final int STORED = 500;
    private static final int LARGEST_OCCLUDER = 7;

    void run() {
        List<Patch> sample = patches.different(SIDE, 2 * report.sample(STORED));
        PatchParts large = PatchTables.microPatterns(SIDE);
        PatchParts small = PatchTables.microPatterns(4);
        Function<Patch, Bag<Patch>> fragments =
                patch -> new Bag<>((patch.size().equals(small.patch()) ? small : large).of(patch), Repeats.COUNTED);
        study("3×3 fragments", 1 << square(3).area(), fragments, sample);
        Curves occlusion = study("triplets", Triplets.types(square(SIDE)), Triplets::codeOf, sample);
        String title = "Naming one of " + sample.size() / 2 + " 10×10 patches when a square of it is hidden";
        Chart chart = occlusion.chart(title + " (" + patches.name() + ")", "area hidden (%)", "named correctly (%)");
        String caption = "Minsky and Papert's triplets against fragments, under occlusion (§3.1).";
        report.figure("occlusion", chart.yRange(0, 100), caption);
    }

    /** Tests one kind of feature. The first half of the sample is stored, and the second half is used to hide it. */
    private <F> Curves study(String name, long types, Function<Patch, Bag<F>> code, List<Patch> sample) {
        List<Integer> stored = IntStream.range(0, sample.size() / 2).boxed().toList();
        List<Bag<F>> codes = stored.parallelStream().map(sample::get).map(code).toList();
        double active =
                codes.stream().mapToInt(one -> one.counts().size()).average().orElseThrow();
        Tally figures = Tally.withinSample(smallFigures(), code::apply);
        report.result()
                .tableOf("triplets", "features", "types_10x10", "active_10x10", "figures_4x4", "ambiguous_4x4")
                .add(name, types, active, figures.patterns(), figures.ambiguous());
        Curves occlusion = new Curves(report.result(), "occlusion", "percent_hidden");
        Gallery<F> gallery = new Gallery<>(codes);
        for (int side = 0; side <= LARGEST_OCCLUDER; side++) {
            for (boolean blank : new boolean[] {true, false}) {
                int hidden = side;
                Predicate<Integer> named = k -> gallery.identifies(code.apply(occluded(sample, k, hidden, blank)), k);
                String panel = blank ? "Behind a white square" : "Behind part of another patch";
                occlusion.add(panel, name, 100.0 * side * side / (SIDE * SIDE), stored, named);
            }
        }
        return occlusion;
    }

    /** Every 4×4 figure of three or more pixels, in one translation only, since triplets cannot see a shift. */
    private static List<Patch> smallFigures() {
        Size size = square(4);
        return LongStream.range(0, 1L << size.area())
                .mapToObj(bits -> Patch.of(size, bits))
                .filter(figure -> {
                    List<Position> black = figure.blackPixels();
                    return black.size() >= 3
                            && black.get(0).y() == 0
                            && black.stream().anyMatch(at -> at.x() == 0);
                })
                .toList();
    }

    private Patch occluded(List<Patch> sample, int index, int side, boolean blank) {
        Patch patch = sample.get(index);
        Patch cover = sample.get(sample.size() / 2 + index);
        if (side == 0) {
            return patch;
        }
        SplittableRandom random =
                report.seed("occlusion").derive(side).derive(index).random();
        Region hidden = new Region(random.nextInt(SIDE - side + 1), random.nextInt(SIDE - side + 1), side, side);
        return Patch.of(
                patch.size(), (x, y) -> hidden.contains(x, y) ? !blank && cover.isBlack(x, y) : patch.isBlack(x, y));
    }
}
