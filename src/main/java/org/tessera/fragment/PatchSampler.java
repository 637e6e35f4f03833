package org.tessera.fragment;

import java.util.Arrays;
import org.tessera.fragment.Fragments.Patches;
import org.tessera.stimulus.Picture;

/** Cuts patches out of one picture, at the sites where it stands out from its background. */
final class PatchSampler {
    private final Patches patches;
    private final int width;
    private final int margin;
    private final int stride;
    private final Smoothed smoothed;
    private final int[] sites;

    PatchSampler(Picture picture, Patches patches) {
        this.patches = patches;
        width = picture.size().width();
        margin = Smoothed.margin(patches.samples(), patches.spacing());
        stride = width + 2 * margin;
        float[] ink = ink(picture);
        smoothed = new Smoothed(ink, width, patches.samples(), patches.spacing());
        sites = sites(ink, picture.size().area());
    }

    int count() {
        return sites.length;
    }

    int x(int site) {
        return sites[site] % width;
    }

    int y(int site) {
        return sites[site] / width;
    }

    /** Writes a site's patch with mean 0 and length 1, so that a dot product is a correlation. A flat one is all 0. */
    void cut(int site, float[] into, int offset) {
        smoothed.cut(x(site), y(site), 0, into, offset);
    }

    /** Each pixel's difference from the background, scaled so that the largest is ±1, inside a margin of zeros. */
    private float[] ink(Picture picture) {
        float[] grey = picture.greys();
        float background = picture.background();
        float furthest = 0;
        for (float level : grey) {
            furthest = Math.max(furthest, Math.abs(level - background));
        }
        float[] ink = new float[stride * (picture.size().height() + 2 * margin)];
        for (int pixel = 0; furthest > 0 && pixel < grey.length; pixel++) {
            ink[padded(pixel)] = (grey[pixel] - background) / furthest;
        }
        return ink;
    }

    private int[] sites(float[] ink, int pixels) {
        int[] found = new int[pixels];
        int count = 0;
        for (int pixel = 0; pixel < pixels; pixel++) {
            if (Math.abs(ink[padded(pixel)]) > patches.threshold()) {
                found[count++] = pixel;
            }
        }
        return Arrays.copyOf(found, count);
    }

    private int padded(int pixel) {
        return (pixel / width + margin) * stride + pixel % width + margin;
    }
}
