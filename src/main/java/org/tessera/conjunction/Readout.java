package org.tessera.conjunction;

import static org.tessera.core.InputException.require;

import java.util.Map;
import org.tessera.core.Names;
import org.tessera.core.Settings;

/**
 * How conjunction units respond and learn.
 *
 * @param inhibition what an active pool foreign to a one-example unit counts against it. With 1 the response is the
 *     overlap that §2.2 proposes as similarity; with 0 a shape is detected as a subset, for clutter
 * @param passes of the delta rule over the examples, for labels that have several
 * @param rate the delta rule's first learning rate, which falls evenly to 0
 * @param dropout the share of active pools that the delta rule hides at random, so that it relies on no few
 * @param dimensions of the space in which a similarity, if one is learned, compares codes; it shares passes and dropout
 * @param tonic an input to classes that is always this active, by which they learn to reject what has few fragments
 */
public record Readout(
        double inhibition,
        int passes,
        double rate,
        double dropout,
        int dimensions,
        Similarity similarity,
        double tonic) {
    public static final Readout DEFAULT = new Readout(1, 12, 4, 0.3, 96, Similarity.OVERLAP, 0);

    public Readout {
        require(inhibition >= 0 && inhibition <= 1000, "inhibition must be from 0 to 1,000, not %s", inhibition);
        require(passes >= 1 && passes <= 10_000, "passes must be from 1 to 10,000, not %d", passes);
        require(rate > 0 && rate <= 1000, "rate must be above 0 and at most 1,000, not %s", rate);
        require(dimensions >= 2 && dimensions <= 4096, "dimensions must be from 2 to 4,096, not %d", dimensions);
        require(tonic >= 0 && tonic <= 100, "tonic must be from 0 to 100, not %s", tonic);
        require(dropout >= 0 && dropout < 1, "dropout must be at least 0 and below 1, not %s", dropout);
    }

    /** Reads a description's {@code conjunctions} section. */
    public static Readout from(Settings settings) {
        return new Readout(
                settings.number("inhibition", DEFAULT.inhibition),
                settings.integer("passes", DEFAULT.passes),
                settings.number("rate", DEFAULT.rate),
                settings.number("dropout", DEFAULT.dropout),
                settings.integer("dimensions", DEFAULT.dimensions),
                settings.choice("similarity", DEFAULT.similarity),
                settings.number("tonic", DEFAULT.tonic));
    }

    /** What {@link #from} reads back as this. */
    public Map<String, Object> settings() {
        return Settings.map(
                "inhibition",
                inhibition,
                "passes",
                passes,
                "rate",
                rate,
                "dropout",
                dropout,
                "dimensions",
                dimensions,
                "similarity",
                Names.of(similarity),
                "tonic",
                tonic);
    }

    public Readout with(Similarity other) {
        return new Readout(inhibition, passes, rate, dropout, dimensions, other, tonic);
    }
}
