package org.tessera.experiment;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import org.tessera.core.Region;
import org.tessera.network.Network;
import org.tessera.pooling.NoLearning;
import org.tessera.pooling.Rule;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;

/** What a generalisation result stands beside. */
public enum Control {
    /** No drift. This and the next four are given pools at the taught place, so expect success there alone. */
    UNTRAINED,
    /** The same paths and gaps, but a stimulus drawn afresh for each frame. */
    SHUFFLED,
    /** Nothing of one frame survives to the next. */
    NO_TRACE,
    /** Each sweep's frames in a wrong order. */
    WRONG_ORDER,
    /** Each sweep's frames with the motion of another. */
    WRONG_MOTION,
    /** Drift over half of the retina. Expect success there, and chance in the half that was never swept. */
    REGION,
    /** Pixels stored at the taught place. Expect chance elsewhere. */
    TEMPLATE,
    /** Pools wired by fragment type: the ceiling. */
    WIRED,
    /** F1 units numbered in another order at each position. Expect the main result. */
    SCRAMBLED,
    /** Each stimulus against a distractor made of its parts. Expect its unit to prefer the stimulus. */
    REARRANGED;

    /** The controls that are simply another network, trained otherwise. */
    static final Set<Control> TWINS = Collections.unmodifiableSet(
            EnumSet.of(UNTRAINED, SHUFFLED, NO_TRACE, WRONG_ORDER, WRONG_MOTION, WIRED, SCRAMBLED));

    /** Those that say something only of a network that learns its pools. */
    static final Set<Control> OF_LEARNING =
            Collections.unmodifiableSet(EnumSet.complementOf(EnumSet.of(TEMPLATE, REARRANGED)));

    /** Whether it starts with pools at the taught place. One that was silent there would say nothing of position. */
    boolean startsAtTaughtPlace() {
        return TWINS.contains(this) && this != WIRED && this != SCRAMBLED;
    }

    /** Its form of a test. A place that overlaps the taught one has some of the pools that it was given. */
    TransferTask take(TransferTask test) {
        return startsAtTaughtPlace() ? test.apart() : test;
    }

    /** This control's twin of a network, trained. */
    Network twinOf(Network main, Region taughtPlace, Drift drift, Rule rule) {
        Network twin = untrainedTwinOf(main, taughtPlace);
        train(twin, drift, rule);
        return twin;
    }

    /** The same, before any drift. */
    public Network untrainedTwinOf(Network main, Region taughtPlace) {
        Network twin = main.twin(this == SCRAMBLED);
        if (startsAtTaughtPlace()) {
            twin.stages().stream()
                    .filter(stage -> !stage.isWired())
                    .forEach(stage -> stage.f2().give(taughtPlace));
        }
        return twin;
    }

    /** Trains a twin on what this control makes of the main drift and rule. */
    void train(Network twin, Drift drift, Rule rule) {
        switch (this) {
            case UNTRAINED -> twin.learn(drift, new NoLearning());
            case WIRED -> twin.learn(drift, new Wired());
            case SHUFFLED -> twin.learn(drift.with(Disruption.SHUFFLED), rule);
            case NO_TRACE -> twin.learn(drift.with(Disruption.ISOLATED), rule.withoutTrace());
            case WRONG_ORDER -> twin.learn(drift.with(Disruption.WRONG_ORDER), rule);
            case WRONG_MOTION -> twin.learn(drift.with(Disruption.WRONG_MOTION), rule);
            default -> twin.learn(drift, rule);
        }
    }
}
