package org.tessera.search;

import java.util.Comparator;
import org.tessera.core.Region;

/**
 * Where a class was found in a scene. It may overhang the scene's edge a little.
 *
 * @param evidence the log-odds of the conjunction unit's response, which ranks boxes when responses round to 1
 */
public record Box(String label, Region region, double evidence) {
    /** By falling evidence. */
    public static final Comparator<Box> SUREST_FIRST = Comparator.comparingDouble(box -> -box.evidence);

    /** The conjunction unit's response, from 0 to 1. */
    public double score() {
        return 1 / (1 + StrictMath.exp(-evidence));
    }
}
