package org.tessera.io;

import java.util.Arrays;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;

/**
 * Resizes a frame so that each new pixel is the mean of the area that it covers. Lengths are measured in units of 1 /
 * (old side × new side). That makes every weight a whole number, so a uniform area keeps its exact grey.
 */
final class AreaAverage {
    private AreaAverage() {}

    static Picture of(Size from, RawFrame.Scanlines rows, Size to) {
        float[] greys = new float[to.area()];
        float[] row = new float[from.width()];
        double[] sums = new double[from.width()];
        int held = -1;
        for (int y = 0; y < to.height(); y++) {
            Arrays.fill(sums, 0);
            int top = y * from.height();
            int bottom = top + from.height();
            for (int old = top / to.height(); old * to.height() < bottom; old++) {
                if (old != held) {
                    rows.read(old, row);
                    held = old;
                }
                add(row, overlap(top, bottom, old, to.height()), sums);
            }
            narrow(sums, from.area(), greys, y, to.width());
        }
        return new Picture(to, greys);
    }

    private static void add(float[] row, double weight, double[] sums) {
        for (int x = 0; x < sums.length; x++) {
            sums[x] += weight * row[x];
        }
    }

    private static void narrow(double[] sums, int totalWeight, float[] greys, int y, int width) {
        for (int x = 0; x < width; x++) {
            int left = x * sums.length;
            int right = left + sums.length;
            double sum = 0;
            for (int old = left / width; old * width < right; old++) {
                sum += overlap(left, right, old, width) * sums[old];
            }
            greys[y * width + x] = (float) (sum / totalWeight);
        }
    }

    private static int overlap(int start, int end, int old, int parts) {
        return Math.min(end, (old + 1) * parts) - Math.max(start, old * parts);
    }
}
