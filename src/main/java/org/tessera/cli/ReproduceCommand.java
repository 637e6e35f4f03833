package org.tessera.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.tessera.core.Parameters;
import org.tessera.core.Seed;
import org.tessera.experiment.Result;
import org.tessera.io.Output;
import org.tessera.stimulus.LaplacianOfGaussian;
import org.tessera.study.paper.Reproduction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "reproduce",
        description = {
            "Reproduce the tables and figures of Ullman and Soloviev (1999).",
            "Prints each of its numbers beside ours, and writes report.html, summary.json, CSV tables and plots."
        },
        footer = "%nExample: tessera reproduce --images photos --out results/paper")
final class ReproduceCommand extends WritingCommand {
    @Option(
            names = "--images",
            paramLabel = "DIR",
            description = "Photographs to cut patches from. Default: generated pictures of dead leaves.")
    private Optional<Path> images = Optional.empty();

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder to write.")
    private Path out;

    @Option(
            names = "--sigma",
            paramLabel = "PIXELS",
            description = "The width of the Laplacian of Gaussian. Default: ${DEFAULT-VALUE}.")
    private double sigma = Parameters.defaults(LaplacianOfGaussian.class).sigma();

    @Option(names = "--seed", paramLabel = "N", description = "The seed of all random numbers. Default: 1.")
    private long seed = 1;

    @Option(names = "--quick", description = "Take a twentieth of each sample, and leave out the large censuses.")
    private boolean quick;

    @Override
    void execute() {
        Reproduction reproduction = new Reproduction(images, new LaplacianOfGaussian(sigma), quick);
        Output output = claimResult(out);
        if (images.isEmpty()) {
            say("No --images: patches come from generated dead leaves, not from photographs.");
        }
        Result result = reproduction.run(Seed.of(seed), progress);
        result.origin("Ullman and Soloviev (1999), worked out again", Repeat.command(spec));
        output.write(result::save);
        print(result);
        say("Results are in " + out);
    }
}
