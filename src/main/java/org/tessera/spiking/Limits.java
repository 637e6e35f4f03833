package org.tessera.spiking;

import org.tessera.core.Interval;

/** The values that each kind of quantity may take. They are wide enough for any cell, but catch a wrong unit. */
public final class Limits {
    /** A potential, in mV. */
    public static final String MV = "[-200, 200]";

    /** A time constant, in ms. */
    public static final String TAU_MS = "[0.01, 1e6]";

    /** A duration, in ms. */
    public static final String MS = "[0, 1e9]";

    /** A conductance, in nS. */
    public static final String NS = "[0, 1e6]";

    /** A current, in pA. */
    public static final String PA = "[-1e6, 1e6]";

    static final Interval POTENTIAL = Interval.of(MV);
    static final Interval DURATION = Interval.of(MS);
    static final Interval CONDUCTANCE = Interval.of(NS);
    static final Interval CURRENT = Interval.of(PA);
    static final Interval SHARE = Interval.of("[0, 1]");

    private Limits() {}
}
