package org.tessera.cli;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.experiment.Config;
import org.tessera.experiment.Stimuli;
import org.tessera.io.NetworkFile;
import org.tessera.network.Network;
import org.tessera.web.Explorer;
import org.tessera.web.ExplorerServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "explore",
        description = {
            "Draw, teach and drag stimuli in a browser, and watch each layer respond.",
            "Prints the address of a page that only this computer can reach, and runs until Ctrl-C.",
            "The network's file is never changed; the page offers the taught network as a download."
        },
        footer = "%nExample: tessera explore shapes.tessera")
final class ExploreCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "NETWORK", description = "A network that train or teach saved.")
    private Path file;

    @Option(names = "--port", paramLabel = "N", description = "The port to listen on. Default: any that is free.")
    private int port;

    @Option(
            names = "--config",
            paramLabel = "CONFIG",
            description = "Take the examples, and what drifts in the replay of growth, from this config's stimuli."
                    + " Default: generated ones.")
    private @Nullable Path config;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            defaultValue = "${env:TESSERA_DATA}",
            description = "The folder of the config's outside data sets. Default: TESSERA_DATA.")
    private @Nullable Path data;

    @Spec
    private CommandSpec command;

    @Override
    public void run() {
        Optional<Stimuli> stimuli = Optional.ofNullable(config).map(this::stimuliOf);
        try (Network network = NetworkFile.load(file);
                Explorer explorer = explorer(network, stimuli);
                ExplorerServer server = new ExplorerServer(explorer, port)) {
            explorer.warmUp();
            say("Open this address in a browser. Ctrl-C stops the explorer.");
            command.commandLine().getOut().println(server.address());
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Explorer explorer(Network network, Optional<Stimuli> stimuli) {
        String name = String.valueOf(file.getFileName());
        Path keepUnder = FileUtils.getTempDirectory().toPath();
        return InputException.at(
                Objects.requireNonNullElse(config, file),
                () -> new Explorer(network, name, stimuli, keepUnder, this::say));
    }

    private Stimuli stimuliOf(Path source) {
        Config loaded = Config.load(source);
        Config.Resolved resolved = (data == null ? loaded : loaded.data(data)).resolve();
        return InputException.at(source, resolved.experiment()::setup).stimuli();
    }

    private void say(String message) {
        command.commandLine().getErr().println(message);
    }
}
