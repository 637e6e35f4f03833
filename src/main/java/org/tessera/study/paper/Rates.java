package org.tessera.study.paper;

import org.tessera.ambiguity.Tally;
import org.tessera.measure.Estimate;

/** Counts as percentages with 95% intervals. */
final class Rates {
    private Rates() {}

    static Estimate percent(long count, long sample) {
        Estimate share = Estimate.proportion((double) count / sample, sample);
        return new Estimate(100 * share.value(), 100 * share.low(), 100 * share.high());
    }

    /** The patterns known to be ambiguous. The top of the interval supposes that every undecided one is too. */
    static Estimate ambiguous(Tally tally) {
        Estimate known = percent(tally.ambiguous(), tally.patterns());
        Estimate possible = percent((long) tally.ambiguous() + tally.undecided(), tally.patterns());
        return new Estimate(known.value(), known.low(), possible.high());
    }

    static Estimate exact(double value) {
        return new Estimate(value, value, value);
    }
}
