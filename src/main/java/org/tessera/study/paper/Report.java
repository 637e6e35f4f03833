package org.tessera.study.paper;

import org.tessera.ambiguity.Tally;
import org.tessera.core.Seed;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.plot.Chart;
import org.tessera.plot.Figure;

/** What the parts of a reproduction share: its seed, its sample sizes, and the results so far. */
record Report(Seed seed, boolean quick, Result result) {
    private static final int QUICK_DIVISOR = 20;

    Report(Seed seed, boolean quick) {
        this(seed, quick, new Result(seed));
        result.describe("Each number in the paper is set beside ours. Where the paper leaves something unsaid, the"
                + " column 'reading' says what we assumed. A pattern is ambiguous if another has the same"
                + " fragments. \"With R\" counts how often each fragment is repeated, and \"without R\" does not.");
    }

    Seed seed(String purpose) {
        return seed.derive(purpose);
    }

    /** The size of a sample that has this many patterns in a full run. */
    int sample(int full) {
        return quick ? full / QUICK_DIVISOR : full;
    }

    /** Sets a rate of ambiguity beside the paper's. The reading says what we assumed where the paper is silent. */
    void compare(String name, Claim claim, Tally tally, String reading) {
        compare(name, claim, tally.percent(), tally.patterns(), tally.undecided(), reading);
    }

    void compare(String name, Claim claim, Estimate ours, long patterns, int undecided, String reading) {
        Table table = result.tableOf(
                "comparison",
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
        String agrees = claim.agreesWith(ours) ? "yes" : "no";
        table.add(name, claim.source(), claim.quantity(), claim.figure(), ours, patterns, undecided, agrees, reading);
        result.metric(name, ours);
        result.metric(name + "_undecided", undecided);
    }

    void figure(String name, Figure figure, String caption) {
        result.figure(name, figure.captioned(caption));
    }

    void figure(String name, Chart chart, String caption) {
        result.figure(name, chart.captioned(caption));
    }
}
