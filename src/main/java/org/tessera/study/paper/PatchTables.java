package org.tessera.study.paper;

import static org.tessera.ambiguity.Repeats.COUNTED;
import static org.tessera.ambiguity.Repeats.IGNORED;
import static org.tessera.study.paper.NaturalPatches.square;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.tessera.ambiguity.Budget;
import org.tessera.ambiguity.Patch;
import org.tessera.ambiguity.PatchCoding;
import org.tessera.ambiguity.PatchParts;
import org.tessera.ambiguity.Repeats;
import org.tessera.ambiguity.Tally;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.io.Table;
import org.tessera.plot.Drawing;
import org.tessera.plot.Panel;
import org.tessera.plot.Rows;

/** Tables 3 to 5, the 6×6 and 7×7 results, and Figure 5 (§2.2). */
record PatchTables(Report report, NaturalPatches patches) {
    static final int TABLE_3_SAMPLE = 17_600;
    static final int TABLE_4_SAMPLE = 20_000;

    private static final int TABLE_5_SAMPLE = 7_600;
    private static final Size WIDE = new Size(5, 2);
    private static final Size TALL = new Size(2, 5);

    /** All the 3×3 windows of a square patch. */
    static PatchParts microPatterns(int side) {
        return PatchParts.all(square(side), square(3));
    }

    static Tally bySearch(List<Patch> sample, PatchParts parts) {
        return Tally.bySearch(sample, new PatchCoding(parts, COUNTED), Budget.TO_DECIDE);
    }

    static Tally withinSample(List<Patch> sample, PatchParts parts, Repeats repeats) {
        return Tally.withinSample(sample, new PatchCoding(parts, repeats)::codeOf);
    }

    void run() {
        List<Patch> small = patches.different(5, report.sample(TABLE_3_SAMPLE));
        table3(small);
        larger(6, 5);
        larger(7, 13);
        table4(5, COUNTED, 0.39, 0.09);
        table4(5, IGNORED, 0.39, 0.09);
        table4(6, COUNTED, 0.48, 0.09);
        table4(6, IGNORED, 2.07, 0.19);
        table4(10, COUNTED, 1.19, 0.13);
        table4(10, IGNORED, 6.99, 0.30);
        table5();
        figure5(small);
    }

    private void table3(List<Patch> sample) {
        PatchParts nine = microPatterns(5);
        PatchParts strips = PatchParts.all(square(5), WIDE, TALL);
        compare(
                "table3_3x3",
                Claim.of("Table 3", "5×5 from nine 3×3 (% ambiguous)", 3.4, 0.3),
                bySearch(sample, nine),
                "");
        compare(
                "table3_strips",
                Claim.none("Table 3", "5×5 from eight strips (% ambiguous)", TABLE_3_SAMPLE),
                bySearch(sample, strips),
                "");
        // The paper does not say which four of the eight strips it took.
        Claim mixed = Claim.of("Table 3", "5×5 from nine 3×3 and four strips (% ambiguous)", 0.9, 0.3);
        List<Integer> edges = List.of(0, 3);
        PatchParts border = PatchParts.at(square(5), WIDE, edges).and(PatchParts.at(square(5), TALL, edges));
        compare("table3_border_strips", mixed, bySearch(sample, nine.and(border)), "the strips along the four edges; ");
        List<Region> inner = new ArrayList<>(strips.windows());
        inner.removeAll(border.windows());
        compare(
                "table3_inner_strips",
                mixed,
                bySearch(sample, nine.and(new PatchParts(square(5), inner))),
                "the four inner strips; ");
    }

    private void larger(int side, double percent) {
        compare(
                "search_" + square(side),
                Claim.of("§2.2", side + "×" + side + " from 3×3 (% ambiguous)", percent, 0.5),
                bySearch(patches.different(side, report.sample(TABLE_3_SAMPLE)), microPatterns(side)),
                "");
    }

    private void table4(int side, Repeats repeats, double percent, double margin) {
        String kind = repeats == COUNTED ? "with" : "without";
        compare(
                "table4_" + square(side) + "_" + kind + "_r",
                Claim.of("Table 4", side + "×" + side + " from 3×3 " + kind + " R (% ambiguous)", percent, margin),
                withinSample(patches.different(side, report.sample(TABLE_4_SAMPLE)), microPatterns(side), repeats),
                "rivals from the sample; ");
    }

    private void table5() {
        List<Patch> sample = patches.different(10, report.sample(TABLE_5_SAMPLE));
        // Three windows cannot be spaced evenly over ten pixels; these cover them all.
        PatchParts nine = PatchParts.at(square(10), square(5), List.of(0, 2, 5));
        String windows = "windows at 0, 2 and 5; ";
        compare(
                "table5_36_sample",
                Claim.none("Table 5", "10×10 from thirty-six 5×5 (% ambiguous)", TABLE_5_SAMPLE),
                withinSample(sample, PatchParts.all(square(10), square(5)), COUNTED),
                "rivals from the sample; ");
        compare(
                "table5_9_sample",
                Claim.of("Table 5", "10×10 from nine 5×5 (% ambiguous)", 0.09, 0.07),
                withinSample(sample, nine, COUNTED),
                windows + "rivals from the sample; ");
        compare(
                "table5_9_search",
                Claim.of("Table 5", "10×10 from nine 5×5 by search (% ambiguous)", 0.6, 0.2),
                bySearch(sample, nine),
                windows);
        hierarchy(sample, List.of(microPatterns(10), nine, PatchParts.all(square(10), square(5))));
    }

    /** One step against two, by search. A sample is too thin to hold most of the rivals of so large a patch. */
    private void hierarchy(List<Patch> sample, List<PatchParts> codings) {
        Table table = report.result()
                .tableOf("hierarchy", "parts", "size", "percent", "low", "high", "patterns", "undecided");
        for (PatchParts parts : codings) {
            Tally tally = bySearch(sample, parts);
            table.add(
                    parts.windows().size(), parts.sizes().get(0), tally.percent(), tally.patterns(), tally.undecided());
        }
    }

    private void compare(String name, Claim claim, Tally tally, String reading) {
        report.compare(name, claim, tally, reading + patches.name());
    }

    /** Of the patches with two rivals, as in the paper, the one with the most different parts. */
    private void figure5(List<Patch> sample) {
        PatchParts nine = microPatterns(5);
        PatchCoding coding = new PatchCoding(nine, COUNTED);
        sample.stream()
                .map(patch -> coding.patternsLike(patch, Budget.TO_LIST).patterns())
                .filter(alike -> alike.size() == 3)
                .max(Comparator.comparingInt(
                        alike -> coding.codeOf(alike.get(0)).counts().size()))
                .ifPresent(alike -> report.result()
                        .figure(
                                "figure-5",
                                new Rows(nine.windows().size())
                                        .add(drawings(nine.of(alike.get(0)), "3×3"))
                                        .add(drawings(alike, "5×5"))
                                        .figure("Nine micro-patterns and the three patches they make (" + patches.name()
                                                + ")")
                                        .captioned("An example that we found, drawn after the paper's Figure 5.")));
    }

    private static List<Panel> drawings(List<Patch> shown, String caption) {
        return shown.stream().map(patch -> Drawing.of(patch.picture(), caption)).toList();
    }
}
