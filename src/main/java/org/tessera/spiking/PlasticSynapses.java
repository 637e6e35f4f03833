package org.tessera.spiking;

import static org.tessera.core.InputException.require;

import java.util.SplittableRandom;
import org.tessera.core.Seed;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.Tensor;

/** A synapse from every cell of a group to every cell of a population, each with a weight that {@link Stdp} changes. */
public final class PlasticSynapses {
    private final Population target;
    private final Stdp rule;
    private final float fullWeight;
    private final FloatTensor weights;
    private final RecentSources recent;
    private final DecayingLevels targetTraces;
    private final float[] sent;
    private final int stepsBetweenPrunings;

    private int stepsSincePruning;
    private boolean learning = true;
    // Once a caller has the tensor, it and the working copy in recent must agree between runs.
    private boolean handedOut;

    PlasticSynapses(Group source, Population target, double fullWeight, Stdp rule, Clock clock) {
        require(
                (long) source.size() * target.size() <= Tensor.MAX_CELLS,
                "there may be at most %,d plastic synapses between two groups",
                Tensor.MAX_CELLS);
        clock.requireResolves("an STDP time constant", Math.min(rule.preTauMs(), rule.postTauMs()));
        this.target = target;
        this.rule = rule;
        this.fullWeight = (float) fullWeight;
        weights = FloatTensor.zeros(source.size(), target.size());
        recent = new RecentSources(weights, StrictMath.exp(-clock.stepMs() / rule.preTauMs()));
        targetTraces = new DecayingLevels(target.size(), StrictMath.exp(-clock.stepMs() / rule.postTauMs()));
        sent = new float[target.size()];
        stepsBetweenPrunings = (int) (rule.preTauMs() / clock.stepMs());
    }

    /**
     * Weights from 0 to 1, with a row for each source cell. They start at 0, and a reset leaves them as they are. Read
     * or change them between runs.
     */
    public FloatTensor weights() {
        if (!handedOut) {
            handedOut = true;
            recent.store();
        }
        return weights;
    }

    /** Draws every weight afresh, uniformly from 0 to 1. */
    public void randomise(Seed seed) {
        SplittableRandom random = seed.random();
        for (int synapse = 0; synapse < weights.length(); synapse++) {
            weights.set(synapse, random.nextFloat());
        }
        recent.load();
    }

    /** Turns learning on or off. It starts on. */
    public void setLearning(boolean learning) {
        this.learning = learning;
    }

    /** Gives what a spike passes on as it arrives, then weakens its synapses onto cells that spiked before it. */
    WeightRow arrive(int source) {
        int place = recent.place(source);
        float loss = learning ? (float) (rule.rate() * targetTraces.scale) : 0;
        float[][] onto = recent.onto;
        float[] traces = targetTraces.stored;
        for (int cell = 0; cell < sent.length; cell++) {
            float weight = onto[cell][place];
            sent[cell] = fullWeight * weight;
            onto[cell][place] = weight - loss * traces[cell] * weight;
        }
        if (learning) {
            jump(recent.traces, place, rule.preJump());
        }
        return new WeightRow(sent);
    }

    /** Strengthens the synapses that lately brought a spike to the cells that have just fired. Then traces decay. */
    void endStep() {
        for (int k = 0; k < target.fired.size() && learning; k++) {
            int cell = target.fired.get(k);
            float gain = (float) (rule.rate() * recent.traces.scale);
            DecayingLevels.accumulate(recent.onto[cell], recent.traces.stored, recent.count(), gain, gain);
            jump(targetTraces, cell, rule.postJump());
        }
        recent.traces.decay(recent.count());
        targetTraces.decay(sent.length);
        if (++stepsSincePruning == stepsBetweenPrunings) {
            stepsSincePruning = 0;
            recent.prune();
        }
    }

    /** Before a run, takes up any change that a caller made to the tensor. */
    void load() {
        if (handedOut) {
            recent.load();
        }
    }

    /** After a run, brings the caller's tensor up to date. */
    void store() {
        if (handedOut) {
            recent.store();
        }
    }

    void reset() {
        if (!handedOut) {
            recent.store();
        }
        recent.clear();
        targetTraces.clear(sent.length);
        stepsSincePruning = 0;
    }

    void close() {
        weights.close();
    }

    private static void jump(DecayingLevels traces, int index, double share) {
        traces.add(index, (float) share * (1 - traces.get(index)));
    }
}
