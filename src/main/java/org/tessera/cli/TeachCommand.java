package org.tessera.cli;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.tessera.core.Position;
import org.tessera.io.NetworkFile;
import org.tessera.io.Output;
import org.tessera.io.Product;
import org.tessera.network.Network;
import org.tessera.stimulus.Stimulus;
import org.tessera.workbench.Showing;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "teach",
        description = {
            "Teach the network to name stimuli, by showing them at one place.",
            "Each label gets a conjunction unit. Earlier lessons are kept, and repeating one changes nothing.",
            "A label with several examples learns by the delta rule.",
            "NETWORK may also be a description that needs no drift, such as networks/classes.yaml."
        },
        footer = "%nExample: tessera teach shapes.tessera docs/letters.csv --at 2,2 --out letters.tessera")
final class TeachCommand extends WritingCommand {

    @Mixin
    private StimulusOptions options;

    @Option(names = "--at", paramLabel = "X,Y", description = StimulusOptions.PLACE + " Default: 0,0.")
    private Position at = Position.ORIGIN;

    @Option(
            names = "--background",
            paramLabel = "LABEL",
            description = "A label of crops that show no class. May be repeated. Default: crops.background.")
    private List<String> background = new ArrayList<>();

    @Option(names = "--forget", description = "First forget all earlier lessons. The fragments and pools are kept.")
    private boolean forget;

    @Option(names = "--out", required = true, paramLabel = "NETWORK", description = "The file to save it in.")
    private Path out;

    @Override
    void execute() {
        Output output = claimFile(out, Product.NETWORK);
        List<Stimulus> given = options.stimuli();
        try (Network network = options.learner(background, progress)) {
            if (forget) {
                network.forgetLessons();
            }
            Showing showing = options.showing(network, given);
            options.requireOwnLabels(showing);
            for (String label : background) {
                require(
                        showing.lessons().stream().map(Stimulus::label).anyMatch(label::equalsIgnoreCase),
                        "--background: no crop has the label '%s'",
                        label);
            }
            showing.teach(at);
            NetworkFile.save(network, output);
            int units = network.layers().conjunctions().labels().size();
            say(String.format(Locale.ROOT, "Saved %s: %,d conjunction units.", out, units));
        }
    }
}
