package org.tessera.search;

import org.tessera.core.Region;

/** Where some active F1 units lie: how many they are, their centre and their bounds. */
public final class Spread {
    private int units;
    private long sumX;
    private long sumY;
    private int left = Integer.MAX_VALUE;
    private int top = Integer.MAX_VALUE;
    private int right;
    private int bottom;

    /** Counts a unit at a position. */
    public void add(int x, int y) {
        units++;
        sumX += x;
        sumY += y;
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x);
        bottom = Math.max(bottom, y);
    }

    /** How many there are. */
    public int units() {
        return units;
    }

    double centreX() {
        return (double) sumX / units;
    }

    double centreY() {
        return (double) sumY / units;
    }

    /** The smallest region that holds them. There must be at least one. */
    public Region bounds() {
        return new Region(left, top, right - left + 1, bottom - top + 1);
    }
}
