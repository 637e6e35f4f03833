package org.tessera.measure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;

/** Matches reports to the things that were really there, one to one. */
final class Claims {
    private Claims() {}

    /** For each claimant in turn, whether it finds an unclaimed match within the limit. It takes the nearest. */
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
