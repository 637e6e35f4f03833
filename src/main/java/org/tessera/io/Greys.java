package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.util.stream.IntStream;

/** The grey and the opacity of each pixel of an image, row by row. */
final class Greys {
    private static final float NEARLY_WHITE = 0.95f;

    private final float[] greys;
    private final float[] opacities;

    private Greys(int pixels) {
        greys = new float[pixels];
        opacities = new float[pixels];
    }

    static Greys of(BufferedImage image) {
        ColorModel model = image.getColorModel();
        int space = model.getColorSpace().getType();
        // Java's own conversion keeps only 8 bits of a sample, and turns the grey 128 into 188.
        boolean direct = space == ColorSpace.TYPE_GRAY
                || (model instanceof ComponentColorModel && model.getComponentSize(0) > Byte.SIZE);
        require(
                !direct
                        || ((space == ColorSpace.TYPE_GRAY || space == ColorSpace.TYPE_RGB)
                                && model.getTransferType() <= DataBuffer.TYPE_USHORT),
                "has samples of %d bits that are not plain grey or RGB; convert it",
                model.getComponentSize(0));
        Greys all = new Greys(image.getWidth() * image.getHeight());
        float[] samples = new float[model.getNumComponents()];
        Object pixel = null;
        for (int k = 0; k < all.greys.length; k++) {
            pixel = image.getRaster().getDataElements(k % image.getWidth(), k / image.getWidth(), pixel);
            if (direct) {
                all.set(k, model.getNormalizedComponents(pixel, samples, 0), 0, samples.length);
            } else {
                int rgb = model.getRGB(pixel);
                all.greys[k] = luma(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF) / 255f;
                all.opacities[k] = (rgb >>> 24) / 255f;
            }
        }
        return all;
    }

    /** From each pixel's samples, between 0 and 1: grey or RGB, and then perhaps opacity. */
    static Greys of(float[] samples, int channels) {
        Greys all = new Greys(samples.length / channels);
        for (int k = 0; k < all.greys.length; k++) {
            all.set(k, samples, k * channels, channels);
        }
        return all;
    }

    private void set(int pixel, float[] samples, int at, int channels) {
        greys[pixel] =
                channels < ArrayShape.COLOURS ? samples[at] : luma(samples[at], samples[at + 1], samples[at + 2]);
        opacities[pixel] = channels % 2 == 0 ? samples[at + channels - 1] : 1;
    }

    /** ITU-R BT.601, with whole weights so that a grey pixel keeps its exact level. */
    static float luma(double red, double green, double blue) {
        return (float) ((299 * red + 587 * green + 114 * blue) / 1000);
    }

    /** The greys, ignoring opacity. */
    float[] opaque() {
        return greys;
    }

    /** Every pixel, with its transparent part over white, or over black if all the ink is white. */
    float[] flattened() {
        float ground =
                IntStream.range(0, greys.length).anyMatch(k -> opacities[k] > 0 && greys[k] < NEARLY_WHITE) ? 1 : 0;
        float[] flat = new float[greys.length];
        for (int k = 0; k < flat.length; k++) {
            flat[k] = greys[k] * opacities[k] + ground * (1 - opacities[k]);
        }
        return flat;
    }
}
