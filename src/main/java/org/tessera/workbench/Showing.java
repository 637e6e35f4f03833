package org.tessera.workbench;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tessera.conjunction.Recognition;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.io.CropLabels;
import org.tessera.io.StimulusFiles;
import org.tessera.measure.Layer;
import org.tessera.network.Crops;
import org.tessera.network.History;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.network.Units;
import org.tessera.pooling.Code;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.FloatTensor;

/**
 * Stimuli that a user shows to a saved network, from a command or from Python. It warns of any that the network cannot
 * see or tell apart.
 *
 * @param source where they came from, for error messages
 * @param news receives warnings and notes for the user
 */
public record Showing(Network network, Object source, List<Stimulus> stimuli, Consumer<String> news) {
    private static final int MOST_NAMED = 10;

    /** The stimuli as they are taught. Crops may be labelled by their files' names. */
    public List<Stimulus> lessons() {
        return network.description().crops().isEmpty() ? stimuli : naming(() -> CropLabels.of(stimuli));
    }

    /**
     * Refuses labels that are ambiguous, or that are only the stimuli's numbers and already name others in the network.
     * Otherwise picture 0 of one file would be taught as a further example of picture 0 of another.
     */
    public void requireOwnLabels(Path file, Object networkName) {
        StimulusFiles.requireClearLabels(file, stimuli);
        Set<String> taught = Set.copyOf(network.layers().conjunctions().labels());
        require(
                !StimulusFiles.isLabelledByIndex(file, stimuli)
                        || Collections.disjoint(taught, Stimulus.labelsOf(stimuli))
                        || network.history().hasLesson(Stimulus.patternsOf(stimuli)),
                "%s: has no labels, and its indices or file numbers already name other stimuli in %s; give"
                        + " --labels, or a folder that holds a folder for each class",
                file,
                networkName);
    }

    /** Teaches them at a place. */
    public void teach(Position at) {
        List<Stimulus> lessons = lessons();
        History before = network.history();
        List<Stimulus> unseen = naming(() -> network.teach(lessons, at));
        tooLarge().or(this::tooDetailed).ifPresent(news);
        warn(unseen.stream().map(one -> "'" + one.name() + "' drives no pool at " + at + ", so it teaches nothing."));
        // Crops are fitted to the retina, so all of each is seen.
        network.description().crops().ifPresentOrElse(crops -> sayRoles(lessons, crops), () -> warn(partlySeen(at)));
        List<List<String>> alike = network.layers().conjunctions().twins();
        String why = "' cannot be told apart, as examples of each drive the same pools.";
        warn(alike.stream().map(labels -> "'" + String.join("' and '", labels) + why));
        if (network.history().equals(before)) {
            news.accept("The network has had this lesson already, so nothing changes.");
        }
    }

    /**
     * The answer to each stimulus in turn, at each place. One whose score is below the criterion has no label.
     *
     * @param recogniser gives the answers on that kind of unit
     */
    public List<Recognition> recognize(
            List<Position> places,
            double criterion,
            Units kind,
            BiFunction<Network, List<Trial>, List<Recognition>> recogniser) {
        require(criterion >= 0 && criterion <= 1, "--criterion must be from 0 to 1, not %s", criterion);
        if (isUntaught()) {
            news.accept("Warning: this network has been taught nothing; see 'tessera teach --help'.");
        }
        tooLarge().ifPresent(news);
        kind.requireFits(network.description());
        return naming(() -> recogniser.apply(network, Trial.of(stimuli, places))).stream()
                .map(answer -> answer.atLeast(criterion))
                .toList();
    }

    /** A layer's responses at a place. The caller closes the tensor. */
    public FloatTensor encode(Layer layer, Position at) {
        require(
                layer != Layer.CONJUNCTIONS || !isUntaught(),
                "the network has no conjunction units yet; 'tessera teach' gives it some");
        tooLarge().ifPresent(news);
        return naming(() -> layer.responses(network, Trial.of(stimuli, List.of(at))));
    }

    /** Does some work, and starts any error message from it with the name of the source. */
    public <T> T naming(Supplier<T> work) {
        return InputException.at(source, work);
    }

    private boolean isUntaught() {
        return network.layers().conjunctions().labels().isEmpty();
    }

    /** A warning if a stimulus is larger than the retina. Crops need none, as they are scaled to fit. */
    private Optional<String> tooLarge() {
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

    /** A warning if the pictures are so large that the fragments see only their texture. */
    private Optional<String> tooDetailed() {
        Stream<Pattern> pictures = Stimulus.patternsOf(stimuli).stream().filter(Picture.class::isInstance);
        return pictures.map(Pattern::size)
                .reduce(Size::union)
                .flatMap(size -> network.description()
                        .tooFineFor(size)
                        .map(remedy -> "Warning: the fragments are tiny beside stimuli of " + size
                                + ". To see their shapes, train again: " + remedy + "."));
    }

    private Stream<String> partlySeen(Position at) {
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
                                : "At " + at + " it hangs off the retina."));
    }

    /** Says how many crops each label has, and whether it is a class or background. */
    private void sayRoles(List<Stimulus> lessons, Crops crops) {
        Map<String, Long> counts =
                lessons.stream().collect(Collectors.groupingBy(Stimulus::label, TreeMap::new, Collectors.counting()));
        counts.keySet().stream().limit(MOST_NAMED).forEach(label -> {
            String role = crops.isClass(label) ? "a class" : "background";
            news.accept(String.format(Locale.ROOT, "%,d crops of '%s', as %s.", counts.get(label), label, role));
        });
    }

    private void warn(Stream<String> all) {
        List<String> warnings = all.toList();
        warnings.stream().limit(MOST_NAMED).forEach(warning -> news.accept("Warning: " + warning));
        if (warnings.size() > MOST_NAMED) {
            news.accept("Warning: the same goes for " + (warnings.size() - MOST_NAMED) + " more.");
        }
    }
}
