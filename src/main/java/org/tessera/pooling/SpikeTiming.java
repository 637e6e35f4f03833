package org.tessera.pooling;

import static org.tessera.core.InputException.require;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@link LocalTrace} in continuous time. Its only input is F1's spikes, one by one, and it has no time step.
 *
 * <p>A pool is a cell that fires at a spike from a unit that it owns, unless it is refractory. A synapse's eligibility
 * {@code e} sums the {@link Eligibility} between a spike of its unit and each spike, earlier or later, that its pool
 * fired from a neighbouring position. When the unit's trace has run out, the synapse learns {@code Δw = α(e − w)}.
 *
 * <p>A spike is <i>explained</i> if its own pool also fired from a neighbouring position at about that time. Only
 * unexplained spikes strengthen synapses onto other pools, and a crowd of them lowers α.
 */
public final class SpikeTiming {
    /** Times are whole microseconds, so an interval is exact however late it comes. */
    public static final int US_PER_MS = 1000;

    private static final long REFRACTORY_US = 2 * US_PER_MS;
    /** The eligibility at which a pool's spike from a neighbouring position explains another spike. */
    private static final float EXPLAINING = 0.3f;
    /** With more unexplained activity than this nearby, learning slows, so that chance does not bind units. */
    private static final float CROWD = 5;

    /** A spike of an F1 unit, and of its pool if that fired. */
    private static final class Spike {
        final int unit;
        final int x;
        final int y;
        final long timeUs;
        int pool = F2.NONE;
        // Whether the same pool fired next door before this, and after it.
        boolean follows;
        boolean followed;
        // The last spike before this that the same pool fired, and the last at the same position.
        @Nullable
        Spike lastOfPool;

        @Nullable
        Spike lastHere;

        Spike(int unit, int x, int y, long timeUs) {
            this.unit = unit;
            this.x = x;
            this.y = y;
            this.timeUs = timeUs;
        }

        boolean isNextTo(Spike other) {
            return Math.max(Math.abs(x - other.x), Math.abs(y - other.y)) == 1;
        }
    }

    private final F2 f2;
    private final Synapses synapses;
    private final Eligibility trace;
    private final long spanUs;
    private final float alpha;
    private final int width;
    private final int[] steps;
    private final @Nullable Spike[] latestOfPool;
    /** The latest spike at each position of the retina, which is padded with a margin of one. */
    private final @Nullable Spike[] latestAt;
    /** F1's spikes whose traces have not run out, oldest first. */
    private final Deque<Spike> open = new ArrayDeque<>();
    /** Older spikes, which an open spike could still be paired with. */
    private final Deque<Spike> remembered = new ArrayDeque<>();

    private final List<Spike> partners = new ArrayList<>();

    private long nowUs = Long.MIN_VALUE;

    /** Plastic synapses for these pools, with a trace that peaks {@code peakMs} after a spike. */
    public SpikeTiming(F2 f2, LocalTrace rule, double peakMs) {
        require(
                f2.f1().pyramid().levels() == 1,
                "spike times cannot teach a network with several 'levels'; set training.units to rate");
        this.f2 = f2;
        synapses = new Synapses(f2, rule.threshold());
        trace = new Eligibility(peakMs);
        spanUs = trace.spanUs();
        // Any pairing could be a mistake, so one alone must never bind a unit.
        alpha = (float) Math.min(rule.alpha(), rule.threshold() / 2);
        width = f2.retina().width();
        steps = Sites.neighbours(f2.retina());
        latestOfPool = new Spike[f2.pools()];
        latestAt = new Spike[(width + 2) * (f2.retina().height() + 2)];
    }

    /** After a silence this long, all traces are gone and only the weights remain. */
    public long memoryUs() {
        return Math.max(spanUs, REFRACTORY_US);
    }

