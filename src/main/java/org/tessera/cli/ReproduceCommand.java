package org.tessera.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tessera.core.Parameters;
import org.tessera.core.Seed;
import org.tessera.experiment.Result;
import org.tessera.io.Output;
import org.tessera.stimulus.LaplacianOfGaussian;
import org.tessera.study.paper.Reproduction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "reproduce",
        description = {
            "Work out the paper's tables and figures again.",
            "Prints each of its figures beside ours, and writes report.html, summary.json, CSV tables and plots."
        },
        footer = "%nExample: tessera reproduce --images photos --out results/paper")
final class ReproduceCommand implements Runnable {
    @Option(
            names = "--images",
            paramLabel = "DIR",
            description = "Photographs to cut patches from. Default: generated pictures of dead leaves.")
    private @Nullable Path images;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder to write.")
    private Path out;

    @Option(
            names = "--sigma",
            paramLabel = "PIXELS",
            description = "The width of the Laplacian of Gaussian. Default: ${DEFAULT-VALUE}.")
    private double sigma = Parameters.defaults(LaplacianOfGaussian.class).sigma();

    @Option(names = "--seed", paramLabel = "N", description = "The source of all randomness. Default: 1.")
    private long seed = 1;

    @Option(names = "--quick", description = "Take a twentieth of each sample, and leave out the large censuses.")
    private boolean quick;

    @Mixin
    private Repeat repeat;

    @Mixin
    private Force force;

    @Mixin
    private Terminal terminal;

    @Override
    public void run() {
        Reproduction reproduction =
                new Reproduction(Optional.ofNullable(images), new LaplacianOfGaussian(sigma), quick);
        Output output = force.result(out);
        if (images == null) {
            terminal.say("No --images: patches come from generated dead leaves, not from photographs.");
        }
        Result result = terminal.withProgress(progress -> reproduction.run(Seed.of(seed), progress));
        result.origin("Ullman and Soloviev (1999), worked out again", repeat.words());
        output.write(result::save);
        terminal.print(result);
        terminal.say("Results are in " + out);
    }
}
