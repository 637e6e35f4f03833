package org.tessera.spiking;

import static org.tessera.core.InputException.require;

import java.util.SplittableRandom;
import org.tessera.core.Seed;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.Tensor;

/** A synapse from every cell of a group to every cell of a population, each with a weight that {@link Stdp} changes. */
public final class PlasticSynapses {
    private final Population target;
    private final float rate;
    private final float fullWeight;
    private final SpikeTraces pre;
    private final SpikeTraces post;
    private final FloatTensor weights;
    private boolean learning = true;

    PlasticSynapses(Group source, Population target, double fullWeight, Stdp rule, Clock clock) {
        require(
                (long) source.size() * target.size() <= Tensor.MAX_CELLS,
                "there may be at most %,d plastic synapses between two groups",
                Tensor.MAX_CELLS);
        this.target = target;
        this.fullWeight = (float) fullWeight;
        rate = (float) rule.rate();
        pre = new SpikeTraces(source.size(), rule.preTauMs(), rule.preJump(), clock);
        post = new SpikeTraces(target.size(), rule.postTauMs(), rule.postJump(), clock);
        weights = FloatTensor.zeros(source.size(), target.size());
    }

    /** Weights from 0 to 1, with a row for each source cell. They start at 0 and outlast resets. */
    public FloatTensor weights() {
        return weights;
    }

    /** Draws every weight afresh, uniformly from 0 to 1. */
    public void randomise(Seed seed) {
        SplittableRandom random = seed.random();
        for (int synapse = 0; synapse < weights.length(); synapse++) {
            weights.set(synapse, random.nextFloat());
        }
    }

    /** Turns learning, which starts on, on or off. */
    public void setLearning(boolean learning) {
        this.learning = learning;
    }

    /** Passes on a spike that has arrived, then weakens its synapses onto cells that spiked before it. */
    void arrive(int source, Wiring.Targets targets, int step) {
        int row = source * target.size();
        for (int cell = 0; cell < target.size(); cell++) {
            targets.add(cell, fullWeight * weights.get(row + cell));
        }
        if (learning) {
            fadeTo(step);
            for (int k = 0; k < post.liveCount(); k++) {
                int cell = post.liveCell(k);
                weights.add(row + cell, -rate * post.get(cell) * weights.get(row + cell));
            }
            pre.spike(source);
        }
    }

    /** Strengthens the synapses that lately brought a spike to the cells that have just fired. */
    void potentiate(int step) {
        if (learning && target.fired.size() > 0) {
            fadeTo(step);
            for (int k = 0; k < target.fired.size(); k++) {
                strengthenOnto(target.fired.get(k));
            }
        }
    }

    void reset() {
        pre.clear();
        post.clear();
    }

    private void strengthenOnto(int cell) {
        for (int k = 0; k < pre.liveCount(); k++) {
            int source = pre.liveCell(k);
            int synapse = source * target.size() + cell;
            float weight = weights.get(synapse);
            weights.set(synapse, weight + rate * pre.get(source) * (1 - weight));
        }
        post.spike(cell);
    }

    private void fadeTo(int step) {
        pre.advanceTo(step);
        post.advanceTo(step);
    }
}
