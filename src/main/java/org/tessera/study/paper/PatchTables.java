package org.tessera.study.paper;

import static org.tessera.ambiguity.Repeats.COUNTED;
import static org.tessera.ambiguity.Repeats.IGNORED;
import static org.tessera.study.paper.NaturalPatches.square;

import java.util.Comparator;
import java.util.List;
import org.apache.commons.collections4.ListUtils;
import org.tessera.ambiguity.Budget;
import org.tessera.ambiguity.Patch;
import org.tessera.ambiguity.PatchCoding;
import org.tessera.ambiguity.PatchParts;
import org.tessera.ambiguity.Repeats;
import org.tessera.ambiguity.Tally;
import org.tessera.core.Size;
import org.tessera.experiment.Photographs;
import org.tessera.io.Table;
import org.tessera.plot.Drawing;
import org.tessera.plot.Panel;
import org.tessera.plot.Rows;
import org.tessera.stimulus.LaplacianOfGaussian;

/** Tables 3 to 5, the 6×6 and 7×7 results, and Figure 5 (§2.2). */
record PatchTables(Report report, NaturalPatches patches) {
    static final int TABLE_3_SAMPLE = 17_600;
    private static final int TABLE_4_SAMPLE = 20_000;

    private static final int TABLE_5_SAMPLE = 7_600;
    private static final String FROM_SAMPLE = "rivals from the sample; ";
    private static final List<Double> SIGMAS = List.of(1.0, 1.5, 2.0, 3.0, 4.0);
    private static final Size WIDE = new Size(5, 2);
    private static final Size TALL = new Size(2, 5);

    /** All the 3×3 windows of a square patch. */
    static PatchParts microPatterns(int side) {
        return PatchParts.all(square(side), square(3));
    }

    private static Tally bySearch(List<Patch> sample, PatchParts parts) {
        return Tally.bySearch(sample, new PatchCoding(parts, COUNTED), Budget.TO_DECIDE);
    }

    private static Tally withinSample(List<Patch> sample, PatchParts parts, Repeats repeats) {
        return Tally.withinSample(sample, new PatchCoding(parts, repeats)::codeOf);
    }

    void run() {
        List<Patch> small = sample(5, TABLE_3_SAMPLE);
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
        search("table3_3x3", Claim.of("Table 3", "5×5 from nine 3×3 (% ambiguous)", 3.4, 0.3), sample, nine, "");
        Claim unique = Claim.none("Table 3", "5×5 from eight strips (% ambiguous)", TABLE_3_SAMPLE);
        search("table3_strips", unique, sample, strips, "");
        // The paper does not say which four of the eight strips it took.
        Claim mixed = Claim.of("Table 3", "5×5 from nine 3×3 and four strips (% ambiguous)", 0.9, 0.3);
        List<Integer> edges = List.of(0, 3);
        PatchParts border = PatchParts.at(square(5), WIDE, edges).and(PatchParts.at(square(5), TALL, edges));
        search("table3_border_strips", mixed, sample, nine.and(border), "the strips along the four edges; ");
        PatchParts inner = new PatchParts(square(5), ListUtils.subtract(strips.windows(), border.windows()));
        search("table3_inner_strips", mixed, sample, nine.and(inner), "the four inner strips; ");
    }

    private void larger(int side, double percent) {
        Claim claim = Claim.of("§2.2", side + "×" + side + " from 3×3 (% ambiguous)", percent, 0.5);
        search("search_" + square(side), claim, sample(side, TABLE_3_SAMPLE), microPatterns(side), "");
    }

    private void table4(int side, Repeats repeats, double percent, double margin) {
        String kind = repeats == COUNTED ? "with" : "without";
        Claim claim =
                Claim.of("Table 4", side + "×" + side + " from 3×3 " + kind + " R (% ambiguous)", percent, margin);
        Tally tally = withinSample(sample(side, TABLE_4_SAMPLE), microPatterns(side), repeats);
        report.compare("table4_" + square(side) + "_" + kind + "_r", claim, tally, FROM_SAMPLE + patches.name());
    }

