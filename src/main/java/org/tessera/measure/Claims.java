package org.tessera.measure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;

/** Sets what was reported against what was there, so that each can answer for only one of the other. */
final class Claims {
    private Claims() {}

    /** Whether each claimant, in its turn, gets one of what is left: the nearest within a limit. */
    static <A, B> List<Boolean> met(
            List<A> claimants, List<B> offered, ToDoubleBiFunction<A, B> distance, double limit) {
        List<B> left = new ArrayList<>(offered);
        List<Boolean> met = new ArrayList<>();
        for (A claimant : claimants) {
            Optional<B> nearest = left.stream()
                    .min(Comparator.comparingDouble(other -> distance.applyAsDouble(claimant, other)))
                    .filter(other -> distance.applyAsDouble(claimant, other) <= limit);
            nearest.ifPresent(left::remove);
            met.add(nearest.isPresent());
        }
        return met;
    }
}
