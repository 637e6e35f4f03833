package org.tessera.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.core.Seed;
import org.tessera.experiment.Photographs;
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
            description = "The width of the Laplacian of Gaussian. Default: " + Reproduction.DEFAULT_SIGMA + ".")
    private double sigma = Reproduction.DEFAULT_SIGMA;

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
        LaplacianOfGaussian filter = new LaplacianOfGaussian(sigma);
        Output output = force.result(out);
        if (images == null) {
            terminal.say("No --images: patches come from generated dead leaves, not from photographs.");
        }
        Photographs photographs = images == null ? Photographs.deadLeaves(Seed.of(seed)) : Photographs.read(images);
        Reproduction reproduction = new Reproduction(photographs, filter, quick);
        Result result = terminal.withProgress(progress -> InputException.at(
                images == null ? photographs.name() : images, () -> reproduction.run(Seed.of(seed), progress)));
        result.origin("Ullman and Soloviev (1999), worked out again", repeat.words());
        output.write(result::save);
        terminal.print(result);
        terminal.say("Results are in " + out);
    }
}
