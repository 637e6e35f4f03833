package org.tessera.core;

import static org.tessera.core.InputException.require;

/** A width and a height, in positions. */
public record Size(int width, int height) {
    /** The longest side of any retina or stimulus. */
    public static final int MAX_SIDE = 16_384;

    public Size {
        require(
                Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_SIDE,
                "a width and a height must be from 1 to %d, not %dx%d",
                MAX_SIDE,
                width,
                height);
    }

    public int area() {
        return width * height;
    }

    /** The larger of the width and the height. */
    public int longerSide() {
        return Math.max(width, height);
    }

    /** To the nearest whole size, and at least 1x1. */
    public Size scaled(double across, double down) {
        return new Size((int) Math.max(1, Math.round(width * across)), (int) Math.max(1, Math.round(height * down)));
    }

    /** The smallest size that holds both this and the other. */
    public Size union(Size other) {
        return new Size(Math.max(width, other.width), Math.max(height, other.height));
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