    /** An F1 unit fires. Spikes must come in the order of their times. */
    public void spike(int unit, long timeUs) {
        waitUntil(timeUs);
        int place = f2.placeOf(unit);
        Spike spike = new Spike(unit, place % width, place / width, timeUs);
        open.add(spike);
        spike.lastHere = latestAt[cell(spike)];
        latestAt[cell(spike)] = spike;
        int pool = f2.owner(unit);
        if (pool != F2.NONE) {
            Spike last = latestOfPool[pool];
            if (last == null || timeUs - last.timeUs >= REFRACTORY_US) {
                fire(pool, spike);
            }
        }
    }

    /** Lets time pass with no spike. Synapses learn from those whose traces run out. */
    public void waitUntil(long timeUs) {
        if (timeUs < nowUs) {
            throw new IllegalArgumentException("time cannot go back from " + nowUs + " to " + timeUs + " µs");
        }
        nowUs = timeUs;
        while (!open.isEmpty() && timeUs - open.element().timeUs >= spanUs) {
            learnFrom(open.element());
            remembered.add(open.remove());
        }
        while (!remembered.isEmpty() && timeUs - remembered.element().timeUs >= 2 * spanUs) {
            Spike old = remembered.remove();
            old.lastOfPool = null;
            old.lastHere = null;
        }
    }

    /** The weight of a unit's synapse on a pool, which is 0 if it has none. */
    public double weight(int unit, int pool) {
        return synapses.weight(unit, pool);
    }

    private void fire(int pool, Spike spike) {
        spike.pool = pool;
        spike.lastOfPool = latestOfPool[pool];
        latestOfPool[pool] = spike;
        for (Spike last = spike.lastOfPool; last != null && reaches(last, spike); last = last.lastOfPool) {
            if (last.isNextTo(spike) && trace.between(last.timeUs, spike.timeUs) >= EXPLAINING) {
                last.followed = true;
                spike.follows = true;
            }
        }
    }

    private void learnFrom(Spike spike) {
        int place = spike.y * width + spike.x;
        int pool = f2.owner(spike.unit);
        float own = pool == F2.NONE ? 0 : eligibility(spike, pool);
        if (own < EXPLAINING) {
            offer(spike, place, pool);
        } else {
            synapses.confirm(spike.unit, place, pool, Math.min(1, alpha * own));
        }
    }

    private float eligibility(Spike spike, int pool) {
        float sum = 0;
        for (Spike fired = latestOfPool[pool]; fired != null && reaches(fired, spike); fired = fired.lastOfPool) {
            sum += fired.isNextTo(spike) ? trace.between(fired.timeUs, spike.timeUs) : 0;
        }
        return sum;
    }

    /** Offers a spike that its own pool does not explain to the pools of its partners. */
    private void offer(Spike spike, int place, int owner) {
        if (f2.isGiven(place)) {
            return;
        }
        float rate = alpha * CROWD / Math.max(CROWD, findPartners(spike));
        int pool = synapses.weaken(spike.unit, place, owner, rate);
        for (Spike fired : partners) {
            if (fired.pool != pool) {
                float gain = rate * trace.between(fired.timeUs, spike.timeUs);
                pool = synapses.bid(spike.unit, place, pool, fired.pool, gain);
            }
        }
    }

    /** Sums the traces of the unexplained neighbouring spikes, and lists as partners those that fired a pool. */
    private float findPartners(Spike spike) {
        partners.clear();
        float crowd = 0;
        for (int step : steps) {
            for (Spike near = latestAt[cell(spike) + step];
                    near != null && reaches(near, spike);
                    near = near.lastHere) {
                if (near.timeUs > spike.timeUs ? near.follows : near.followed) {
                    continue;
                }
                crowd += trace.between(near.timeUs, spike.timeUs);
                if (near.pool != F2.NONE) {
                    partners.add(near);
                }
            }
        }
        return crowd;
    }

    /** Whether a partner is recent enough to pair with a spike. Any that would be too late have yet to arrive. */
    private boolean reaches(Spike partner, Spike spike) {
        return spike.timeUs - partner.timeUs < spanUs;
    }

    private int cell(Spike spike) {
        return (spike.y + 1) * (width + 2) + spike.x + 1;
    }
}
