package org.tessera.study.paper;

import static org.tessera.study.paper.NaturalPatches.square;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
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
import org.tessera.io.Table;

/** Minsky and Papert's triplets against fragments (§3.1): their number, their uniqueness, and occlusion. */
final class TripletStudy {
    private static final int SIDE = 10;
    private static final int STORED = 500;
    private static final int LARGEST_OCCLUDER = 7;

    private final Report report;
    private final List<Patch> stored;
    private final List<Patch> occluders;
    private final Table features = Table.of("features", "types_10x10", "active_10x10", "figures_4x4", "ambiguous_4x4");
    private final Curves occlusion = new Curves("percent_hidden");
    private final String source;

    TripletStudy(Report report, NaturalPatches patches) {
        this.report = report;
        source = patches.name();
        List<Patch> sample = patches.different(SIDE, 2 * report.sample(STORED));
        stored = sample.subList(0, sample.size() / 2);
        occluders = sample.subList(stored.size(), sample.size());
    }

    void run() {
        PatchParts large = PatchTables.microPatterns(SIDE);
        PatchParts small = PatchTables.microPatterns(4);
        study(
                "3×3 fragments",
                1 << square(3).area(),
                patch -> new Bag<>((patch.size().equals(small.patch()) ? small : large).of(patch), Repeats.COUNTED));
        study("triplets", Triplets.types(square(SIDE)), Triplets::codeOf);
        report.result().table("triplets", features);
        occlusion.addTo(
                report.result(),
                "occlusion",
                "Naming one of " + stored.size() + " 10×10 patches when a square of it is hidden (" + source + ")",
                "area hidden (%)",
                "named correctly (%)",
                chart -> chart.yRange(0, 100)
                        .captioned("Minsky and Papert's triplets against fragments, under occlusion (§3.1)."));
    }

    private <F> void study(String name, long types, Function<Patch, Bag<F>> code) {
        List<Bag<F>> codes = stored.parallelStream().map(code).toList();
        double active =
                codes.stream().mapToInt(one -> one.counts().size()).average().orElseThrow();
        Tally figures = Tally.withinSample(smallFigures(), code::apply);
        features.add(name, types, active, figures.patterns(), figures.ambiguous());

        Gallery<F> gallery = new Gallery<>(codes);
        for (int side = 0; side <= LARGEST_OCCLUDER; side++) {
            for (boolean blank : new boolean[] {true, false}) {
                int hidden = side;
                long right = IntStream.range(0, stored.size())
                        .parallel()
                        .filter(k -> gallery.identifies(code.apply(occluded(k, hidden, blank)), k))
                        .count();
                String panel = blank ? "Behind a white square" : "Behind part of another patch";
                occlusion.add(panel, name, 100.0 * side * side / (SIDE * SIDE), right, stored.size());
            }
        }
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

    private Patch occluded(int index, int side, boolean blank) {
        Patch patch = stored.get(index);
        if (side == 0) {
            return patch;
        }
        SplittableRandom random =
                report.seed("occlusion").derive(side).derive(index).random();
        Region hidden = new Region(random.nextInt(SIDE - side + 1), random.nextInt(SIDE - side + 1), side, side);
        return Patch.of(
                patch.size(),
                (x, y) -> hidden.contains(x, y) ? !blank && occluders.get(index).isBlack(x, y) : patch.isBlack(x, y));
    }
}
