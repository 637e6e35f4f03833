package org.tessera.study.paper;

import static org.tessera.core.InputException.require;

import java.util.LinkedHashMap;
import java.util.Map;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.experiment.Photographs;
import org.tessera.experiment.Result;
import org.tessera.stimulus.LaplacianOfGaussian;

/**
 * Every table and figure of §2, §3.1 and §3.2, and the questions that they leave open.
 *
 * @param filter the one filter for all the tables
 * @param quick whether to take small samples and leave out the large censuses
 */
public record Reproduction(Photographs photographs, LaplacianOfGaussian filter, boolean quick) {
    /** The paper does not give its filter's width. */
    public static final double DEFAULT_SIGMA = 2;

    private static final int FEWEST_PATCHES = 500;

    /** The first table of the result sets each of the paper's figures beside ours. */
    public Result run(Seed seed, Progress progress) {
        Report report = new Report(seed, quick);
        NaturalPatches patches = new NaturalPatches(photographs, filter, seed);
        for (int side : new int[] {10, 5}) {
            int found = patches.different(side, FEWEST_PATCHES).size();
            require(
                    found == FEWEST_PATCHES,
                    "the pictures hold only %1$d different patches of %2$dx%2$d; at least %3$d are needed",
                    found,
                    side,
                    FEWEST_PATCHES);
        }
        report.result().metric("sigma", filter.sigma());
        Map<String, Runnable> parts = new LinkedHashMap<>();
        parts.put("line_shapes", new LineTables(report)::run);
        parts.put("patches", new PatchTables(report, patches)::run);
        parts.put("orientation", new OrientationStudy(report, patches)::run);
        parts.put("censuses", new Censuses(report)::run);
        parts.put("sigma", new SigmaStudy(report, photographs)::run);
        parts.put("coverage", new CoverageStudy(report)::run);
        parts.put("rivals", new RivalStudy(report, patches)::run);
        parts.put("triplets", new TripletStudy(report, patches)::run);
        int done = 0;
        for (Map.Entry<String, Runnable> part : parts.entrySet()) {
            progress.report("Reproducing", done++, parts.size());
            long start = System.nanoTime();
            part.getValue().run();
            report.result().spent(part.getKey(), (System.nanoTime() - start) / 1e9);
        }
        progress.report("Reproducing", done, parts.size());
        return report.result();
    }
}
