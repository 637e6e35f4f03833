package org.tessera.experiment.trials;

import static org.tessera.core.InputException.require;

import java.util.function.IntToDoubleFunction;
import org.tessera.core.InputException;
import org.tessera.core.Settings;
import org.tessera.measure.Observer;

/** The mismatch above which a subject says "different". It is set with no knowledge of which pairs do differ. */
@FunctionalInterface
public interface Criterion {
    /** A tenth of the sample's active pools. This suits sparse and dense codes, and does not depend on other trials. */
    Criterion DEFAULT = shareOfSample(0.1);

    /** That of a subject who expects half of the pairs to differ. */
    Criterion MEDIAN = block -> {
        double median = Observer.unbiasedCriterion(block);
        return samplePools -> median;
    };

    /** Given a block's noisy mismatches, returns the criterion as a function of the sample's active pools. */
    IntToDoubleFunction setFor(double[] block);

    /** A fixed number of pools. */
    static Criterion pools(double pools) {
        require(Double.isFinite(pools), "the criterion must be a number, not %s", pools);
        return block -> samplePools -> pools;
    }

    /** A share of the number of pools that the sample drives. */
    static Criterion shareOfSample(double share) {
        require(Double.isFinite(share) && share >= 0, "the criterion's share must be 0 or more, not %s", share);
        return block -> samplePools -> share * samplePools;
    }

    /** Reads {@code 4}, {@code 10%} or {@code median}. */
    static Criterion parse(String text) {
        if (text.equalsIgnoreCase("median")) {
            return MEDIAN;
        }
        return InputException.at(
                "--criterion takes pools, a percentage or 'median'",
                () -> text.endsWith("%")
                        ? shareOfSample(Settings.asNumber(text.substring(0, text.length() - 1)) / 100)
                        : pools(Settings.asNumber(text)));
    }
}
