package org.tessera.report;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Optional;

/** What the columns of headline tables mean, so that a report can be read without the docs. */
final class Glossary {
    private static final Map<String, String> MEANINGS = Map.ofEntries(
            entry("accuracy", "The share of trials that were right. No answer counts as wrong."),
            entry("at_taught_place", "Accuracy where the stimuli were taught, which needs no invariance."),
            entry("at_trained_place", "Accuracy where the decoder was trained, which needs no invariance."),
            entry(
                    "isolated",
                    "Units picked at random from those that are well driven. The next columns are their means."),
            entry("field_size", "The square root of a receptive field's area, in pixels."),
            entry("rank_order", "How well a unit keeps its order of preference across places: 1 if wholly, 0 if not."),
            entry("separability", "How nearly a unit's responses are a tuning for shape times one for place, up to 1."),
            entry("chance", "The accuracy of a guess among the labels."),
            entry(
                    "d_prime",
                    "Sensitivity, in standard deviations; 0 is guessing. Where errors are too few to measure it, ≥"
                            + " marks a lower bound."),
            entry("purity", "The share of a pool's F1 units that have its commonest fragment, averaged over pools."),
            entry("coverage", "The share of the retina at which a pool has that fragment's unit, averaged over pools."),
            entry("perfect", "The seeds on which purity and coverage were both 1."),
            entry(
                    "mean",
                    "Over seeds, with Student's interval. Seeds that all agree get the interval of one run's trials,"
                            + " or none."),
            entry("paper", "The paper's number. Its range is the paper's own interval, or all that would round to it."),
            entry(
                    "undecided",
                    "Patterns whose search did not finish. The top of our interval counts them as ambiguous."),
            entry(
                    "agrees",
                    "Yes if our 95% interval overlaps the paper's range or, where the paper says only that something"
                            + " is above zero, lies above zero."),
            entry("cells_at_maximum", "Output cells whose firing tells for certain whether one stimulus is shown."),
            entry("exclusive_cells", "Output cells that fire to every transform of one stimulus, and to no other."),
            entry("multiple_cell_bits", "What the best cells together tell about the stimulus, on other trials."));

    private Glossary() {}

    static Optional<String> of(String column) {
        return Optional.ofNullable(MEANINGS.get(column));
    }
}
