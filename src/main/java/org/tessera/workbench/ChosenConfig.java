package org.tessera.workbench;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.tessera.core.InputException;
import org.tessera.core.Parameters;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.experiment.Config;
import org.tessera.experiment.ConfigPaths;
import org.tessera.experiment.Controls;
import org.tessera.experiment.StoredStimuli;
import org.tessera.fragment.Patches;
import org.tessera.fragment.SelectedBy;
import org.tessera.io.Digests;
import org.tessera.io.Output;
import org.tessera.io.Trees;
import org.tessera.network.Description;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/**
 * A config that suits some stimuli, for a user who gives none. The network follows from what they show. Their labels
 * decide only how it is tested.
 */
public final class ChosenConfig {
    /** The config for film, as in {@code configs/video.yaml}. Other stimuli change it. */
    private static final String FILM = """
            network:
              retina: [24, 24]
              stages: {patches: {f1: {kind: patches, count: 256, samples: 5, spacing: 2, threshold: 0}}}
            test: {at: [0, 0], curve-points: 1, controls: [untrained, wrong-motion, template, wired]}
            """;

    // The positions across a figure on a plain ground: what suits it best, and the fewest that show a shape.
    private static final int DRAWN_ACROSS = 18;
    private static final int FEWEST_ACROSS = 8;
    /** A fragment of seven samples, two positions apart, is of use only in a figure that is as wide. */
    private static final int COARSE_ACROSS = 14;
    /** Spare positions, so that a stimulus can be shown clear of where it was taught. */
    private static final int MARGIN = 4;
    /** The time that drift takes follows the number of F1 units. */
    private static final int MOST_UNITS = 10_000_000;

    private static final int TYPES = 1024;
    /** From so many pictures, twice as many types are learned. */
    private static final int MANY_PICTURES = 5000;
    /** Enough to tell a figure from its negative, and too few to keep the two from being one class. */
    private static final int POLARITY_TYPES = 48;

    private static final double HELD_OUT = 0.2;
    private static final int FEW_LABELS = 100;
    // With fewer stimuli of their own names, too few would be left to drift, or to choose among.
    private static final int FEWEST_PICTURES = 8;
    private static final int FEWEST_SHAPES = 1000;
    private static final int TRIALS = 1000;
    private static final int MOST_PLACES = 20;
    private static final int DISTORTIONS = 4;
    private static final long MOST_DISTORTED_PIXELS = 80_000_000;

