package org.tessera.conjunction;

import org.tessera.core.Key;
import org.tessera.core.Parameters;

/** How conjunction units respond and learn. An inhibition of 1 gives the overlap that §2.2 proposes as similarity. */
public record Readout(
        @Key(
                or = "1",
                in = "[0, 1000]",
                means = "what a pool outside a one-example unit's set counts against it."
                        + " With 0, a shape is found among clutter")
        double inhibition,

        @Key(
                or = "12",
                in = "[1, 10000]",
                means = "passes of the delta rule over the examples, for labels that have several")
        int passes,

        @Key(or = "4", in = "(0, 1000]", means = "the delta rule's first learning rate, which falls evenly to 0")
        double rate,

        @Key(
                or = "0.3",
                in = "[0, 1)",
                means = "the share of active pools that learning hides at random, so that it relies on no few")
        double dropout,

        @Key(
                or = "96",
                in = "[2, 4096]",
                means = "the size of the space in which a learned similarity compares responses")
        int dimensions,

        @Key(or = "overlap", means = "how two responses are compared")
        Similarity similarity,

        @Key(
                or = "0",
                in = "[0, 100]",
                means = "a constant input, by which classes learn to reject what has few fragments")
        double tonic) {
    public static final Readout DEFAULT = Parameters.defaults(Readout.class);

    public Readout {
        Parameters.check(Readout.class, inhibition, passes, rate, dropout, dimensions, similarity, tonic);
    }

    public Readout with(Similarity other) {
        return new Readout(inhibition, passes, rate, dropout, dimensions, other, tonic);
    }
}
