package org.tessera.experiment;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.tessera.network.Network;
import org.tessera.stimulus.Picture;

/** Explains to the user why accuracy was low, and what to change. */
final class Shortfall {
    private static final double GOOD = 0.98;
    /** Pools that take in less of F1's activity than this have not finished growing. */
    private static final double GROWN = 0.95;
    /** The least drop in accuracy, from the taught place to others, that is blamed on position. */
    private static final double NOTICEABLE = 0.02;

    private Shortfall() {}

    /** Advice for a taught network, from the metrics of its test. It is empty if the network did well. */
    static Optional<String> of(Network network, StimulusSets stimuli, Map<String, Number> metrics) {
        double accuracy = metrics.getOrDefault("accuracy", 1).doubleValue();
        if (accuracy >= GOOD) {
            return Optional.empty();
        }
        double reach = metrics.getOrDefault("reach", 1).doubleValue();
        double unmoved =
                metrics.getOrDefault("accuracy_at_taught_place", accuracy).doubleValue();
        String cause = reach < GROWN || accuracy < unmoved - NOTICEABLE
                ? "Pooling over position is incomplete: " + percent(reach) + " of F1's activity reaches a pool. More"
                        + " drift (training.frames), or more varied stimuli, may complete it."
                : "Position is not the cause, as " + percent(unmoved) + " were correct even at the taught place. "
                        + likeness(network, stimuli);
        Optional<String> scale = stimuli.tested().get(0).pattern() instanceof Picture
                ? network.description().tooFineFor(stimuli.extent())
                : Optional.empty();
        return Optional.of("Note: " + percent(accuracy) + " were named correctly. "
                + scale.map(remedy ->
                                "The fragments are tiny beside stimuli of " + stimuli.extent() + "; " + remedy + ".")
                        .orElse(cause));
    }

    private static String likeness(Network network, StimulusSets stimuli) {
        List<List<String>> twins = network.layers().conjunctions().twins();
        if (!twins.isEmpty()) {
            return "Some stimuli, such as '" + twins.get(0).get(0) + "' and '"
                    + twins.get(0).get(1)
                    + "', drive the same pools. More fragments or a finer network.scale may separate them, unless they"
                    + " differ only in place, colour or contrast.";
        }
        return stimuli.taught().size() > stimuli.labels()
                ? "The tested examples differ from the taught ones in other ways, such as shape, size or pose. More"
                        + " examples of each class will help."
                : "Some stimuli drive few pools, or are not like those that were taught.";
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
