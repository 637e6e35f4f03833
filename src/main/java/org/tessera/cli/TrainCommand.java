package org.tessera.cli;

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
import org.tessera.network.Layers;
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
            "Learn fragments and pools from drift, with no labels, and save the network.",
            "If it is stopped, the same command goes on from its last checkpoint."
        },
        footer = "%nExample: tessera train --stimuli pictures/ --out pictures.tessera")
final class TrainCommand implements Runnable {
    @Mixin
    private ConfigOptions options;

    @Option(
            names = "--from",
            paramLabel = "NETWORK",
            description =
                    "Go on from a saved network, for training.frames more, or until its pools stop improving. It keeps"
                            + " its seed unless --seed is given.")
    private @Nullable Path from;

    @Option(names = "--out", required = true, paramLabel = "NETWORK", description = "The file to save it in.")
    private Path out;

    @Option(
            names = "--checkpoint-every",
            paramLabel = "SECONDS",
            description = "How often to save a checkpoint beside NETWORK. Default: 10, or less often if saving is slow."
                    + " With no training.frames, it waits for the end of a round.")
    private double every = 10;

    @Mixin
    private Force force;

    @Mixin
    private Terminal terminal;

    @Override
    public void run() {
        InputException.require(
                from == null || !options.isChosen(),
                "--from needs a CONFIG; if tessera chose that network's, it is the .yaml file beside it");
        Config given = options.config();
        Config.Resolved config = given.resolve();
        Setup setup = InputException.at(options.file(), config.experiment()::setup);
        InputException.require(
                every >= 0 && every <= 1e6, "--checkpoint-every must be from 0 to 1e6 seconds, not %s", every);
        Output output = force.file(out, Product.NETWORK);
        options.introduce(terminal);
        Network learner = fresh(setup, config);
        InputException.require(
                learner.layers().lessonsFollowDrift() || !replacesItsSource(),
                "%s: does not hold the stimuli that it was taught, so training would spoil its lessons; choose another"
                        + " --out, or train the untaught network and teach that",
                out);
        String origin = from == null ? "" : Digests.ofFile(from);
        Checkpoint checkpoint =
                new Checkpoint(out, given, learner, origin, Duration.ofMillis(Math.round(every * 1000)));
        try (Network network = checkpoint.resume(learner, terminal::say)) {
            sayWhatIsKept(network, setup);
            Optional<Reach> reach;
            try (ProgressBars progress = terminal.progress()) {
                reach = InputException.at(
                        options.files(), () -> checkpoint.train(setup, network, progress, terminal::say));
            }
            NetworkFile.save(network, output);
            checkpoint.discard();
            saySaved(network.layers());
            reach.ifPresent(this::say);
            if (options.isChosen()) {
                Path file = ChosenConfig.saveBeside(out, config.settings());
                terminal.say("To change what was chosen, edit " + file + " and train with that.");
            }
            if (network.layers().stages().stream().anyMatch(Stage::needsLabels)) {
                terminal.say("Its fragments are chosen by labels, so 'tessera teach' comes next.");
            }
        }
    }

    private void sayWhatIsKept(Network network, Setup setup) {
        if (!network.description().equals(setup.network())) {
            terminal.say("Note: " + from + " keeps its own description, which differs from the config's.");
        }
        if (!network.layers().lessonsFollowDrift()) {
            terminal.say("Warning: " + from + " does not hold the stimuli that it was taught, so its lessons cannot"
                    + " follow its pools. Train the untaught network, and teach that.");
        }
        if (network.layers().isReadoutFixed()) {
            terminal.say("Note: the conjunction units of " + from + " are held fixed since a lesion or an exposure, so"
                    + " they will not follow its pools.");
        }
    }

    private boolean replacesItsSource() {
        Path source = from;
        return source != null && Files.exists(out) && Uncheck.get(() -> Files.isSameFile(source, out));
    }

    private void saySaved(Layers layers) {
        terminal.say(String.format(
                Locale.ROOT,
                "Saved %s: %,d fragment types, %,d frames of drift.",
                out,
                layers.fragmentTypes(),
                layers.frames()));
    }

    private void say(Reach reach) {
        terminal.say(reach.summary());
        if (!reach.blind().isEmpty()) {
            terminal.say("Pools spread only where, and in the directions that, things have moved.");
        }
    }

    private Network fresh(Setup setup, Config.Resolved config) {
        Network network = from == null ? Network.build(setup.network(), config.seed()) : NetworkFile.load(from);
        if (options.hasSeed()) {
            network.reseed(config.seed());
        }
        return network;
    }
}
