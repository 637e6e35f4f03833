package org.tessera.cli;

import static org.tessera.core.InputException.require;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.experiment.Config;
import org.tessera.experiment.Setup;
import org.tessera.io.Digests;
import org.tessera.io.NetworkFile;
import org.tessera.io.Output;
import org.tessera.io.Product;
import org.tessera.network.Network;
import org.tessera.network.Reach;
import org.tessera.network.Stage;
import org.tessera.workbench.Checkpoint;
import org.tessera.workbench.ChosenConfig;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "train",
        description = {
            "Learn fragments and pools from stimuli that drift across the retina, and save the network.",
            "No labels are used. If it is stopped, the same command goes on from its last checkpoint."
        },
        footer = "%nExample: tessera train --stimuli pictures/ --out pictures.tessera")
final class TrainCommand extends WritingCommand {
    @Mixin
    private ConfigOptions options;

    @Option(
            names = "--from",
            paramLabel = "NETWORK",
            description =
                    "Train a saved network further: for training.frames, or until its pools stop improving. It keeps"
                            + " its seed unless --seed is given.")
    private @Nullable Path from;

    @Option(names = "--out", required = true, paramLabel = "NETWORK", description = "The file to save it in.")
    private Path out;

    @Option(
            names = "--checkpoint-every",
            paramLabel = "SECONDS",
            description = "How often to save a checkpoint beside NETWORK. Default: 10, or less often if saving is slow."
                    + " With no training.frames, one is saved only between rounds of training.")
    private double every = 10;

    @Override
    void execute() {
        require(
                from == null || !options.isChosen(),
                "--from needs a CONFIG; if tessera chose one for that network, it is the .yaml file beside it");
        Config given = options.config();
        Config.Resolved config = given.resolve();
        Setup setup = InputException.at(options.file(), config.experiment()::setup);
        require(every >= 0 && every <= 1e6, "--checkpoint-every must be from 0 to 1e6 seconds, not %s", every);
        Output output = claimFile(out, Product.NETWORK);
        options.introduce(this::say);
        Network learner = from == null ? Network.build(setup.network(), config.seed()) : NetworkFile.load(from);
        if (options.hasSeed()) {
            learner.reseed(config.seed());
        }
        require(
                learner.layers().lessonsFollowDrift() || !replacesItsSource(),
                "%s: does not hold the stimuli that it was taught, so training would spoil its lessons; choose another"
                        + " --out, or train the untaught network and teach that",
                out);
        String origin = from == null ? "" : Digests.ofFile(from);
        Checkpoint checkpoint =
                new Checkpoint(out, given, learner, origin, Duration.ofMillis(Math.round(every * 1000)));
        try (Network network = checkpoint.resume(learner, this::say)) {
            sayWhatIsKept(network, setup);
            Optional<Reach> reach =
                    InputException.at(options.files(), () -> checkpoint.train(setup, network, progress, this::say));
            NetworkFile.save(network, output);
            checkpoint.discard();
            int types = network.layers().fragmentTypes();
            long frames = network.layers().frames();
            say(String.format(Locale.ROOT, "Saved %s: %,d fragment types, %,d frames of drift.", out, types, frames));
            reach.ifPresent(this::sayReach);
            if (options.isChosen()) {
                Path file = ChosenConfig.saveBeside(out, config.settings());
                say("To change what was chosen, edit " + file + " and train with that.");
            }
            if (network.layers().stages().stream().anyMatch(Stage::needsLabels)) {
                say("This network chooses its fragments from labelled examples; give them with 'tessera teach'.");
            }
        }
    }

    private void sayWhatIsKept(Network network, Setup setup) {
        if (!network.description().equals(setup.network())) {
            say("Note: " + from + " keeps its own description, which differs from the config's.");
        }
        if (!network.layers().lessonsFollowDrift()) {
            say("Warning: " + from + " does not hold the stimuli that it was taught, so its lessons cannot"
                    + " follow its pools. Train the untaught network, and teach that.");
        }
        if (network.layers().isReadoutFixed()) {
            say("Note: the conjunction units of " + from + " are held fixed since a lesion or an exposure, so"
                    + " they will not follow its pools.");
        }
    }

    private boolean replacesItsSource() {
        Path source = from;
        return source != null && Files.exists(out) && Uncheck.get(() -> Files.isSameFile(source, out));
    }

    private void sayReach(Reach reach) {
        say(reach.summary());
        if (!reach.blind().isEmpty()) {
            say("Pools grow only where stimuli have moved, and only along the directions of their motion.");
        }
    }
}
