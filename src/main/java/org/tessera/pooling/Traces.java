package org.tessera.pooling;

import java.util.Arrays;
import org.tessera.fragment.Frame;

/**
 * What the pools remember within a sweep, for the {@link Contiguity} rule: where and when each last saw its fragment.
 * A pool follows one instance of it. With a trace for every instance, a common fragment's pool would bid so often that
 * it won other fragments' units by chance.
 */
final class Traces {
    private static final int NEVER = -1;

    private final int span;
    private final int[] xs;
    private final int[] ys;
    private final int[] times;
    private final int[] live;
    private int liveCount;

    /** Traces that last this many frames at the most. */
    Traces(int pools, int span) {
        this.span = span;
        xs = new int[pools];
        ys = new int[pools];
        times = new int[pools];
        live = new int[pools];
        Arrays.fill(times, NEVER);
    }

    void clear() {
        while (liveCount > 0) {
            times[live[--liveCount]] = NEVER;
        }
    }

    /** Takes in the next frame. A trace moves on to a unit of its pool that is as far off as the image has moved. */
    void advance(Frame now, Owners owners, int time, Motion motion) {
        for (int n = 0; n < owners.boundCount(); n++) {
            int k = owners.bound(n);
            int pool = owners.of(k);
            int then = times[pool];
            if (then == NEVER) {
                live[liveCount++] = pool;
            } else if (time - then <= span) {
                int dx = now.x(k) - xs[pool];
                int dy = now.y(k) - ys[pool];
                if (dx * dx + dy * dy != motion.squaredDistanceSince(then)) {
                    continue;
                }
            }
            xs[pool] = now.x(k);
            ys[pool] = now.y(k);
            times[pool] = time;
        }
    }

    /** Draws the ring of each pool that has lost its fragment, and says whether there was any. */
    boolean search(int time, Motion motion, Rings rings) {
        rings.clear();
        boolean any = false;
        for (int k = 0; k < liveCount; k++) {
            int pool = live[k];
            int age = time - times[pool];
            if (age > 0 && age <= span) {
                rings.add(pool, xs[pool], ys[pool], motion.squaredDistanceSince(times[pool]));
                any = true;
            }
        }
        return any;
    }

    /** The frame of the sweep in which a pool last saw its fragment. */
    int time(int pool) {
        return times[pool];
    }
}
