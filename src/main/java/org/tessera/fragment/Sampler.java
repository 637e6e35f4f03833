package org.tessera.fragment;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.tessera.core.Position;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;

/** Cuts squares of samples out of one picture, which is blurred to suit their spacing. */
final class Sampler {
    /** About a camera's noise, in grey levels. Without it a blank wall would match things as well as anything does. */
    private static final float NOISE = 0.01f;

    /** A square is worth keeping if its contrast is three times the noise, which gives it this length. */
    private static final float WORTHWHILE = 0.95f;

    /** A square with less variation than this has only rounding error. */
    private static final float FLAT = 1e-6f;

    private static final int ATTEMPTS = 200;

    /** Of this many places, the one with most contrast is taken, so that few fragments are mostly background. */
    private static final int RIVALS = 2;

    /** Writes one row of pixels, with a margin at each end, into an array of zeros. It may be beyond the picture. */
    @FunctionalInterface
    private interface Light {
        void fill(int margin, int y, float[] into, int start);
    }

    private final Size size;
    private final int samples;
    private final int spacing;
    private final int margin;
    private final int stride;
    private final float[] sums;
    private final float noise;
    private final IntPredicate isSite;

    private Sampler(Size size, int samples, int spacing, Light light, float noise, IntPredicate isSite) {
        this.size = size;
        this.samples = samples;
        this.spacing = spacing;
        this.noise = noise;
        this.isSite = isSite;
        margin = samples / 2 * spacing + spacing - 1;
        stride = size.width() + 2 * margin;
        sums = new float[stride * (size.height() + 2 * margin)];
        for (int y = -margin; y < size.height() + margin; y++) {
            light.fill(margin, y, sums, (y + margin) * stride);
        }
        if (spacing > 1) {
            float[] across = new float[sums.length];
            float[] scratch = new float[sums.length];
            addNeighbours(sums, 1, across, scratch);
            Arrays.fill(sums, 0);
            addNeighbours(across, stride, sums, scratch);
        }
    }

    /** For a figure on a plain ground. Its sites are the pixels that differ from the ground by a share of the most. */
    static Sampler ofInk(Picture picture, int samples, int spacing, double threshold, boolean polarity) {
        float[] ink = picture.greys();
        float ground = picture.background();
        float boldest = 0;
        for (float grey : ink) {
            if (Math.abs(grey - ground) > boldest) {
                boldest = Math.abs(grey - ground);
            }
        }
        for (int pixel = 0; pixel < ink.length; pixel++) {
            float signed = boldest == 0 ? 0 : (ink[pixel] - ground) / boldest;
            ink[pixel] = polarity ? signed : Math.abs(signed);
        }
        int width = picture.size().width();
        int height = picture.size().height();
        Light light = (margin, y, into, start) -> {
            if (y >= 0 && y < height) {
                System.arraycopy(ink, y * width, into, start + margin, width);
            }
        };
        return new Sampler(picture.size(), samples, spacing, light, 0, pixel -> Math.abs(ink[pixel]) > threshold);
    }

    /** For a photograph, which goes on beyond its edges as it ended. Its sites are a step apart. */
    static Sampler ofGrid(Picture picture, int samples, int spacing, int step) {
        int width = picture.size().width();
        int height = picture.size().height();
        Light light = (margin, y, into, start) -> {
            int row = Math.max(0, Math.min(height - 1, y));
            for (int x = -margin; x < width + margin; x++) {
                into[start + margin + x] = picture.grey(Math.max(0, Math.min(width - 1, x)), row);
            }
        };
        IntPredicate isSite = pixel -> pixel % width % step == 0 && pixel / width % step == 0;
        return new Sampler(picture.size(), samples, spacing, light, NOISE, isSite);
    }

    /** The pixels, numbered row by row, at which fragments are matched. */
    int[] sites() {
        int[] sites = new int[size.area()];
        int count = 0;
        for (int pixel = 0; pixel < sites.length; pixel++) {
            sites[count] = pixel;
            count += isSite.test(pixel) ? 1 : 0;
        }
        return Arrays.copyOf(sites, count);
    }

    /** Writes the samples round a pixel, and gives their length as a vector, which bounds any correlation. */
    float see(int x, int y, float[] into) {
        return write(x, y, noise, into);
    }

    /** The square round a place, with mean 0 and length 1. A flat one is all 0. */
    float[] cut(Position at) {
        float[] weights = new float[samples * samples];
        write(at.x(), at.y(), 0, weights);
        return weights;
    }

    /** A fragment that was cut from a figure's ground, or from a blank wall, would be of no use. */
    boolean isWorthCutting(Position at) {
        return (noise > 0 || isSite.test(at.y() * size.width() + at.x())) && contrast(at) >= WORTHWHILE;
    }

    /** A random place that is worth cutting. In a photograph, the square is as nearly inside it as may be. */
    Optional<Position> any(SplittableRandom random) {
        int inset = noise > 0 ? samples * spacing / 2 : 0;
        int across = Math.min(inset, (size.width() - 1) / 2);
        int down = Math.min(inset, (size.height() - 1) / 2);
        return Stream.generate(() -> new Position(
                        random.nextInt(across, size.width() - across), random.nextInt(down, size.height() - down)))
                .limit(ATTEMPTS)
                .filter(this::isWorthCutting)
                .limit(RIVALS)
                .max(Comparator.comparingDouble(this::contrast));
    }

    private float contrast(Position at) {
        return see(at.x(), at.y(), new float[samples * samples]);
    }

    /** The given contrast is added to the square's own before dividing by it, so that faint squares match weakly. */
    private float write(int x, int y, float contrast, float[] into) {
        int corner = (y + margin) * stride + x + margin - samples / 2 * spacing * (stride + 1);
        int end = 0;
        float sum = 0;
        for (int row = 0; row < samples; row++) {
            for (int column = 0; column < samples; column++) {
                float sample = sums[corner + (row * stride + column) * spacing];
                into[end++] = sample;
                sum += sample;
            }
        }
        float mean = sum / end;
        float squares = 0;
        for (int k = 0; k < end; k++) {
            into[k] -= mean;
            squares += into[k] * into[k];
        }
        float added = contrast * samples * (2 * spacing - 1) * (2 * spacing - 1);
        float scale = squares < FLAT ? 0 : 1 / (float) Math.sqrt(squares + added * added);
        for (int k = 0; k < end; k++) {
            into[k] = PatchMatcher.rounded(into[k] * scale);
        }
        return (float) Math.sqrt(squares) * scale;
    }

    /** Adds up each value and its neighbours along one axis, up to the next sample on either side. */
    private void addNeighbours(float[] values, int step, float[] totals, float[] shifted) {
        int edge = (spacing - 1) * step;
        for (int from = 0; from <= 2 * edge; from += step) {
            // Java uses vector instructions only where both arrays have the same index, so the values are moved first.
            System.arraycopy(values, from, shifted, edge, values.length - 2 * edge);
            for (int k = edge; k < totals.length - edge; k++) {
                totals[k] += shifted[k];
            }
        }
    }
}
