package org.tessera.workbench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.tessera.core.InputException;
import org.tessera.core.Parameters;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Frame;
import org.tessera.fragment.Library;
import org.tessera.io.NetworkFile;
import org.tessera.io.StimulusFiles;
import org.tessera.io.Trees;
import org.tessera.network.Crops;
import org.tessera.network.Description;
import org.tessera.network.History;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.pooling.Code;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/** Teaches a user's stimuli, and warns of any that the network cannot see or tell apart. */
public final class Teaching {
    private static final int MOST_NAMED = 10;

    private Teaching() {}

    /**
     * Loads a network to be taught. The file may instead be a YAML description of one that needs no drift.
     *
     * @param background labels in place of the description's {@code crops.background}, if any
     */
    public static Network learner(Path file, List<String> background) {
        if (!FilenameUtils.isExtension(file.toString().toLowerCase(Locale.ROOT), "yaml", "yml")) {
            InputException.require(
                    background.isEmpty(), "%s: has its background already; --background needs a .yaml file", file);
            return NetworkFile.load(file);
        }
        Map<?, ?> tree = Trees.readYaml(file);
        InputException.require(
                tree.containsKey("retina"), "%s: is not a network; 'tessera train' makes one from a config", file);
        Description description = InputException.at(file, () -> Parameters.read(tree, Description.class));
        InputException.require(
                description.isWired(), "%s: learns its pools from drift, so 'tessera train' it first", file);
        return Network.build(background.isEmpty() ? description : description.withBackground(background), Seed.of(1));
    }

    /**
     * Refuses stimuli whose labels are only their numbers, if the network has other stimuli under those numbers.
     * Otherwise picture 0 of one file would be taught as a further example of picture 0 of another.
     */
    public static void requireOwnLabels(Path source, List<Stimulus> stimuli, Network network, Object networkName) {
        StimulusFiles.requireClearLabels(source, stimuli);
        InputException.require(
                !StimulusFiles.isLabelledByIndex(source, stimuli)
                        || Collections.disjoint(
                                Set.copyOf(network.layers().conjunctions().labels()), Stimulus.labelsOf(stimuli))
                        || network.history().hasLesson(Stimulus.patternsOf(stimuli)),
                "%s: has no labels, and its indices or file numbers already name other stimuli in %s; give"
                        + " --labels, or a folder that holds a folder for each class",
                source,
                networkName);
    }

    /** Teaches stimuli at a place, and returns any warnings and notes for the user. */
    public static List<String> teach(Network network, List<Stimulus> stimuli, Position at) {
        History before = network.history();
        List<Stimulus> unseen = network.teach(stimuli, at);
        List<String> news = new ArrayList<>();
        misfit(network, stimuli).ifPresent(news::add);
        warn(
                unseen.stream()
                        .map(stimulus ->
                                "'" + stimulus.name() + "' drives no pool at " + at + ", so it teaches nothing.")
                        .toList(),
                news);
        // Crops are fitted to the retina, so all of each is seen.
        network.description()
                .crops()
                .ifPresentOrElse(
                        crops -> news.addAll(roles(stimuli, crops)),
                        () -> warn(partlySeen(network, stimuli, at), news));
        warn(
                network.layers().conjunctions().twins().stream()
                        .map(twins -> "'" + String.join("' and '", twins)
                                + "' cannot be told apart, as examples of each" + " drive the same pools.")
                        .toList(),
                news);
        if (network.history().equals(before)) {
            news.add("The network has had this lesson already, so nothing changes.");
        }
        return news;
    }

    /** A warning if a stimulus is larger than the retina. Crops need none, as they are scaled to fit. */
    public static Optional<String> tooLarge(Network network, List<Stimulus> stimuli) {
        Region retina = Region.of(network.retina());
        return stimuli.stream()
                .filter(stimulus -> network.description().crops().isEmpty()
                        && !retina.contains(Region.of(stimulus.pattern().size())))
                .max(Comparator.comparingInt(
                        stimulus -> stimulus.pattern().size().area()))
                .map(large -> "Warning: '" + large.name() + "' is "
                        + large.pattern().size() + ". Of a stimulus larger than the " + network.retina()
                        + " retina, only a part is seen. To see it whole, train again: "
                        + network.description().roomFor(large.pattern().size()) + ".");
    }

    /** A warning if some stimulus is too large for the retina, or for the fragments. */
    private static Optional<String> misfit(Network network, List<Stimulus> stimuli) {
        return tooLarge(network, stimuli)
                .or(() -> stimuli.stream()
                        .filter(stimulus -> stimulus.pattern() instanceof Picture)
                        .map(stimulus -> stimulus.pattern().size())
                        .reduce(Size::union)
                        .flatMap(size -> network.description()
                                .tooFineFor(size)
                                .map(remedy -> "Warning: the fragments are tiny beside stimuli of " + size
                                        + ". To see their shapes, train again: " + remedy + ".")));
    }

    /** Explains to the user why a stimulus, with this F1 activity, drives no pool. */
    public static String whyUnseen(Network network, List<Frame> frames) {
        if (frames.stream().anyMatch(frame -> frame.size() > 0)) {
            return "F1 detects its fragments, but no pool has learned them at this place. Move"
                    + " it, or train for longer.";
        }
        Library library = network.layers().f1().library();
        int longest = IntStream.range(0, library.size())
                .boxed()
                .flatMap(type -> library.lines(type).stream())
                .flatMap(fragment -> Stream.of(fragment.first(), fragment.second()))
                .mapToInt(arm -> Math.max(Math.abs(arm.dx()), Math.abs(arm.dy())))
                .max()
                .orElse(0);
        return longest == 0
                ? "F1 detects none of its fragments."
                : "F1 detects none of its fragments. It knows only the joints of the shapes that drifted, whose"
                        + " segments went at most " + longest + (longest == 1 ? " step" : " steps")
                        + " across or down.";
    }

    private static List<String> partlySeen(Network network, List<Stimulus> stimuli, Position at) {
        List<Code> codes = network.layers().codes(Trial.of(stimuli, List.of(at)));
        Region retina = Region.of(network.retina());
        return IntStream.range(0, codes.size())
                .filter(k -> codes.get(k).size() > 0 && codes.get(k).seen() < 1)
                .mapToObj(k -> String.format(
                        Locale.ROOT,
                        "F1 sees only %d%% of '%s', so it will score no more than that. %s",
                        (int) (100 * codes.get(k).seen()),
                        stimuli.get(k).name(),
                        retina.contains(Region.of(at, stimuli.get(k).pattern().size()))
                                ? "The rest has no detector, as nothing like it has drifted."
                                : "At " + at + " it hangs off the retina."))
                .toList();
    }

    /** Says how many crops each label has, and whether it is a class or background. */
    private static List<String> roles(List<Stimulus> stimuli, Crops crops) {
        Map<String, Long> counts =
                stimuli.stream().collect(Collectors.groupingBy(Stimulus::label, TreeMap::new, Collectors.counting()));
        return counts.keySet().stream()
                .limit(MOST_NAMED)
                .map(label -> String.format(
                        Locale.ROOT,
                        "%,d crops of '%s', as %s.",
                        counts.get(label),
                        label,
                        crops.isClass(label) ? "a class" : "background"))
                .toList();
    }

    private static void warn(List<String> warnings, List<String> news) {
        warnings.stream().limit(MOST_NAMED).forEach(warning -> news.add("Warning: " + warning));
        if (warnings.size() > MOST_NAMED) {
            news.add("Warning: the same goes for " + (warnings.size() - MOST_NAMED) + " more.");
        }
    }
}
