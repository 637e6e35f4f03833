package org.tessera.study.paper;

import static org.tessera.study.paper.PatchTables.microPatterns;

import java.util.List;
import org.tessera.ambiguity.Patch;
import org.tessera.ambiguity.Repeats;
import org.tessera.experiment.Photographs;
import org.tessera.stimulus.LaplacianOfGaussian;

/** How Tables 3 and 4 depend on the width of the filter, which the paper does not give. */
record SigmaStudy(Report report, Photographs photographs) {
    private static final List<Double> SIGMAS = List.of(1.0, 1.5, 2.0, 3.0, 4.0);

    void run() {
        Curves curves = new Curves("sigma");
        for (double sigma : SIGMAS) {
            NaturalPatches patches = new NaturalPatches(photographs, new LaplacianOfGaussian(sigma), report.seed());
            for (int side : List.of(5, 6, 7)) {
                List<Patch> sample = patches.different(side, report.sample(PatchTables.TABLE_3_SAMPLE));
                curves.add(
                        "By search, with R",
                        side + "×" + side,
                        sigma,
                        PatchTables.bySearch(sample, microPatterns(side)));
            }
            for (int side : List.of(5, 6, 10)) {
                List<Patch> sample = patches.different(side, report.sample(PatchTables.TABLE_4_SAMPLE));
                for (Repeats repeats : Repeats.values()) {
                    String panel = repeats == Repeats.COUNTED ? "In the sample, with R" : "In the sample, without R";
                    curves.add(
                            panel,
                            side + "×" + side,
                            sigma,
                            PatchTables.withinSample(sample, microPatterns(side), repeats));
                }
            }
        }
        String title = "Patches coded by their 3×3 parts, against the filter's width (" + photographs.name() + ")";
        curves.addTo(
                report.result(),
                "sigma",
                title,
                "σ (pixels)",
                "ambiguous (%)",
                chart -> chart.captioned(
                        "How Tables 3 and 4 depend on the width of the filter, which the paper does not give."));
    }
}
