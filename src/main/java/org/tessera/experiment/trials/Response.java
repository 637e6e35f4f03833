package org.tessera.experiment.trials;

import java.util.List;

/**
 * What a {@link Subject} says in one trial, and on what grounds.
 *
 * @param answer {@code same} or {@code different}, the number of an alternative from 1, or a label
 * @param evidence in same/different, the mismatch less the criterion, so it is above 0 for "different"; otherwise the
 *     winner's lead over the next best, which is 0 for a guess
 * @param felt each probe's mismatch with the sample, or in naming the winning unit's response, with noise added
 * @param blind whether a stimulus drove no pool
 */
public record Response(String answer, double evidence, List<Double> felt, boolean blind) {
    public Response {
        felt = List.copyOf(felt);
    }
}
