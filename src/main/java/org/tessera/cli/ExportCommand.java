package org.tessera.cli;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tessera.io.NetworkArrays;
import org.tessera.io.NetworkFile;
import org.tessera.io.Output;
import org.tessera.io.Product;
import org.tessera.io.Table;
import org.tessera.network.Network;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = {
            "Save a network's fragments, wiring, weights and labels for NumPy.",
            "Prints each array's name, shape and meaning."
        },
        footer = "%nExample: tessera export letters.tessera --out letters.npz")
final class ExportCommand extends WritingCommand {
    @Parameters(paramLabel = "NETWORK", description = "A network that run, train or teach saved.")
    private Path file;

    @Option(names = "--out", required = true, paramLabel = "FILE.npz", description = "The file to write.")
    private Path out;

    @Override
    void execute() {
        // This also stops a typing mistake from overwriting the network itself.
        require(out.toString().endsWith(".npz"), "%s: --out must name a file that ends in .npz", out);
        Output output = claimFile(out, Product.WEIGHTS);
        List<Table> listing = new ArrayList<>();
        try (Network network = NetworkFile.load(file)) {
            output.write(draft -> listing.add(NetworkArrays.write(network, draft)));
        }
        listing.forEach(this::print);
    }
}
