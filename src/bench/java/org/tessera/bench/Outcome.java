package org.tessera.bench;

/**
 * What one side of a comparison cost, and the share of its test that it named.
 *
 * @param part the learning alone, where the process timed that; otherwise the whole again
 */
record Outcome(Cost whole, Cost part, double accuracy) {
    Outcome(Cost whole, double accuracy) {
        this(whole, whole, accuracy);
    }

    /** That of a {@link Call}. */
    static Outcome ofCall(Cost whole) {
        return new Outcome(whole, whole.timedPart(), whole.accuracy());
    }

    /** With the learning alone as its cost. */
    Outcome learning() {
        return new Outcome(part, accuracy);
    }

    /** Allows for a share that was read back from a rounded percentage. */
    boolean reaches(double goal) {
        return accuracy >= goal - 1e-9;
    }
}
