package org.tessera.study.paper;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Key.Placing;
import org.tessera.core.Kind;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Photographs;
import org.tessera.experiment.Result;
import org.tessera.stimulus.LaplacianOfGaussian;

/** Every table and figure of §2, §3.1 and §3.2, and the questions that they leave open. */
@Kind(name = "paper", means = "the paper's tables and figures, worked out again")
public record Reproduction(
        @Key(means = "photographs to cut patches from; by default, synthetic 'dead leaves' pictures")
        Optional<Path> images,

        @Key(
                placing = Placing.INLINE,
                means = "the filter that makes them black and white; the paper does not give its width")
        LaplacianOfGaussian filter,

        @Key(or = "false", means = "whether to take a twentieth of each sample, and leave out the large censuses")
        boolean quick)
        implements Experiment {
    private static final int FEWEST_PATCHES = 500;

    /** The first table of the result sets each of the paper's figures beside ours. */
    @Override
    public Result run(Seed seed, Progress progress) {
        Photographs photographs = images.map(Photographs::read).orElseGet(() -> Photographs.deadLeaves(seed));
        return InputException.at(
                images.map(Path::toString).orElse(photographs.name()), () -> run(photographs, seed, progress));
    }

    private Result run(Photographs photographs, Seed seed, Progress progress) {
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
        parts.put("sigma", () -> new PatchTables(report, patches).sigmas(photographs));
        parts.put("coverage", new LineTables(report)::coverage);
        parts.put("rivals", () -> new RivalStudy(report, patches).run());
        parts.put("triplets", new TripletStudy(report, patches)::run);
        int done = 0;
        for (Map.Entry<String, Runnable> part : parts.entrySet()) {
            progress.report("Reproducing", done++, parts.size());
            report.result().timed(part.getKey(), part.getValue());
        }
        progress.report("Reproducing", done, parts.size());
        return report.result();
    }
}
