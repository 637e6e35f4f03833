package org.tessera.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.apache.commons.io.FileUtils;
import org.tessera.core.InputException;
import org.tessera.experiment.Config;
import org.tessera.experiment.Stimuli;
import org.tessera.io.NetworkFile;
import org.tessera.network.Network;
import org.tessera.web.Explorer;
import org.tessera.web.ExplorerServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "explore",
        description = {
            "Draw, teach and drag stimuli in a browser, and watch each layer respond.",
            "Prints the address of a page that only this computer can reach, and runs until Ctrl-C.",
            "The network's file is never changed; the page offers the taught network as a download."
        },
        footer = "%nExample: tessera explore shapes.tessera")
final class ExploreCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "NETWORK", description = "A network that train or teach saved.")
    private Path file;

    @Option(names = "--port", paramLabel = "N", description = "The port to listen on. Default: any that is free.")
    private int port;

    @Option(
            names = "--config",
            paramLabel = "CONFIG",
            description = "Use this config's stimuli for the page's examples and its replay of training."
                    + " Default: generated ones.")
    private Optional<Path> config = Optional.empty();

    @Option(
            names = "--data",
            paramLabel = "DIR",
            defaultValue = "${env:TESSERA_DATA}",
            description = "The folder of the config's outside data sets. Default: TESSERA_DATA.")
    private Optional<Path> data = Optional.empty();

    @Override
    void execute() {
        Optional<Stimuli> stimuli = config.map(this::stimuliOf);
        String name = String.valueOf(file.getFileName());
        Path temporary = FileUtils.getTempDirectory().toPath();
        try (Network network = NetworkFile.load(file);
                Explorer explorer = InputException.at(
                        config.orElse(file), () -> new Explorer(network, name, stimuli, temporary, this::say));
                ExplorerServer server = new ExplorerServer(explorer, port)) {
            explorer.warmUp();
            say("Open this address in a browser. Ctrl-C stops the explorer.");
            stdout().println(server.address());
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Stimuli stimuliOf(Path source) {
        Config loaded = Config.load(source);
        Config.Resolved resolved = data.map(loaded::data).orElse(loaded).resolve();
        return InputException.at(source, resolved.experiment()::setup).stimuli();
    }
}
