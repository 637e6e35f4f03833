package org.tessera.study.paper;

import org.tessera.ambiguity.Tally;
import org.tessera.core.Seed;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;

/** What the parts of a reproduction share: its seed, its sample sizes, and the results so far. */
final class Report {
    private static final int QUICK_DIVISOR = 20;

    private final Seed seed;
    private final boolean quick;
    private final Result result;
    private final Table comparison = Table.of(
            "name",
            "source",
            "quantity",
            "paper",
            "paper_low",
            "paper_high",
            "ours",
            "low",
            "high",
            "patterns",
            "undecided",
            "agrees",
            "reading");

    Report(Seed seed, boolean quick) {
        this.seed = seed;
        this.quick = quick;
        result = new Result(seed);
        result.describe("Each number that the paper reports beside ours, with the reading taken where the paper leaves"
                + " something unsaid. A pattern is ambiguous if another has the same fragments. In the"
                + " paper's words, \"with R\" counts how often each fragment is repeated, and"
                + " \"without R\" only whether it is present.");
        result.table("comparison", comparison);
    }

    Seed seed() {
        return seed;
    }

    Seed seed(String purpose) {
        return seed.derive(purpose);
    }

    boolean isQuick() {
        return quick;
    }

    /** The size of a sample that has this many patterns in a full run. */
    int sample(int full) {
        return quick ? full / QUICK_DIVISOR : full;
    }

    /** Sets a rate of ambiguity beside the paper's. The reading says what was taken for that which it leaves unsaid. */
    void compare(String name, Claim claim, Tally tally, String reading) {
        compare(name, claim, tally.percent(), tally.patterns(), tally.undecided(), reading);
    }

    void compare(String name, Claim claim, Estimate ours, long patterns, int undecided, String reading) {
        String agrees = claim.agreesWith(ours) ? "yes" : "no";
        comparison.add(
                name, claim.source(), claim.quantity(), claim.figure(), ours, patterns, undecided, agrees, reading);
        result.metric(name, ours);
        result.metric(name + "_undecided", undecided);
    }

    Result result() {
        return result;
    }
}
