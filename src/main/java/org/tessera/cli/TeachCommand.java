package org.tessera.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.tessera.core.InputException;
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
            "Show stimuli at one place, and give each label a conjunction unit.",
            "Earlier lessons are kept, and the same one again changes nothing.",
            "A label with several examples learns by the delta rule.",
            "NETWORK may also be a description that needs no drift, such as networks/classes.yaml."
        },
        footer = "%nExample: tessera teach shapes.tessera docs/letters.csv --at 2,2 --out letters.tessera")
final class TeachCommand implements Runnable {

    @Mixin
    private StimulusOptions options;

    @Option(names = "--at", paramLabel = "X,Y", description = StimulusOptions.PLACE + " Default: 0,0.")
    private Position at = new Position(0, 0);

    @Option(
            names = "--background",
            paramLabel = "LABEL",
            description = "Crops that show none of the classes. May be repeated. Default: the description's.")
    private List<String> background = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "NETWORK", description = "The file to save it in.")
    private Path out;

    @Mixin
    private Force force;

    @Mixin
    private Terminal terminal;

    @Override
    public void run() {
        Output output = force.file(out, Product.NETWORK);
        List<Stimulus> given = options.stimuli();
        try (ProgressBars progress = terminal.progress();
                Network network = options.learner(background, progress)) {
            options.requireOwnLabels(given, network);
            Showing showing = options.showing(network, given);
            for (String label : background) {
                InputException.require(
                        showing.lessons().stream().map(Stimulus::label).anyMatch(label::equalsIgnoreCase),
                        "--background: no crop has the label '%s'",
                        label);
            }
            showing.teach(at);
            NetworkFile.save(network, output);
            int units = network.layers().conjunctions().labels().size();
            terminal.say(String.format(Locale.ROOT, "Saved %s: %,d conjunction units.", out, units));
        }
    }
}