    private void table5() {
        List<Patch> sample = sample(10, TABLE_5_SAMPLE);
        PatchParts all = PatchParts.all(square(10), square(5));
        // Three windows cannot be spaced evenly over ten pixels; these cover them all.
        PatchParts nine = PatchParts.at(square(10), square(5), List.of(0, 2, 5));
        String windows = "windows at 0, 2 and 5; ";
        String reading = FROM_SAMPLE + patches.name();
        Claim ofAll = Claim.none("Table 5", "10×10 from thirty-six 5×5 (% ambiguous)", TABLE_5_SAMPLE);
        report.compare("table5_36_sample", ofAll, withinSample(sample, all, COUNTED), reading);
        Claim ofNine = Claim.of("Table 5", "10×10 from nine 5×5 (% ambiguous)", 0.09, 0.07);
        report.compare("table5_9_sample", ofNine, withinSample(sample, nine, COUNTED), windows + reading);
        Claim searched = Claim.of("Table 5", "10×10 from nine 5×5 by search (% ambiguous)", 0.6, 0.2);
        search("table5_9_search", searched, sample, nine, windows);
        hierarchy(sample, List.of(microPatterns(10), nine, all));
    }

    /** Compares small parts with large ones. It searches for rivals, as a sample would hold too few of them. */
    private void hierarchy(List<Patch> sample, List<PatchParts> codings) {
        Table table = report.result()
                .tableOf("hierarchy", "parts", "size", "percent", "low", "high", "patterns", "undecided");
        for (PatchParts parts : codings) {
            Tally tally = bySearch(sample, parts);
            table.add(
                    parts.windows().size(), parts.sizes().get(0), tally.percent(), tally.patterns(), tally.undecided());
        }
    }

    private List<Patch> sample(int side, int full) {
        return patches.different(side, report.sample(full));
    }

    private void search(String name, Claim claim, List<Patch> sample, PatchParts parts, String reading) {
        report.compare(name, claim, bySearch(sample, parts), reading + patches.name());
    }

    /** Draws a patch that has two rivals, as the paper does. The one with the most different parts is chosen. */
    private void figure5(List<Patch> sample) {
        PatchParts nine = microPatterns(5);
        PatchCoding coding = new PatchCoding(nine, COUNTED);
        sample.stream()
                .map(patch -> coding.patternsLike(patch, Budget.TO_LIST).patterns())
                .filter(alike -> alike.size() == 3)
                .max(Comparator.comparingInt(
                        alike -> coding.codeOf(alike.get(0)).counts().size()))
                .map(alike -> new Rows(nine.windows().size())
                        .add(drawings(nine.of(alike.get(0)), "3×3"))
                        .add(drawings(alike, "5×5")))
                .map(rows ->
                        rows.figure("Nine micro-patterns and the three patches they make (" + patches.name() + ")"))
                .ifPresent(drawn -> report.figure("figure-5", drawn, "Our own example, after the paper's Figure 5."));
    }

    private static List<Panel> drawings(List<Patch> shown, String caption) {
        return shown.stream().map(patch -> Drawing.of(patch.picture(), caption)).toList();
    }

    /** Repeats Tables 3 and 4 for several widths of the filter. */
    void sigmas(Photographs photographs) {
        Curves curves = new Curves(report.result(), "sigma", "sigma");
        for (double sigma : SIGMAS) {
            NaturalPatches filtered = new NaturalPatches(photographs, new LaplacianOfGaussian(sigma), report.seed());
            for (int side : List.of(5, 6, 7)) {
                List<Patch> sample = filtered.different(side, report.sample(TABLE_3_SAMPLE));
                curves.add("By search, with R", side + "×" + side, sigma, bySearch(sample, microPatterns(side)));
            }
            for (int side : List.of(5, 6, 10)) {
                List<Patch> sample = filtered.different(side, report.sample(TABLE_4_SAMPLE));
                for (Repeats repeats : Repeats.values()) {
                    String panel = repeats == COUNTED ? "In the sample, with R" : "In the sample, without R";
                    curves.add(panel, side + "×" + side, sigma, withinSample(sample, microPatterns(side), repeats));
                }
            }
        }
        String title = "Patches coded by their 3×3 parts, against the filter's width (" + photographs.name() + ")";
        String caption = "How Tables 3 and 4 depend on the width of the filter, which the paper does not give.";
        report.figure("sigma", curves.chart(title, "σ (pixels)", "ambiguous (%)"), caption);
    }
}
