package org.tessera.stimulus;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Queue;
import java.util.stream.IntStream;

/** Local gain control: each figure in a scene is given the contrast of the boldest, as it would have if shown alone. */
public final class Contrast {
    /** A figure spreads over the pixels that have this share of its greatest contrast. */
    private static final float FAINTEST_PART = 0.2f;

    /** A figure also includes everything within this many pixels, which keeps its soft edge and bridges small gaps. */
    private static final int FRINGE = 2;

    /** A figure must stand out by this many times the ground's median deviation, which is 5 SDs of Gaussian noise. */
    private static final float ABOVE_NOISE = 7.5f;

    /** Contrast below this, a few grey levels out of 255, is taken for rounding error. */
    private static final float FAINTEST_FIGURE = 0.02f;

    private Contrast() {}

    public static Picture evened(Picture scene) {
        float ground = scene.background();
        float[] grey = scene.greys();
        float[] contrast = new float[grey.length];
        IntStream.range(0, grey.length).forEach(pixel -> contrast[pixel] = Math.abs(grey[pixel] - ground));
        float[] sorted = contrast.clone();
        Arrays.sort(sorted);
        float boldest = sorted[sorted.length - 1];
        float least = Math.max(FAINTEST_FIGURE, ABOVE_NOISE * sorted[sorted.length / 2]);
        float[] peaks = new float[grey.length];
        IntStream.range(0, grey.length)
                .filter(pixel -> contrast[pixel] >= least)
                .boxed()
                .sorted(Comparator.comparingDouble(pixel -> -contrast[pixel]))
                .forEachOrdered(peak -> claim(peak, scene.size().width(), contrast, least / 2, peaks));
        for (int pixel = 0; pixel < grey.length; pixel++) {
            if (peaks[pixel] > 0 && peaks[pixel] < boldest) {
                grey[pixel] = ground + (grey[pixel] - ground) * boldest / peaks[pixel];
            }
        }
        return new Picture(scene.size(), grey);
    }

    /** Marks the figure round a peak with that peak's contrast, except for pixels that a bolder figure has claimed. */
    private static void claim(int peak, int width, float[] contrast, float noise, float[] peaks) {
        if (peaks[peak] > 0) {
            return;
        }
        int height = contrast.length / width;
        peaks[peak] = contrast[peak];
        Queue<Integer> front = new ArrayDeque<>();
        for (front.add(peak); !front.isEmpty(); ) {
            int from = front.remove();
            for (int y = Math.max(0, from / width - FRINGE); y <= Math.min(height - 1, from / width + FRINGE); y++) {
                for (int x = Math.max(0, from % width - FRINGE); x <= Math.min(width - 1, from % width + FRINGE); x++) {
                    int pixel = y * width + x;
                    if (peaks[pixel] == 0) {
                        peaks[pixel] = contrast[peak];
                        if (contrast[pixel] > Math.max(noise, FAINTEST_PART * contrast[peak])) {
                            front.add(pixel);
                        }
                    }
                }
            }
        }
    }
}
