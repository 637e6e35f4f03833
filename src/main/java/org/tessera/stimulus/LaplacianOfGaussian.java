package org.tessera.stimulus;

import java.util.Arrays;
import org.tessera.core.Key;
import org.tessera.core.Parameters;

/**
 * The filter that makes a picture binary in §2.2, {@code H = (∇²G)I}.
 */
public record LaplacianOfGaussian(
        @Key(or = "2", in = "[0.5, 32]", means = "the standard deviation of the filter's Gaussian, in pixels")
        double sigma) {
    private static final double RADIUS_IN_SIGMAS = 4;

    /** Smaller responses count as 0, so rounding cannot speckle a flat region. It is far below a 16-bit grey level. */
    private static final double FLAT = 1e-12;

    public LaplacianOfGaussian {
        Parameters.check(LaplacianOfGaussian.class, sigma);
    }

    /** Black where the filtered picture is negative, and white elsewhere. The picture is mirrored at its edges. */
    public Picture sign(Picture picture) {
        int width = picture.size().width();
        int height = picture.size().height();
        float[] greys = picture.greys();
        double[] image = new double[greys.length];
        Arrays.setAll(image, k -> greys[k]);
        double[] gaussian = gaussian();
        double[] curvature = secondDerivative(gaussian);
        double[] across = filterAndTranspose(filterAndTranspose(image, width, curvature), height, gaussian);
        double[] down = filterAndTranspose(filterAndTranspose(image, width, gaussian), height, curvature);
        for (int k = 0; k < greys.length; k++) {
            greys[k] = across[k] + down[k] < -FLAT ? 0 : 1;
        }
        return new Picture(picture.size(), greys);
    }

    private double[] gaussian() {
        int radius = (int) Math.ceil(RADIUS_IN_SIGMAS * sigma);
        double[] kernel = new double[2 * radius + 1];
        Arrays.setAll(kernel, k -> StrictMath.exp(-(k - radius) * (k - radius) / (2 * sigma * sigma)));
        double sum = Arrays.stream(kernel).sum();
        return Arrays.stream(kernel).map(weight -> weight / sum).toArray();
    }

    /** The Gaussian's second derivative, up to a factor. Using the kernel's own variance as σ² makes it sum to zero. */
    private static double[] secondDerivative(double[] gaussian) {
        int radius = gaussian.length / 2;
        double[] kernel = new double[gaussian.length];
        Arrays.setAll(kernel, k -> (k - radius) * (k - radius) * gaussian[k]);
        double variance = Arrays.stream(kernel).sum();
        Arrays.setAll(kernel, k -> kernel[k] - variance * gaussian[k]);
        return kernel;
    }

    /** Filters the rows and makes them columns, so that two calls filter both ways. */
    private static double[] filterAndTranspose(double[] image, int width, double[] kernel) {
        int height = image.length / width;
        double[] result = new double[image.length];
        double[] row = new double[width + kernel.length - 1];
        int[] mirrored = new int[row.length];
        Arrays.setAll(mirrored, k -> {
            int x = Math.floorMod(k - kernel.length / 2, 2 * width);
            return Math.min(x, 2 * width - 1 - x);
        });
        for (int y = 0; y < height; y++) {
            for (int k = 0; k < row.length; k++) {
                row[k] = image[y * width + mirrored[k]];
            }
            for (int x = 0; x < width; x++) {
                double sum = 0;
                for (int k = 0; k < kernel.length; k++) {
                    sum += kernel[k] * row[x + k];
                }
                result[x * height + y] = sum;
            }
        }
        return result;
    }
}
