package org.tessera.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.io.CropLabels;
import org.tessera.io.NetworkFile;
import org.tessera.io.Output;
import org.tessera.io.Product;
import org.tessera.network.Crops;
import org.tessera.network.History;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.pooling.Code;
import org.tessera.stimulus.Stimulus;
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
            options.requireOwnLabels(given, network);
            List<Stimulus> stimuli = network.description().crops().isEmpty() ? given : crops(given, network);
            options.warnIfTooLarge(stimuli, network, terminal);
            History before = network.history();
            List<Stimulus> unseen = options.showing(() -> network.teach(stimuli, at));
            warn(unseen.stream()
                    .map(stimulus -> "'" + stimulus.name() + "' drives no pool at " + at + ", so it teaches nothing.")
                    .toList());
            warn(partlySeen(stimuli, network));
            warn(network.conjunctions().twins().stream()
                    .map(twins -> "'" + String.join("' and '", twins) + "' cannot be told apart, as examples of each"
                            + " drive the same pools.")
                    .toList());
            if (network.history().equals(before)) {
                terminal.say("The network has had this lesson already, so nothing changes.");
            }
            NetworkFile.save(network, output);
            int units = network.conjunctions().labels().size();
            terminal.say(String.format(Locale.ROOT, "Saved %s: %,d conjunction units.", out, units));
        }
    }

    /** Crops are fitted to the retina, so all of them is seen. */
    private List<String> partlySeen(List<Stimulus> stimuli, Network network) {
        List<Code> codes =
                network.description().crops().isEmpty() ? network.codes(Trial.of(stimuli, List.of(at))) : List.of();
        return IntStream.range(0, codes.size())
                .filter(k -> codes.get(k).size() > 0 && codes.get(k).seen() < 1)
                .mapToObj(k -> String.format(
                        Locale.ROOT,
                        "F1 sees only %d%% of '%s', so it will score no more than that. %s",
                        (int) (100 * codes.get(k).seen()),
                        stimuli.get(k).name(),
                        Region.of(network.retina())
                                        .contains(Region.of(
                                                at, stimuli.get(k).pattern().size()))
                                ? "The rest has no detector, as nothing like it has drifted."
                                : "At " + at + " it hangs off the retina."))
                .toList();
    }

    private void warn(List<String> warnings) {
        warnings.stream().limit(MOST_NAMED).forEach(warning -> terminal.say("Warning: " + warning));
        if (warnings.size() > MOST_NAMED) {
            terminal.say("Warning: the same goes for " + (warnings.size() - MOST_NAMED) + " more.");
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