    private final List<String> account = new ArrayList<>();
    private final Config config;
    /** Distorted copies help a class of drawings, and harm one of photographs. */
    private boolean isDrawn;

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
            Size extent = stimuli.stream()
                    .map(stimulus -> stimulus.pattern().size())
                    .reduce(Size::union)
                    .orElseThrow();
            boolean lines = stimuli.get(0).pattern() instanceof LineShape;
            say("tessera chose for %,d %s of up to %s:", stimuli.size(), lines ? "shapes" : "pictures", extent);
            Map<String, Object> network =
                    InputException.at(source, () -> lines ? forLines(extent) : forPictures(stimuli, extent));
            say("  drift      until the pools stop improving");
            config = tested(
                    film.without("network", "test").merged(List.of(Map.of("network", network))), stimuli, source);
        } else {
            say("tessera chose for film:");
            say("  retina     24x24, which looks at parts of frames that are at most 160 pixels wide");
            say("  fragments  256 patches, 10 pixels across");
            say("  drift      the film's own motion, until the pools stop improving");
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

    /** Saves resolved settings beside a network's file, under the first name that no other text has, and gives that. */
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

    private Map<String, Object> forLines(Size extent) {
        List<Integer> retina = retina(extent, 1);
        say("  fragments  the pairs of segments that meet in the shapes");
        return Map.of("retina", retina, "stages", Map.of("lines", Map.of("f1", Map.of("kind", "lines"))));
    }

    private Map<String, Object> forPictures(List<Stimulus> stimuli, Size extent) {
        Survey survey =
                Survey.of(Stimulus.patternsOf(stimuli).stream().map(Picture::of).toList());
        isDrawn = survey.isDrawn();
        double suited = Math.min(
                survey.figure() / (survey.isDrawn() ? DRAWN_ACROSS : Description.USUAL_ACROSS),
                survey.smallFigure() / FEWEST_ACROSS);
        int finest = (Math.max(extent.width(), extent.height()) - 1) / Description.MOST_ACROSS + 1;
        int scale = Math.max(finest, (int) Math.round(suited));
        if (scale > 1 && survey.smallFigure() / scale < FEWEST_ACROSS - 1) {
            account.add(
                    0,
                    "Warning: the smallest figures are too small, beside the largest picture, to be seen well."
                            + " Crop the pictures to their figures, and bring them nearer to one size.");
        }
        say("  scale      %d pixel%s to each position of F1", scale, scale == 1 ? "" : "s");
        List<Integer> retina = retina(extent, scale);
        int places = (retina.get(0) / scale) * (retina.get(1) / scale);
        int types = Math.min(MOST_UNITS / places, stimuli.size() < MANY_PICTURES ? TYPES : 2 * TYPES);
        return Map.of("retina", retina, "scale", scale, "stages", stages(survey, scale, types));
    }

    /** Twice the stimuli each way, in whole positions. */
    private List<Integer> retina(Size extent, int scale) {
        List<Integer> sides = Stream.of(extent.width(), extent.height())
                .map(side -> scale * (2 * ((side - 1) / scale + 1) + MARGIN))
                .toList();
        say("  retina     %s", new Size(sides.get(0), sides.get(1)));
        return sides;
    }

    /** A drawing is known by its outline, and a photograph by its faint shading and its texture as well. */
    private Map<String, Object> stages(Survey survey, int scale, int types) {
        double across = survey.figure() / scale;
        int samples = across < FEWEST_ACROSS ? 5 : 7;
        int spacing = across < COARSE_ACROSS ? 1 : 2;
        double threshold = survey.isDrawn() ? 0.2 : 0.05;
        Map<String, Patches> kinds = new LinkedHashMap<>();
        if (survey.isDrawn() || spacing == 1) {
            kinds.put(
                    "patches",
                    new Patches(SelectedBy.CLUSTERED, types, samples, spacing, threshold, 1, !survey.isBothWays()));
        } else {
            kinds.put("fine", new Patches(types / 2, samples, 1, threshold));
            kinds.put("coarse", new Patches(types / 2, samples, spacing, threshold));
        }
        if (survey.isBothWays()) {
            kinds.put("polarity", new Patches(POLARITY_TYPES, samples, 1, threshold));
        }
        Map<String, Object> stages = new LinkedHashMap<>();
        kinds.forEach((name, kind) -> {
            say(
                    "  %-10s up to %,d patches, %d pixels across%s",
                    stages.isEmpty() ? "fragments" : "",
                    kind.count(),
                    kind.samples() * kind.spacing() * scale,
                    kind.polarity() ? "" : ", that take dark ink and light alike");
            Map<String, Object> keys = Settings.map("kind", "patches");
            keys.putAll(Parameters.write(kind));
            stages.put(name, Map.of("f1", keys));
        });
        return stages;
    }

    /** With a test that has enough trials, and controls that are quick to run. */
    private Config tested(Config config, List<Stimulus> stimuli, Path source) {
        int count = stimuli.size();
        boolean lines = stimuli.get(0).pattern() instanceof LineShape;
        boolean classes = Set.copyOf(Stimulus.labelsOf(stimuli)).size() < count;
        boolean allDrift = !classes && count < (lines ? FEWEST_SHAPES : FEWEST_PICTURES);
        double heldOut = classes || count >= FEW_LABELS ? HELD_OUT : 0.5;
        long places = Math.round(Math.ceil(TRIALS / (count * (allDrift ? 1 : heldOut))));
        Map<String, Object> files = Settings.map("held-out", heldOut);
        if (classes && isDrawn) {
            long pixels = stimuli.stream()
                    .mapToLong(one -> one.pattern().size().area())
                    .sum();
            files.put(
                    "distortions", NumberUtils.min(DISTORTIONS, MANY_PICTURES / count, MOST_DISTORTED_PIXELS / pixels));
        }
        if (allDrift) {
            files.put("taught", source.toString());
            say("  test       of the very stimuli that drift, as they are too few to hold any out");
        }
        Map<String, Object> test = Settings.map(
                "places", Math.min(MOST_PLACES, places),
                "curve-points", 1,
                "controls", List.of("untrained", "shuffled", Controls.TEMPLATE, "wired"));
        return config.set("stimuli", Trees.json(files)).set("test", Trees.json(test));
    }

    private void say(String format, Object... values) {
        account.add(String.format(Locale.ROOT, format, values));
    }
}
