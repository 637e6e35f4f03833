package org.tessera.core;

import java.util.Arrays;

/** Winner-take-all, which every layer uses. */
public final class Winner {
    private Winner() {}

    /** The index of the largest response; of the first, if several tie. */
    public static int of(float[] responses) {
        int best = 0;
        float highest = responses[0];
        for (int k = 1; k < responses.length; k++) {
            if (responses[k] > highest) {
                highest = responses[k];
                best = k;
            }
        }
        return best;
    }

    /** The indexes of the {@code most} largest responses, largest first. Only those above 0 count. */
    public static int[] several(float[] responses, int most) {
        int[] best = new int[most];
        int found = 0;
        float toBeat = 0;
        for (int k = 0; k < responses.length; k++) {
            if (responses[k] > toBeat) {
                int rank = found < most ? found++ : most - 1;
                for (; rank > 0 && responses[best[rank - 1]] < responses[k]; rank--) {
                    best[rank] = best[rank - 1];
                }
                best[rank] = k;
                toBeat = found < most ? 0 : responses[best[most - 1]];
            }
        }
        return found == most ? best : Arrays.copyOf(best, found);
    }
}
