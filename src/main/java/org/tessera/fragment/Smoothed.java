package org.tessera.fragment;

/** A picture inside a margin, blurred to suit patches whose samples are some pixels apart. */
final class Smoothed {
    /** A patch with less variation than this has only rounding error. */
    private static final float FLAT = 1e-6f;

    private final int samples;
    private final int spacing;
    private final int margin;
    private final int stride;
    private final float[] sums;

    /** From rows of pixels that have a {@link #margin} all round. */
    Smoothed(float[] padded, int width, int samples, int spacing) {
        this.samples = samples;
        this.spacing = spacing;
        margin = margin(samples, spacing);
        stride = width + 2 * margin;
        sums = boxSums(boxSums(padded, spacing - 1, 1), spacing - 1, stride);
    }

    static int margin(int samples, int spacing) {
        return samples / 2 * spacing + spacing - 1;
    }

    /**
     * Writes the patch round a pixel with mean 0 and length at most 1, so that a dot product is a correlation.
     *
     * @param noise a contrast that is added to the patch's own before it is scaled, so that faint ones stay short
     * @return its length: 1 if there is no noise, unless it is flat and so all 0
     */
    float cut(int x, int y, float noise, float[] into, int offset) {
        int corner = (y + margin) * stride + x + margin - samples / 2 * spacing * (stride + 1);
        int end = offset;
        float sum = 0;
        for (int row = 0; row < samples; row++) {
            for (int column = 0; column < samples; column++) {
                float sample = sums[corner + (row * stride + column) * spacing];
                into[end++] = sample;
                sum += sample;
            }
        }
        float mean = sum / (samples * samples);
        float squares = 0;
        for (int k = offset; k < end; k++) {
            into[k] -= mean;
            squares += into[k] * into[k];
        }
        float added = noise * samples * (2 * spacing - 1) * (2 * spacing - 1);
        float scale = squares < FLAT ? 0 : 1 / (float) Math.sqrt(squares + added * added);
        for (int k = offset; k < end; k++) {
            into[k] = scale == 0 ? 0 : PatchMatcher.rounded(into[k] * scale);
        }
        return (float) Math.sqrt(squares) * scale;
    }

    /** The sum of each value with its neighbours, up to a radius, along one axis. */
    private static float[] boxSums(float[] values, int radius, int step) {
        float[] sums = new float[values.length];
        for (int shift = -radius * step; shift <= radius * step; shift += step) {
            for (int k = radius * step; k < values.length - radius * step; k++) {
                sums[k] += values[k + shift];
            }
        }
        return sums;
    }
}
