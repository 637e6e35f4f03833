package org.tessera.stimulus;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.tessera.core.Seed;
import org.tessera.core.Size;

/**
 * Pictures of grey discs that have fallen on one another. With radii of density {@code 1/r³} they look alike at every
 * scale, and have edges and occlusions as natural images do.
 */
public final class DeadLeaves {
    private static final double SMALLEST_RADIUS = 2;
    private static final double LARGEST_RADIUS = 100;

    /** How many leaves cover a pixel, on average. A share {@code exp(-DEPTH)} of the pixels stays uncovered. */
    private static final int DEPTH = 8;

    /** A camera's noise, without which the inside of a leaf would be flatter than anything in a photograph. */
    private static final double NOISE = 1 / 255.0;

    private DeadLeaves() {}

    public static Picture draw(Size size, Seed seed) {
        SplittableRandom random = seed.random();
        float[] greys = new float[size.area()];
        Arrays.fill(greys, 0.5f);
        // Leaves fall beyond the edges too, so that the picture is the same all over.
        double width = size.width() + 2 * LARGEST_RADIUS;
        double height = size.height() + 2 * LARGEST_RADIUS;
        double fallen = 0;
        while (fallen < DEPTH * width * height) {
            double radius = 1
                    / Math.sqrt(random.nextDouble(
                            1 / (LARGEST_RADIUS * LARGEST_RADIUS), 1 / (SMALLEST_RADIUS * SMALLEST_RADIUS)));
            double x = random.nextDouble(width) - LARGEST_RADIUS;
            double y = random.nextDouble(height) - LARGEST_RADIUS;
            new Leaf(x, y, radius, random.nextDouble(0.1, 0.9)).fallOn(greys, size);
            fallen += Math.PI * radius * radius;
        }
        for (int k = 0; k < greys.length; k++) {
            greys[k] += (float) random.nextDouble(-NOISE, NOISE);
        }
        return new Picture(size, greys);
    }

    private record Leaf(double x, double y, double radius, double grey) {
        void fallOn(float[] greys, Size size) {
            int right = (int) Math.min(size.width() - 1, x + radius + 1);
            int bottom = (int) Math.min(size.height() - 1, y + radius + 1);
            for (int row = (int) Math.max(0, y - radius); row <= bottom; row++) {
                for (int column = (int) Math.max(0, x - radius); column <= right; column++) {
                    double distance = Math.sqrt((column - x) * (column - x) + (row - y) * (row - y));
                    double cover = Math.max(0, Math.min(1, radius + 0.5 - distance));
                    int pixel = row * size.width() + column;
                    greys[pixel] += (float) (cover * (grey - greys[pixel]));
                }
            }
        }
    }
}
