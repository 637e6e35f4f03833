package org.tessera.motion;

/** A number for each pixel of an image, with the few operations that optic flow needs. Edges go on as they ended. */
final class Plane {
    final int width;
    final int height;
    final float[] values;

    Plane(int width, int height) {
        this(width, height, new float[width * height]);
    }

    Plane(int width, int height, float[] values) {
        this.width = width;
        this.height = height;
        this.values = values;
    }

    /** By bilinear interpolation. */
    float at(float x, float y) {
        float column = x < 0 ? 0 : x > width - 1 ? width - 1 : x;
        float row = y < 0 ? 0 : y > height - 1 ? height - 1 : y;
        int left = (int) column;
        int top = (int) row;
        int corner = top * width + left;
        int right = left < width - 1 ? 1 : 0;
        int below = top < height - 1 ? corner + width : corner;
        float upper = values[corner] + (column - left) * (values[corner + right] - values[corner]);
        float lower = values[below] + (column - left) * (values[below + right] - values[below]);
        return upper + (row - top) * (lower - upper);
    }

    /** The mean over a square round each pixel. */
    Plane mean(int radius) {
        float[] means = new float[values.length];
        float[] columns = new float[width];
        float scale = 1f / ((2 * radius + 1) * (2 * radius + 1));
        for (int y = -radius - 1; y < radius; y++) {
            int row = row(y);
            for (int x = 0; x < width; x++) {
                columns[x] += values[row + x];
            }
        }
        for (int y = 0; y < height; y++) {
            int entering = row(y + radius);
            int leaving = row(y - radius - 1);
            for (int x = 0; x < width; x++) {
                columns[x] += values[entering + x] - values[leaving + x];
            }
            float sum = 0;
            for (int x = -radius - 1; x < radius; x++) {
                sum += columns[column(x)];
            }
            for (int x = 0; x < width; x++) {
                sum += columns[Math.min(width - 1, x + radius)] - columns[Math.max(0, x - radius - 1)];
                means[y * width + x] = sum * scale;
            }
        }
        return new Plane(width, height, means);
    }

    /** Every other pixel of every other row. */
    Plane halved() {
        Plane half = new Plane((width + 1) / 2, (height + 1) / 2);
        for (int y = 0; y < half.height; y++) {
            for (int x = 0; x < half.width; x++) {
                half.values[y * half.width + x] = values[2 * (y * width + x)];
            }
        }
        return half;
    }

    /** A plane of steps for an image that was {@link #halved}, as steps for the whole one. */
    Plane doubled(Plane whole) {
        Plane steps = new Plane(whole.width, whole.height);
        for (int y = 0; y < whole.height; y++) {
            for (int x = 0; x < whole.width; x++) {
                steps.values[y * whole.width + x] = 2 * values[y / 2 * width + x / 2];
            }
        }
        return steps;
    }

    /** The slope along a step of one pixel. */
    Plane slope(int across, int down) {
        Plane slope = new Plane(width, height);
        for (int y = 0; y < height; y++) {
            int after = row(y + down);
            int before = row(y - down);
            for (int x = 0; x < width; x++) {
                slope.values[y * width + x] =
                        (values[after + column(x + across)] - values[before + column(x - across)]) / 2;
            }
        }
        return slope;
    }

    /** Each pixel is taken from a step away. */
    Plane warped(Plane across, Plane down) {
        Plane warped = new Plane(width, height);
        for (int y = 0, k = 0; y < height; y++) {
            for (int x = 0; x < width; x++, k++) {
                warped.values[k] = at(x + across.values[k], y + down.values[k]);
            }
        }
        return warped;
    }

    Plane times(Plane other) {
        float[] products = new float[values.length];
        for (int k = 0; k < products.length; k++) {
            products[k] = values[k] * other.values[k];
        }
        return new Plane(width, height, products);
    }

    Plane minus(Plane other) {
        float[] differences = new float[values.length];
        for (int k = 0; k < differences.length; k++) {
            differences[k] = values[k] - other.values[k];
        }
        return new Plane(width, height, differences);
    }

    /** Scaled so that the mean of its squares is 1, unless it is all 0. */
    Plane normalised() {
        double squares = 0;
        for (float value : values) {
            squares += value * value;
        }
        float scale = squares == 0 ? 0 : (float) Math.sqrt(values.length / squares);
        float[] scaled = new float[values.length];
        for (int k = 0; k < scaled.length; k++) {
            scaled[k] = values[k] * scale;
        }
        return new Plane(width, height, scaled);
    }

    private int row(int y) {
        return Math.max(0, Math.min(height - 1, y)) * width;
    }

    private int column(int x) {
        return Math.max(0, Math.min(width - 1, x));
    }
}
