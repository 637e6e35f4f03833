package org.tessera;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.tessera.core.Size;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/** Movies whose true motion is known, as they are drawn from a formula. */
public final class Movies {
    private Movies() {}

    /** A smooth random texture that has a grey at every point, whole or not. */
    public static DoubleBinaryOperator texture(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double[][] waves = new double[24][];
        for (int k = 0; k < waves.length; k++) {
            double angle = random.nextDouble(2 * Math.PI);
            double frequency = 0.1 + 0.045 * k;
            waves[k] = new double[] {frequency * Math.cos(angle), frequency * Math.sin(angle), random.nextDouble(7)};
        }
        return (x, y) -> {
            double grey = 0.5;
            for (double[] wave : waves) {
                grey += 0.03 * Math.sin(wave[0] * x + wave[1] * y + wave[2]);
            }
            return grey;
        };
    }

    /** A square frame, with noise of about two grey levels. */
    public static Picture frame(int side, SplittableRandom noise, DoubleBinaryOperator scene) {
        float[] grey = new float[side * side];
        for (int k = 0; k < grey.length; k++) {
            grey[k] = (float) (scene.applyAsDouble(k % side, k / side) + noise.nextGaussian(0, 0.008));
        }
        return new Picture(new Size(side, side), grey);
    }

    /** Frames of 48×48 from a camera that goes round a circle, at a speed in pixels a frame. */
    public static List<Picture> pan(long seed, int frames, double speed) {
        DoubleBinaryOperator texture = texture(seed);
        SplittableRandom noise = new SplittableRandom(seed);
        double radius = speed * frames / (2 * Math.PI);
        return IntStream.range(0, frames)
                .mapToDouble(t -> 2 * Math.PI * t / frames)
                .mapToObj(angle -> frame(
                        48,
                        noise,
                        (x, y) -> texture.applyAsDouble(x + radius * Math.cos(angle), y + radius * Math.sin(angle))))
                .toList();
    }

    public static Drift recorded(List<Picture> frames) {
        return Drift.of(Stimulus.numbered("", frames)).path(DriftPath.RECORDED);
    }
}
