package org.tessera.spiking;

/**
 * Each cell's fading memory of its own spikes. All fade at one rate, so they are stored as they would have stood at a
 * common origin, and a step in which nothing spikes costs nothing.
 */
final class SpikeTraces {
    /** A trace below this counts as gone, so that learning visits only the cells that spiked lately. */
    private static final float NEGLIGIBLE = 1e-6f;

    private final double stepsPerTau;
    private final float jump;
    private final float[] atOrigin;
    private final int[] live;
    private int liveCount;
    private int origin;
    private int now;
    private float fade = 1;

    SpikeTraces(int cells, double tauMs, double jump, Clock clock) {
        clock.requireResolves("an STDP time constant", tauMs);
        stepsPerTau = tauMs / clock.stepMs();
        this.jump = (float) jump;
        atOrigin = new float[cells];
        live = new int[cells];
    }

    /** Lets the traces fade until this step. */
    void advanceTo(int step) {
        if (step != now) {
            now = step;
            fade = (float) StrictMath.exp((origin - step) / stepsPerTau);
            if (step - origin > stepsPerTau) {
                moveOrigin();
            }
        }
    }

    float get(int cell) {
        return atOrigin[cell] * fade;
    }

    void spike(int cell) {
        if (atOrigin[cell] == 0 && jump > 0) {
            live[liveCount++] = cell;
        }
        atOrigin[cell] += jump * (1 - get(cell)) / fade;
    }

    /** How many cells have a trace. */
    int liveCount() {
        return liveCount;
    }

    int liveCell(int position) {
        return live[position];
    }

    void clear() {
        fade = 0;
        now = 0;
        moveOrigin();
    }

    private void moveOrigin() {
        int kept = 0;
        for (int k = 0; k < liveCount; k++) {
            int cell = live[k];
            float trace = get(cell);
            atOrigin[cell] = trace < NEGLIGIBLE ? 0 : trace;
            if (atOrigin[cell] > 0) {
                live[kept++] = cell;
            }
        }
        liveCount = kept;
        origin = now;
        fade = 1;
    }
}
