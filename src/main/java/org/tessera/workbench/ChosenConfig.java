package org.tessera.workbench;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.tessera.core.InputException;
import org.tessera.core.Settings;
import org.tessera.experiment.Config;
import org.tessera.experiment.ConfigPaths;
import org.tessera.experiment.Controls;
import org.tessera.experiment.StoredStimuli;
import org.tessera.io.Digests;
import org.tessera.io.Output;
import org.tessera.io.Trees;
import org.tessera.stimulus.Stimulus;

/**
 * Chooses a config for a user who gives only stimuli. The network is chosen from what the stimuli look like. Their
 * labels affect only the test.
 */
public final class ChosenConfig {
    /** The config for film, as in {@code configs/video.yaml}. Other stimuli change it. */
    private static final String FILM = """
            network:
              retina: [24, 24]
              stages: {patches: {f1: {kind: patches, count: 256, samples: 5, spacing: 2, threshold: 0}}}
            test: {at: [0, 0], curve-points: 1, controls: [untrained, wrong-motion, template, wired]}
            """;

    private static final double HELD_OUT = 0.2;
    private static final int FEW_LABELS = 100;
    // With fewer stimuli than these, each with its own label, none are held out for the test.
    private static final int FEWEST_PICTURES = 8;
    private static final int FEWEST_SHAPES = 1000;
    private static final int TRIALS = 1000;
    private static final int MOST_PLACES = 20;
    private static final int DISTORTIONS = 4;
    private static final int MOST_DISTORTED = 5000;
    private static final long MOST_DISTORTED_PIXELS = 80_000_000;

    private final List<String> account = new ArrayList<>();
    private final Config config;

    /**
     * Reads the stimuli, and chooses.
     *
     * @param path the {@code training.path} that was asked for, which may make a film of an array or a folder
     * @param data the folder of outside data, if one was given
     * @param reader reads still stimuli, with any file of labels only if they are to be tested
     */
    public ChosenConfig(
            Path source, Optional<String> path, Optional<Path> data, Function<Path, List<Stimulus>> reader) {
        Config given = Config.parse("the chosen config", FILM).stimuli(source);
        Config plain = path.map(way -> given.set("training.path", way)).orElse(given);
        Config film = data.map(plain::data).orElse(plain);
        if (film.resolve().experiment().setup().stimuli() instanceof StoredStimuli files) {
            List<Stimulus> stimuli = reader.apply(files.drifting());
            ChosenNetwork network = InputException.at(source, () -> ChosenNetwork.of(Stimulus.patternsOf(stimuli)));
            account.addAll(network.account());
            config = tested(film.without("network", "test").merged(List.of(network.keys())), network, stimuli, source);
        } else {
            account.addAll(List.of(
                    "tessera chose for film:",
                    "  retina     24x24, which looks at parts of frames that are at most 160 pixels wide",
                    "  fragments  256 patches, 10 pixels across",
                    "  drift      the film's own motion, until the pools stop improving"));
            config = film;
        }
    }

    public Config config() {
        return config;
    }

    /** What was chosen, in lines for the user. */
    public List<String> account() {
        return List.copyOf(account);
    }

    /** Saves the config beside the network as NAME.yaml, or NAME-2.yaml and so on if a different file has that name. */
    public static Path saveBeside(Path network, Map<String, Object> settings) {
        String text = ConfigPaths.yaml(settings, network.toAbsolutePath().resolveSibling(""));
        String stem = FilenameUtils.getBaseName(network.toString());
        for (int number = 1; ; number++) {
            Path file = network.resolveSibling(stem + (number == 1 ? "" : "-" + number) + ".yaml");
            if (Files.notExists(file, LinkOption.NOFOLLOW_LINKS)) {
                Output.file(file, false).write(text);
                return file;
            }
            if (Files.isRegularFile(file)
                    && Files.isReadable(file)
                    && Digests.ofFile(file).equals(DigestUtils.sha256Hex(text))) {
                return file;
            }
        }
    }

    /** Adds a test with enough trials, and with the controls that are quick to run. */
    private Config tested(Config config, ChosenNetwork network, List<Stimulus> stimuli, Path source) {
        int count = stimuli.size();
        boolean classes = Set.copyOf(Stimulus.labelsOf(stimuli)).size() < count;
        boolean allDrift = !classes && count < (network.survey().isEmpty() ? FEWEST_SHAPES : FEWEST_PICTURES);
        double heldOut = classes || count >= FEW_LABELS ? HELD_OUT : 0.5;
        Map<String, Object> files = Settings.map("held-out", heldOut);
        // Distorted copies help a class of drawings, and harm one of photographs.
        if (classes && network.survey().filter(Survey::isDrawn).isPresent()) {
            long pixels = stimuli.stream()
                    .mapToLong(one -> one.pattern().size().area())
                    .sum();
            files.put(
                    "distortions",
                    NumberUtils.min(DISTORTIONS, MOST_DISTORTED / count, MOST_DISTORTED_PIXELS / pixels));
        }
        if (allDrift) {
            files.put("taught", source.toString());
            account.add("  test       uses the training stimuli, as there are too few to hold any out");
        }
        long places = (long) Math.ceil(TRIALS / (count * (allDrift ? 1 : heldOut)));
        // Training with looming is slow, so the shuffled control, which trains again, is left out.
        List<String> controls = network.looming().isPresent()
                ? List.of("untrained", Controls.TEMPLATE, "wired")
                : List.of("untrained", "shuffled", Controls.TEMPLATE, "wired");
        Map<String, Object> test =
                Settings.map("places", Math.min(MOST_PLACES, places), "controls", controls, "curve-points", 1);
        return config.set("stimuli", Trees.json(files)).set("test", Trees.json(test));
    }
}
