package org.tessera.study.paper;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tessera.ambiguity.Orientation;
import org.tessera.ambiguity.Patch;
import org.tessera.ambiguity.Samples;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.plot.Chart;
import org.tessera.plot.Drawing;
import org.tessera.plot.Panel;

/** Figure 6: natural micro-patterns are more oriented than random ones (§3.2). */
record OrientationStudy(Report report, NaturalPatches patches) {
    private static final Claim MORE_ORIENTED = Claim.positive("Figure 6", "mean ξ of natural less random 5×5 patches");
    private static final int BINS = 20;
    private static final int SHOWN = 40;

    void run() {
        int count = report.sample(PatchTables.TABLE_3_SAMPLE);
        Stream<Patch> noise = Samples.noise(NaturalPatches.square(5), report.seed("noise"));
        List<Patch> different = patches.different(5, count);
        Estimate natural = measure("natural", different.stream());
        measure("occurring", patches.asTheyOccur(5).limit(count));
        Estimate random = measure("random", noise.limit(count));
        double gap = natural.value() - random.value();
        double margin = Math.hypot(natural.high() - natural.value(), random.high() - random.value());
        Estimate difference = new Estimate(gap, gap - margin, gap + margin);
        report.compare("xi_gap", MORE_ORIENTED, difference, different.size(), 0, patches.name());

        Map<String, String> titles =
                Map.of("natural", "Natural, all different", "occurring", "Natural, as they occur", "random", "Random");
        String title = "Orientation of 5×5 patches (" + patches.name() + ")";
        Chart chart = Chart.histograms(title, bins(), "patches", titles, "ξ (0 symmetric, 1 a line)", "patches (%)");
        report.figure("figure-6b", chart, "Are natural patches more oriented than random ones? After Figure 6b.");
        title = "The commonest 5×5 micro-patterns (" + patches.name() + ")";
        String caption = "Our own patches, drawn after the paper's Figure 6a. Below each is its share of all patches.";
        report.figure("figure-6a", Drawing.sheet(title, commonest(10 * count), 10), caption);
    }

    private Table bins() {
        return report.result().tableOf("orientation", "patches", "from", "to", "percent");
    }

    private Estimate measure(String name, Stream<Patch> sample) {
        double[] xi =
                sample.flatMapToDouble(patch -> Orientation.xi(patch).stream()).toArray();
        Estimate mean = Estimate.mean(xi);
        report.result().metric("xi_" + name, mean);
        report.result().metric("xi_" + name + "_patches", xi.length);
        int[] counts = new int[BINS];
        for (double value : xi) {
            counts[Math.min(BINS - 1, (int) (value * BINS))]++;
        }
        for (int bin = 0; bin < BINS; bin++) {
            bins().add(name, (double) bin / BINS, (bin + 1.0) / BINS, 100.0 * counts[bin] / xi.length);
        }
        return mean;
    }

    private List<Panel> commonest(int draws) {
        return patches
                .asTheyOccur(5)
                .limit(draws)
                .collect(Collectors.groupingBy(patch -> patch, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<Patch, Long>comparingByValue().reversed())
                .limit(SHOWN)
                .map(entry -> Drawing.of(
                        entry.getKey().picture(),
                        String.format(Locale.ROOT, "%.2f%%", 100.0 * entry.getValue() / draws)))
                .toList();
    }
}
