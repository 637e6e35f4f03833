package org.tessera.stimulus;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;

/** Resizes, rotates, distorts, cuts and pastes pictures. */
public final class Warp {
    // The largest distortions, which are about as large as the differences between people's handwriting.
    private static final double SLANT = 0.22;
    private static final double STRETCH = 0.15;
    private static final double BEND = 0.21;

    /** Where in the old picture a pixel of the new one comes from, along one axis. */
    @FunctionalInterface
    private interface Lookup {
        double of(double x, double y);
    }

    private Warp() {}

    /** Shrinks a picture by a whole factor. Each new pixel is the mean of those that it covers. */
    public static Picture shrunk(Picture picture, int factor) {
        Size from = picture.size();
        Size size = new Size((from.width() + factor - 1) / factor, (from.height() + factor - 1) / factor);
        float[] sums = new float[size.area()];
        int[] counts = new int[size.area()];
        for (int y = 0; y < from.height(); y++) {
            for (int x = 0; x < from.width(); x++) {
                int pixel = y / factor * size.width() + x / factor;
                sums[pixel] += picture.grey(x, y);
                counts[pixel]++;
            }
        }
        IntStream.range(0, sums.length).forEach(pixel -> sums[pixel] /= counts[pixel]);
        return new Picture(size, sums);
    }

    /** Stretches a picture to a size. Where it shrinks, pixels are averaged. */
    public static Picture resized(Picture picture, Size size) {
        return size.equals(picture.size()) ? picture : resized(picture, size, Region.of(size));
    }

    /** Computes only a part of the stretched picture. Beyond the picture's edges, the edge pixels are repeated. */
    public static Picture resized(Picture picture, Size size, Region part) {
        Size from = picture.size();
        List<Tent> across = Tent.each(from.width(), size.width(), part.x(), part.width());
        List<Tent> down = Tent.each(from.height(), size.height(), part.y(), part.height());
        int top = down.get(0).first;
        float[][] rows = new float[down.get(down.size() - 1).end() - top][part.width()];
        for (int y = 0; y < rows.length; y++) {
            int row = top + y;
            for (int x = 0; x < part.width(); x++) {
                rows[y][x] = across.get(x).mean(old -> picture.grey(old, row));
            }
        }
        float[] grey = new float[part.size().area()];
        for (int pixel = 0; pixel < grey.length; pixel++) {
            int column = pixel % part.width();
            grey[pixel] = down.get(pixel / part.width()).mean(old -> rows[old - top][column]);
        }
        return new Picture(part.size(), grey);
    }

    /** A triangular filter along one axis. Its radius is one old pixel or one new pixel, whichever is larger. */
    private static final class Tent {
        private final int first;
        private final double[] weights;
        private final double total;

        Tent(int from, int to, int index) {
            double radius = Math.max(1, (double) from / to);
            double centre = (index + 0.5) * from / to - 0.5;
            first = Math.max(0, (int) Math.ceil(centre - radius));
            weights = IntStream.rangeClosed(first, Math.min(from - 1, (int) (centre + radius)))
                    .mapToDouble(old -> radius - Math.abs(old - centre))
                    .toArray();
            total = Arrays.stream(weights).sum();
        }

        static List<Tent> each(int from, int to, int start, int count) {
            return IntStream.range(start, start + count)
                    .mapToObj(index -> new Tent(from, to, Math.max(0, Math.min(to - 1, index))))
                    .toList();
        }

        int end() {
            return first + weights.length;
        }

        float mean(IntToDoubleFunction old) {
            double sum = 0;
            for (int k = 0; k < weights.length; k++) {
                sum += weights[k] * old.applyAsDouble(first + k);
            }
            return (float) (sum / total);
        }
    }

    /** Magnifies a picture about its centre, in a frame of the same size. */
    static Picture zoomed(Picture picture, double across, double down) {
        double centreX = (picture.size().width() - 1) / 2.0;
        double centreY = (picture.size().height() - 1) / 2.0;
        return resample(
                picture,
                picture.size(),
                (x, y) -> centreX + (x - centreX) / across,
                (x, y) -> centreY + (y - centreY) / down);
    }

    /** One picture laid over another, with its corner at a position. It fades in over some pixels from its edges. */
    public static Picture pasted(Picture over, Position at, int fade, Picture under) {
        Size size = under.size();
        float[] grey = under.greys();
        for (int y = Math.max(0, at.y());
                y < Math.min(size.height(), at.y() + over.size().height());
                y++) {
            for (int x = Math.max(0, at.x());
                    x < Math.min(size.width(), at.x() + over.size().width());
                    x++) {
                int column = x - at.x();
                int row = y - at.y();
                int inside = Math.min(
                        Math.min(column, over.size().width() - 1 - column),
                        Math.min(row, over.size().height() - 1 - row));
                float level = over.grey(column, row);
                grey[y * size.width() + x] =
                        inside >= fade ? level : between(under.grey(x, y), level, (inside + 1f) / (fade + 1));
            }
        }
        return new Picture(size, grey);
    }

