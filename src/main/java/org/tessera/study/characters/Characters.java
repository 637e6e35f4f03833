package org.tessera.study.characters;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tessera.core.Key;
import org.tessera.core.Seed;
import org.tessera.experiment.StimulusSets;
import org.tessera.io.OneShotRuns;
import org.tessera.io.OneShotRuns.Run;
import org.tessera.io.StimulusFiles;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

/** The {@code stimuli} section of a one-shot experiment, laid out as Omniglot is. */
record Characters(
        @Key(
                name = "drifting",
                means = "the background set, from which the network learns: a folder for each character")
        Path background,

        @Key(name = "tested", means = "the test, laid out as Omniglot's `all_runs`")
        Optional<Path> runs,

        @Key(means = "without `tested`, the test is made from alphabets here that are not in `drifting`")
        Optional<Path> validation,

        @Key(or = "3", in = "[1, 64]", means = "the factor by which every image is made smaller")
        int shrink,

        @Key(
                or = "3",
                in = "[0, 20]",
                means = "how many distorted copies of each background image help to learn the similarity")
        int distortions,

        @Key(
                or = "0",
                in = "[0, 20]",
                means = "how many distorted copies of a character's one example are taught with it")
        int taughtDistortions) {
    private static final int WAYS = 20;
    private static final int RUNS_PER_ALPHABET = 20;

    Characters {
        require(runs.isPresent() || validation.isPresent(), "tested or validation is needed");
    }

    /** The background set, turned and mirrored in all eight ways. Each way counts as a new set of characters. */
    List<Stimulus> familiar() {
        List<Stimulus> upright = read(background);
        return IntStream.range(0, 8)
                .boxed()
                .flatMap(way -> upright.stream()
                        .map(s -> s.labelled(s.label() + " " + way).showing(Warp.turned(Picture.of(s.pattern()), way))))
                .toList();
    }

    /** The familiar characters with their distorted copies. Every other copy leans by 45°, as further characters. */
    List<Stimulus> examples(List<Stimulus> familiar, Seed seed) {
        List<Stimulus> leaning = familiar.stream()
                .map(s -> s.labelled(s.label() + " leaning").showing(Warp.rotated(Picture.of(s.pattern()), 45)))
                .toList();
        List<Stimulus> examples = new ArrayList<>(familiar);
        for (int copy = 1; copy <= distortions; copy++) {
            examples.addAll(StimulusSets.distorted(copy % 2 == 1 ? leaning : familiar, seed.derive(copy)));
        }
        return examples;
    }

    List<Run> test(List<Stimulus> familiar, Seed seed) {
        if (runs.isPresent()) {
            return OneShotRuns.read(runs.get()).stream()
                    .map(run -> new Run(shrunk(run.taught()), shrunk(run.tested())))
                    .toList();
        }
        Set<String> known = familiar.stream().map(Characters::alphabet).collect(Collectors.toSet());
        Map<String, Map<String, List<Stimulus>>> alphabets = read(validation.orElseThrow()).stream()
                .filter(stimulus -> !known.contains(alphabet(stimulus)))
                .collect(Collectors.groupingBy(
                        Characters::alphabet,
                        TreeMap::new,
                        Collectors.groupingBy(Stimulus::label, TreeMap::new, Collectors.toList())));
        require(!alphabets.isEmpty(), "validation has no alphabet that the background lacks");
        List<Run> made = new ArrayList<>();
        alphabets
                .values()
                .forEach(characters -> IntStream.range(0, RUNS_PER_ALPHABET)
                        .forEach(k -> made.add(run(List.copyOf(characters.values()), seed.derive(made.size())))));
        return made;
    }

    /** Makes a run like Omniglot's own: characters of one alphabet, taught by one writer and tested by another. */
    private static Run run(List<List<Stimulus>> characters, Seed seed) {
        require(characters.size() >= 2, "each validation alphabet needs at least two characters");
        int hands = characters.stream().mapToInt(List::size).min().orElse(0);
        require(hands >= 2, "each validation character needs at least two images");
        int[] hand = seed.derive("hands").permutation(hands);
        List<List<Stimulus>> chosen = Arrays.stream(seed.permutation(characters.size()))
                .limit(WAYS)
                .mapToObj(characters::get)
                .toList();
        return new Run(
                chosen.stream().map(images -> images.get(hand[0])).toList(),
                chosen.stream().map(images -> images.get(hand[1])).toList());
    }

    private List<Stimulus> read(Path source) {
        List<Stimulus> images = StimulusFiles.readIgnoringLabelFiles(source);
        for (Stimulus image : images) {
            require(!image.sequence().isEmpty(), "%s: '%s' is not in a folder for its character", source, image.name());
        }
        return shrunk(
                images.stream().map(image -> image.labelled(image.sequence())).toList());
    }

    private List<Stimulus> shrunk(List<Stimulus> images) {
        return images.stream()
                .map(s -> s.showing(Warp.shrunk(Picture.of(s.pattern()), shrink)))
                .toList();
    }

    /** The folder that holds its character's folder, however deep that lies. */
    private static String alphabet(Stimulus stimulus) {
        String[] path = stimulus.sequence().split("/", -1);
        return path.length < 2 ? "" : path[path.length - 2];
    }
}
