package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The grey and the opacity of each pixel of an image, row by row. */
final class Greys {
    private static final float NEARLY_WHITE = 0.95f;

    private final float[] greys;
    private final float[] opacities;

    private Greys(float[] greys) {
        this.greys = greys;
        opacities = new float[greys.length];
        Arrays.fill(opacities, 1);
    }

    static Greys of(BufferedImage image) {
        ColorModel model = image.getColorModel();
        if (image.getType() == BufferedImage.TYPE_BYTE_GRAY
                && model.getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
            return new Greys(new GreyRange(255).scale(samples(image)));
        }
        if (model instanceof ComponentColorModel && model.getComponentSize(0) > Byte.SIZE) {
            return deep(image);
        }
        // getRGB would apply a gamma curve to grey images, turning 128 into 188.
        boolean grey = model.getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        Greys all = new Greys(new float[image.getWidth() * image.getHeight()]);
        float[] parts = new float[model.getNumComponents()];
        Object pixel = null;
        for (int k = 0; k < all.greys.length; k++) {
            pixel = image.getRaster().getDataElements(k % image.getWidth(), k / image.getWidth(), pixel);
            all.greys[k] = grey ? model.getNormalizedComponents(pixel, parts, 0)[0] : luma(model.getRGB(pixel));
            all.opacities[k] = model.getAlpha(pixel) / 255f;
        }
        return all;
    }

    /** From each pixel's samples, between 0 and 1: grey or RGB, and then perhaps opacity. */
    static Greys of(float[] samples, int channels) {
        Greys all = new Greys(new float[samples.length / channels]);
        for (int k = 0; k < all.greys.length; k++) {
            int at = k * channels;
            all.greys[k] =
                    channels < ArrayShape.COLOURS ? samples[at] : luma(samples[at], samples[at + 1], samples[at + 2]);
            all.opacities[k] = channels % 2 == 0 ? samples[at + channels - 1] : 1;
        }
        return all;
    }

    /** Java's own conversion would keep only 8 bits of each sample. */
    private static Greys deep(BufferedImage image) {
        ColorModel model = image.getColorModel();
        int space = model.getColorSpace().getType();
        require(
                (space == ColorSpace.TYPE_GRAY || space == ColorSpace.TYPE_RGB)
                        && model.getTransferType() == DataBuffer.TYPE_USHORT,
                "has samples of %d bits that are not plain grey or RGB; convert it",
                model.getComponentSize(0));
        int channels = model.getNumComponents();
        float[] samples = new float[image.getWidth() * image.getHeight() * channels];
        Object pixel = null;
        for (int k = 0; k < samples.length / channels; k++) {
            pixel = image.getRaster().getDataElements(k % image.getWidth(), k / image.getWidth(), pixel);
            model.getNormalizedComponents(pixel, samples, k * channels);
        }
        return of(samples, channels);
    }

    private static float[] samples(BufferedImage image) {
        return image.getRaster().getSamples(0, 0, image.getWidth(), image.getHeight(), 0, (float[]) null);
    }

    /** ITU-R BT.601, with whole weights so that a grey pixel keeps its exact level. */
    static float luma(double red, double green, double blue) {
        return (float) ((299 * red + 587 * green + 114 * blue) / 1000);
    }

    private static float luma(int rgb) {
        return luma(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF) / 255f;
    }

    /** Every pixel, whatever its opacity. */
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
