package org.tessera.conjunction;

import org.tessera.pooling.Code;

/** How all of a network's conjunction units respond. What they were taught decides which kind they are. */
sealed interface ConjunctionUnits permits OneExampleUnits, ClassUnits, SimilarUnits {
    /** Each unit's response, before it is lowered for what F1 missed and for a poor fit. */
    float[] compete(Code code);

    /** Tells of each synapse from a pool. */
    void synapsesFrom(int pool, Conjunctions.SynapseVisitor synapse);

    /** The size of a one-example unit's set of pools; 0 for any other unit. */
    default int setSize(int unit) {
        return 0;
    }

    /** Whether a unit's weights were learned from several examples, against the other units. */
    default boolean isClass(int unit) {
        return false;
    }

    /** What an active pool's synapse onto a unit carries. */
    default float input(int pool, float activity, int unit) {
        return setSize(unit) > 0 ? 1 : activity;
    }

    /** Lowers the responses if the code fits their winner poorly. */
    default void temper(float[] responses, Code code) {}

    /** The answer, given the unit that responds most. */
    default Recognition answer(Recognition most, int unit, Code code) {
        return most;
    }

    /** The log-odds of a unit's response. */
    default float evidence(Code code, int unit) {
        return Vectors.logOdds(compete(code)[unit]);
    }

    /** The unit that this one's drive is measured against; negative if there is none. */
    default int rival(Code code, int unit) {
        return -1;
    }

    /** What the tonic input adds to a unit's drive. */
    default float bias(int unit) {
        return 0;
    }

    /** The weighted sum that counts as a perfect match, or 0 if sums are not measured against one. */
    default float fullDrive() {
        return 0;
    }
}
