package org.tessera.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.io.CropLabels;
import org.tessera.io.NetworkFile;
import org.tessera.io.Output;
import org.tessera.io.Product;
import org.tessera.network.Crops;
import org.tessera.network.Network;
import org.tessera.stimulus.Stimulus;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "teach",
        description = {
            "Show stimuli at one place, and give each label a conjunction unit.",
            "Earlier lessons are kept. A label with several examples learns by the delta rule.",
            "NETWORK may also be a description that needs no drift, such as networks/classes.yaml."
        },
        footer = "%nExample: tessera teach shapes.tessera docs/letters.csv --at 2,2 --out letters.tessera")
final class TeachCommand implements Runnable {
    private static final int MOST_NAMED = 10;

    @Mixin
    private StimulusOptions options;

    @Option(
            names = "--at",
            paramLabel = "X,Y",
            converter = PositionConverter.class,
            description = PositionConverter.MEANING + " Default: 0,0.")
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
            List<Stimulus> stimuli = network.description().crops().isEmpty() ? given : crops(given, network);
            options.requireOwnLabels(given, network);
            options.warnIfTooLarge(stimuli, network, terminal);
            List<Stimulus> unseen = options.showing(() -> network.teach(stimuli, at));
            unseen.stream()
                    .limit(MOST_NAMED)
                    .forEach(stimulus -> terminal.say(
                            "Warning: '" + stimulus.name() + "' drives no pool at " + at + ", so it teaches nothing."));
            if (unseen.size() > MOST_NAMED) {
                terminal.say("Warning: nor do " + (unseen.size() - MOST_NAMED) + " more.");
            }
            NetworkFile.save(network, output);
            int units = network.conjunctions().labels().size();
            terminal.say(String.format(Locale.ROOT, "Saved %s: %,d conjunction units.", out, units));
        }
    }

    /** Labels the crops, and says which are classes and which background. */
    private List<Stimulus> crops(List<Stimulus> given, Network network) {
        List<Stimulus> crops = options.showing(() -> CropLabels.of(given));
        Map<String, Long> counts =
                crops.stream().collect(Collectors.groupingBy(Stimulus::label, TreeMap::new, Collectors.counting()));
        for (String label : background) {
            InputException.require(
                    counts.keySet().stream().anyMatch(label::equalsIgnoreCase),
                    "--background: no crop has the label '%s'",
                    label);
        }
        Crops window = network.description().crops().orElseThrow();
        counts.entrySet().stream()
                .limit(MOST_NAMED)
                .forEach(label -> terminal.say(String.format(
                        Locale.ROOT,
                        "%,d crops of '%s', as %s.",
                        label.getValue(),
                        label.getKey(),
                        window.isClass(label.getKey()) ? "a class" : "background")));
        return crops;
    }
}
