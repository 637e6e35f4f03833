package org.tessera.cli;

import java.nio.file.Path;
import java.util.List;
import org.tessera.core.Position;
import org.tessera.io.Npy;
import org.tessera.io.Output;
import org.tessera.io.Product;
import org.tessera.measure.Layer;
import org.tessera.network.Network;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.FloatTensor;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "encode",
        description = {
            "Save a layer's responses to each stimulus for NumPy.",
            "By default that is the pools (F2), with a row for each stimulus and a column for each pool."
        },
        footer = "%nExample: tessera encode shapes.tessera docs/letters.csv --at 10,10 --out codes.npy")
final class EncodeCommand extends WritingCommand {
    @Mixin
    private StimulusOptions options;

    @Option(names = "--at", required = true, paramLabel = "X,Y", description = StimulusOptions.PLACE)
    private Position at;

    @Option(names = "--out", required = true, paramLabel = "FILE.npy", description = "The file to write.")
    private Path out;

    @Option(
            names = "--layer",
            paramLabel = "f1|f2|conjunctions",
            description = "f1 has the axes (stimulus, type, y, x), and conjunctions (stimulus, label). Default: f2.")
    private Layer layer = Layer.F2;

    @Override
    void execute() {
        Output output = claimFile(out, Product.RESPONSES);
        List<Stimulus> stimuli = options.stimuli();
        try (Network network = options.network(progress);
                FloatTensor responses = options.showing(network, stimuli).encode(layer, at)) {
            output.write(draft -> Npy.write(responses, draft));
        }
    }
}
