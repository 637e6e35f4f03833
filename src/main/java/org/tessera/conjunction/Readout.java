package org.tessera.conjunction;

import org.tessera.core.Key;
import org.tessera.core.Parameters;

/** How conjunction units respond and learn. An inhibition of 1 gives the overlap that §2.2 proposes as similarity. */
public record Readout(
        @Key(
                or = "1",
                in = "[0, 1000]",
                means = "for a label with one example, how much each active pool that the example lacked counts"
                        + " against it. With 0, a shape is found among clutter")
        double inhibition,

        @Key(
                or = "12",
                in = "[1, 10000]",
                means = "how many times the delta rule goes through the examples of labels that have several")
        int passes,

        @Key(or = "4", in = "(0, 1000]", means = "the delta rule's first learning rate, which falls evenly to 0")
        double rate,

        @Key(
                or = "0.3",
                in = "[0, 1)",
                means = "the share of active pools hidden at random in each step of teaching, so that no class"
                        + " depends on just a few")
        double dropout,

        @Key(
                or = "96",
                in = "[2, 4096]",
                means = "how many dimensions a learned similarity reduces the pools' responses to")
        int dimensions,

        @Key(
                or = "overlap",
                means = "how the pools' response to a stimulus is compared with their response to a taught example")
        Similarity similarity,

        @Key(
                or = "0",
                in = "[0, 100]",
                means = "the size of a constant input that gives each class a bias, so that it can reject stimuli"
                        + " with few fragments")
        double tonic) {
    public static final Readout DEFAULT = Parameters.defaults(Readout.class);

    public Readout {
        Parameters.check(Readout.class, inhibition, passes, rate, dropout, dimensions, similarity, tonic);
    }

    public Readout with(Similarity other) {
        return new Readout(inhibition, passes, rate, dropout, dimensions, other, tonic);
    }
}
