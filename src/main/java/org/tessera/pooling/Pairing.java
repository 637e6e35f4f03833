package org.tessera.pooling;

import java.util.Arrays;

/**
 * What is learned when traces meet active units. A unit that meets its own pool is confirmed, and that pool is then
 * accounted for. Every other unit gets a bid {@code b} from each pool that is left, and learns {@code Δw = α(b − gw)},
 * where {@code g} is its largest bid. Traces and active units learn from each other alike.
 */
final class Pairing {
    private static final float FAINTEST_BID = 0.02f;

    /** Units that match equally well at one position often recur together, so pairings among them count for less. */
    private static final float TIED = 0.6f;

    private final F2 f2;
    private final Synapses synapses;
    private final int[] steps;
    private final float alpha;

    /** The learning rate when a pairing could be a mistake. Three such pairings are needed to bind a unit. */
    private final float wary;

    private int[] candidates = {};

    /** Pairs each trace with the active units that lie at any of these steps from it. A step of 0 is its own cell. */
    Pairing(F2 f2, double alpha, double threshold, int... steps) {
        this.f2 = f2;
        this.alpha = (float) alpha;
        this.steps = steps.clone();
        wary = (float) Math.min(alpha, threshold / 2);
        synapses = new Synapses(f2, threshold);
    }

    /** Learns from one frame. If it is an exact copy of the last, units pair only with those that match as well. */
    void pair(Sites traces, Sites active, boolean exact) {
        if (Math.max(traces.count, active.count) > candidates.length) {
            candidates = new int[2 * Math.max(traces.count, active.count)];
        }
        Arrays.fill(active.agreement, 0, active.count + 1, 0);
        for (int t = 1; t <= traces.count; t++) {
            traces.agreement[t] = 0;
            if (traces.pools[t] != F2.NONE) {
                findAgreement(traces, t, active);
            }
        }
        learn(active, traces, exact);
        learn(traces, active, exact);
    }

    /** The short cut for exact frames, in which a trace that is one frame old counts for this share. */
    SteadyUnits steadyUnits(float share) {
        return new SteadyUnits(f2, synapses, wary * share);
    }

    private void findAgreement(Sites traces, int trace, Sites active) {
        for (int step : steps) {
            for (int k = active.first[traces.cells[trace] + step]; k != Sites.END; k = active.next[k]) {
                if (active.pools[k] == traces.pools[trace]) {
                    traces.agreement[trace] = traces.shares[trace];
                    active.agreement[k] = traces.shares[trace];
                }
            }
        }
    }

    private void learn(Sites learners, Sites partners, boolean exact) {
        for (int k = 1; k <= learners.count; k++) {
            int unit = learners.units[k];
            if (learners.agreement[k] == 0) {
                weigh(learners, k, partners, exact);
            } else {
                synapses.confirm(unit, learners.places[k], learners.pools[k], wary * learners.agreement[k]);
            }
        }
    }

    /** Lets one unit learn from the partners that might detect the same fragment. More partners mean a lower rate. */
    private void weigh(Sites learners, int k, Sites partners, boolean exact) {
        int count = 0;
        float gate = 0;
        for (int step : steps) {
            for (int p = partners.first[learners.cells[k] + step]; p != Sites.END; p = partners.next[p]) {
                if (partners.agreement[p] == 0 && (!exact || partners.matches[p] == learners.matches[k])) {
                    candidates[count++] = p;
                    gate = partners.pools[p] != F2.NONE && partners.shares[p] > gate ? partners.shares[p] : gate;
                }
            }
        }
        if (gate * learners.shares[k] >= FAINTEST_BID && !f2.isGiven(learners.places[k])) {
            float rate = learners.shares[k] * rate(count, exact);
            int unit = learners.units[k];
            learners.pools[k] = synapses.weaken(unit, learners.places[k], f2.owner(unit), rate * gate);
            takeBids(learners, k, partners, count, rate);
        }
    }

    private float rate(int partners, boolean exact) {
        float shared = Math.min(wary, alpha / partners);
        return !exact ? shared : partners == 1 ? alpha : TIED * shared;
    }

    private void takeBids(Sites learners, int k, Sites partners, int count, float rate) {
        for (int c = 0; c < count; c++) {
            int bidder = partners.pools[candidates[c]];
            float share = partners.shares[candidates[c]];
            if (bidder != F2.NONE && bidder != learners.pools[k]) {
                learners.pools[k] =
                        synapses.bid(learners.units[k], learners.places[k], learners.pools[k], bidder, rate * share);
            }
        }
        // If the unit has just joined a partner's pool, the two now agree, and that partner bids for no one else.
        for (int c = 0; c < count && learners.pools[k] != F2.NONE; c++) {
            if (partners.pools[candidates[c]] == learners.pools[k]) {
                learners.agreement[k] = partners.shares[candidates[c]] * learners.shares[k];
                partners.agreement[candidates[c]] = learners.agreement[k];
            }
        }
    }
}