    /** A picture laid on a plain ground of this size and grey, with its corner at a position. */
    static Picture onGround(Picture picture, Position at, Size size, float grey) {
        float[] ground = new float[size.area()];
        Arrays.fill(ground, grey);
        return pasted(picture, at, 0, new Picture(size, ground));
    }

    /** The part of a picture inside a region. */
    public static Picture cut(Picture picture, Region region) {
        Size size = new Size(region.width(), region.height());
        return resample(picture, size, (x, y) -> x + region.x(), (x, y) -> y + region.y());
    }

    /** One of the eight ways to turn and mirror a picture, numbered from 0, which leaves it as it is. */
    public static Picture turned(Picture picture, int way) {
        int width = picture.size().width();
        int height = picture.size().height();
        boolean transposed = (way & 4) != 0;
        Lookup across = (x, y) -> transposed ? y : x;
        Lookup down = (x, y) -> transposed ? x : y;
        return resample(
                picture,
                transposed ? new Size(/* width= */ height, /* height= */ width) : picture.size(),
                (x, y) -> (way & 1) == 0 ? across.of(x, y) : width - 1 - across.of(x, y),
                (x, y) -> (way & 2) == 0 ? down.of(x, y) : height - 1 - down.of(x, y));
    }

    /** Rotates a picture about its centre, in a frame of the same size. */
    public static Picture rotated(Picture picture, double degrees) {
        double cos = StrictMath.cos(Math.toRadians(degrees));
        double sin = StrictMath.sin(Math.toRadians(degrees));
        double centreX = (picture.size().width() - 1) / 2.0;
        double centreY = (picture.size().height() - 1) / 2.0;
        return resample(
                picture,
                picture.size(),
                (x, y) -> centreX + cos * (x - centreX) - sin * (y - centreY),
                (x, y) -> centreY + sin * (x - centreX) + cos * (y - centreY));
    }

    /** Slants, stretches and bends a picture at random. An amount of 1 is like a change of handwriting. */
    public static Picture distorted(Picture picture, double amount, Seed seed) {
        SplittableRandom random = seed.random();
        double halfWidth = Math.max(0.5, (picture.size().width() - 1) / 2.0);
        double halfHeight = Math.max(0.5, (picture.size().height() - 1) / 2.0);
        Lookup across = distortion(random, amount);
        Lookup down = distortion(random, amount);
        return resample(
                picture,
                picture.size(),
                (x, y) -> halfWidth * (1 + across.of(x / halfWidth - 1, y / halfHeight - 1)),
                (x, y) -> halfHeight * (1 + down.of(y / halfHeight - 1, x / halfWidth - 1)));
    }

    /** A random quadratic that is near its first argument, for arguments from -1 to 1. */
    private static Lookup distortion(SplittableRandom random, double amount) {
        double stretch = 1 + amount * random.nextDouble(-STRETCH, STRETCH);
        double slant = amount * random.nextDouble(-SLANT, SLANT);
        double[] bends =
                random.doubles(3, -BEND, BEND).map(bend -> amount * bend).toArray();
        return (u, v) -> stretch * u + slant * v + bends[0] * u * u + bends[1] * u * v + bends[2] * v * v;
    }

    /** Resamples by bilinear interpolation. Beyond the picture's edges, the edge pixels are repeated. */
    private static Picture resample(Picture picture, Size size, Lookup across, Lookup down) {
        int right = picture.size().width() - 1;
        int bottom = picture.size().height() - 1;
        float[] grey = new float[size.area()];
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                float column = (float) Math.max(0, Math.min(right, across.of(x, y)));
                float row = (float) Math.max(0, Math.min(bottom, down.of(x, y)));
                int left = (int) column;
                int top = (int) row;
                int nextColumn = Math.min(right, left + 1);
                int nextRow = Math.min(bottom, top + 1);
                float upper = between(picture.grey(left, top), picture.grey(nextColumn, top), column - left);
                float lower = between(picture.grey(left, nextRow), picture.grey(nextColumn, nextRow), column - left);
                grey[y * size.width() + x] = between(upper, lower, row - top);
            }
        }
        return new Picture(size, grey);
    }

    private static float between(float from, float to, float share) {
        return from + (to - from) * share;
    }
}
