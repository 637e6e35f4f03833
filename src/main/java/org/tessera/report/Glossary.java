package org.tessera.report;

import static java.util.Map.entry;

import java.util.Map;

/** What the columns of headline tables mean, so that a report can be read without the docs. */
final class Glossary {
    private static final Map<String, String> MEANINGS = Map.ofEntries(
            entry("accuracy", "The share of trials that were right. No answer counts as wrong."),
            entry("at_taught_place", "Accuracy where the stimuli were taught, which needs no invariance."),
            entry("at_trained_place", "Accuracy where the decoder was trained, which needs no invariance."),
            entry(
                    "isolated",
                    "How many responsive units were sampled at random. The next columns are means over them."),
            entry("field_size", "The square root of a receptive field's area, in pixels."),
            entry("rank_order", "How well a unit ranks the stimuli alike at all places: 1 if always, 0 by chance."),
            entry("separability", "How well (shape tuning) × (place tuning) predicts a unit's responses, up to 1."),
            entry("chance", "The accuracy of a guess among the labels."),
            entry(
                    "d_prime",
                    "Sensitivity, in standard deviations; 0 is guessing. Where errors are too few to measure it, ≥"
                            + " marks a lower bound."),
            entry("purity", "The share of a pool's inputs that detect its main fragment, averaged over pools."),
            entry("coverage", "The share of the retina where a pool receives its main fragment, averaged over pools."),
            entry("perfect", "The number of seeds on which purity and coverage were both 1."),
            entry(
                    "mean",
                    "The mean over seeds, with a t interval. If all seeds agree, the interval is that of one run,"
                            + " if it has one."),
            entry("paper", "The paper's number. Its range is the paper's own interval, or all that would round to it."),
            entry(
                    "undecided",
                    "Patterns whose search did not finish. The top of our interval counts them as ambiguous."),
            entry(
                    "agrees",
                    "Yes if our 95% interval overlaps the paper's range or, where the paper says only that something"
                            + " is above zero, lies above zero."),
            entry("cells_at_maximum", "Output cells whose firing tells for certain if one stimulus is shown."),
            entry("exclusive_cells", "Output cells that fire to every transform of one stimulus, and to no other."),
            entry("multiple_cell_bits", "Information about the stimulus in the best cells together, on new trials."));

    private Glossary() {}

    /** Empty if the column needs no explanation. */
    static String of(String column) {
        return MEANINGS.getOrDefault(column, "");
    }
}
