package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.tessera.conjunction.Conjunctions;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.pooling.Code;
import org.tessera.search.Footprints;
import org.tessera.search.Spread;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.Tensors;

/**
 * A network's conjunction units, and its lessons. A <i>lesson</i> is a set of labelled stimuli taught at one place.
 * Drift changes which pools a stimulus drives, so afterwards the lessons are taught again. That is put off until the
 * units are next needed, and is not done once they are {@linkplain #fix fixed}.
 */
final class Lessons {
    /**
     * The result of a lesson.
     *
     * @param isNew whether the network has changed
     * @param unseen the stimuli that drove no pool
     */
    record Outcome(boolean isNew, List<Stimulus> unseen) {}

    /** Identifies a taught trial. The stimulus's name is left out, since it makes no difference to teaching. */
    private record Shown(String label, Pattern pattern, Position at) {
        Shown(Trial trial) {
            this(trial.stimulus().label(), trial.stimulus().pattern(), trial.at());
        }
    }

    private static final String TEACHING = "teaching";

    /** Only a network whose readout is held fixed has this tensor. */
    private static final String FIXED = Conjunctions.TENSORS + "fixed";

    private final Description description;
    private final Hierarchy hierarchy;
    private final Tensors tensors;
    private Conjunctions units;
    private boolean outdated;

    Lessons(Description description, Hierarchy hierarchy, List<String> labels, Tensors tensors) {
        this.description = description;
        this.hierarchy = hierarchy;
        this.tensors = tensors;
        Conjunctions.check(tensors, labels.size(), hierarchy.pools());
        units = new Conjunctions(description.readout(), labels, tensors);
    }

    /** The stimuli to teach. Crops are stretched to the retina, and followed by their altered copies. */
    List<Stimulus> withCopies(List<Stimulus> stimuli, Seed seed) {
        return description
                .crops()
                .map(crops -> crops.lessons(stimuli, units(seed).labels(), description.retina(), seed.derive(TEACHING)))
                .orElse(stimuli);
    }

    /** The conjunction units, retaught first if the pools have changed. */
    synchronized Conjunctions units(Seed seed) {
        if (outdated) {
            List<Trial> again = TaughtStimuli.read(tensors, units.labels());
            // Crops are stored after stretching, so their original sizes must be saved across the reteaching.
            try (Tensors sizes = new Tensors()) {
                tensors.copy(CropSizes.TENSOR, sizes);
                forget();
                give(again, again.stream().map(Trial::stimulus).toList(), seed, Progress.SILENT);
                sizes.copy("", tensors);
            }
        }
        return units;
    }

    /** Notes that the fragments or the pools may have changed. */
    synchronized void outdate() {
        outdated = TaughtStimuli.areIn(tensors) && !areFixed();
    }

    /** Freezes the units, if there are any, so that they are not retaught when the pools change. */
    synchronized void fix(Seed seed) {
        if (!units(seed).labels().isEmpty()) {
            tensors.ints(FIXED, 1, 1, zeros -> {});
        }
    }

    boolean areFixed() {
        return tensors.has(FIXED);
    }

    /** Refuses to teach frozen units: an old lesson would count as new, and a new one could not be retaught. */
    void requireFree() {
        require(
                !areFixed(),
                "the network's conjunction units are held fixed since a lesion or an exposure, so it cannot be taught;"
                        + " teach before that, or start afresh with 'teach --forget'");
    }

    /** Whether the lessons survive more drift: the pools are wired, nothing is taught, or the stimuli are stored. */
    boolean followDrift() {
        return description.isWired() || units.labels().isEmpty() || TaughtStimuli.areIn(tensors);
    }

    synchronized void forget() {
        Conjunctions.forget(tensors);
        units = new Conjunctions(description.readout(), List.of(), tensors);
        outdated = false;
    }

    /**
     * Shows the trials, which have been through the lens, and teaches whatever is new in them.
     *
     * @param given the stimuli of the first trials, before they were fitted to the retina; the rest are altered copies
     */
    Outcome give(List<Trial> trials, List<Stimulus> given, Seed seed, Progress progress) {
        units(seed);
        List<Trial> toKeep = !description.isWired() && followDrift() ? notKept(trials) : List.of();
        List<Spread> spreads = new ArrayList<>();
        List<List<Code>> seen = hierarchy.show(
                trials,
                frames -> {
                    // The code comes first, as it fetches the wiring from memory more quickly.
                    List<Code> own = hierarchy.codesAtOtherSizes(frames);
                    spreads.add(hierarchy.spread(frames));
                    return own;
                },
                progress);
        int ways = seen.isEmpty() ? 0 : seen.get(0).size();
        List<Code> codes = IntStream.range(0, ways)
                .boxed()
                .flatMap(way -> seen.stream().map(own -> own.get(way)))
                .toList();
        List<String> labels = IntStream.range(0, codes.size())
                .mapToObj(k -> trials.get(k % trials.size()).stimulus().label())
                .toList();
        // The copies of a crop are drawn at random, so they would be new even when the crop is not.
        boolean hasNews = IntStream.range(0, given.size()).anyMatch(k -> units.isNew(labels.get(k), codes.get(k)));
        if (hasNews) {
            List<Integer> added =
                    units.teach(labels, codes, hierarchy.pools(), seed.derive(TEACHING), progress).stream()
                            .filter(k -> k < given.size())
                            .toList();
            Footprints.record(
                    tensors,
                    units,
                    added.stream().map(labels::get).toList(),
                    added.stream().map(k -> trials.get(k).at()).toList(),
                    added.stream().map(spreads::get).toList());
            if (description.crops().isPresent()) {
                CropSizes.record(tensors, units, given);
            }
        }
        if (!toKeep.isEmpty()) {
            TaughtStimuli.add(tensors, toKeep, units);
        }
        return new Outcome(
                hasNews || !toKeep.isEmpty(),
                IntStream.range(0, given.size())
                        .filter(k -> codes.get(k).size() == 0)
                        .mapToObj(given::get)
                        .toList());
    }

    private List<Trial> notKept(List<Trial> trials) {
        Set<Shown> kept = new HashSet<>();
        if (TaughtStimuli.areIn(tensors)) {
            TaughtStimuli.read(tensors, units.labels()).forEach(trial -> kept.add(new Shown(trial)));
        }
        return trials.stream().filter(trial -> kept.add(new Shown(trial))).toList();
    }
}
