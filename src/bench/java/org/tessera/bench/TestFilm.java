package org.tessera.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.stat.StatUtils;
import org.tessera.core.Size;
import org.tessera.stimulus.DeadLeaves;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/** Generated film of dead leaves, and patches of other such scenes to test what was learned from it. */
final class TestFilm {
    private static final int FRAMES_A_SECOND = 30;
    private static final Size SCENE = new Size(720, 540);
    private static final Size PATCH = new Size(12, 12);
    private static final double LEAST_DEVIATION = 0.1;
    private static final double MOST_CORRELATION = 0.9;
    private static final double NOISE = 2 / 255.0;

    /** A noisy view of 640×480 swings over the scene, at twice its size, by up to 7 pixels a frame. */
    private static final String CAMERA = "scale=2*iw:2*ih,format=yuv420p,loop=-1:1,"
            + "crop=640:480:400+400*sin(0.37*t):300+300*sin(0.53*t+1):exact=1,noise=c0s=4:c0f=t";

    private TestFilm() {}

    /** Writes an H.264 video, with the program ffmpeg. */
    static void write(int seconds, Path file) throws IOException {
        List<String> command = new ArrayList<>(List.of(String.format(
                        "ffmpeg -v error -f rawvideo -pix_fmt gray -s %s -r %d -i - -vf %s -t %d"
                                + " -c:v libx264 -preset veryfast -f mp4",
                        SCENE.width() + "x" + SCENE.height(), FRAMES_A_SECOND, CAMERA, seconds)
                .split(" ")));
        command.add(file.toString());
        Process ffmpeg = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (OutputStream still = ffmpeg.getOutputStream()) {
            for (float grey : DeadLeaves.draw(SCENE, Inputs.SEED.derive("film")).greys()) {
                still.write(Math.round(255 * grey));
            }
        }
        if (ffmpeg.onExit().join().exitValue() != 0) {
            throw new IOException(command + " failed");
        }
    }

    /** Patches that can be told apart: none is nearly flat, or much like another. Each has a label of its own. */
    static List<Stimulus> patches(int count) {
        List<Picture> patches = new ArrayList<>();
        List<RealVector> patterns = new ArrayList<>();
        for (int k = 0; patches.size() < count; k++) {
            Picture patch = DeadLeaves.draw(PATCH, Inputs.SEED.derive("patches").derive(k));
            RealVector contrast = contrast(patch.greys());
            RealVector pattern = contrast.unitVector();
            if (contrast.getNorm() > LEAST_DEVIATION * Math.sqrt(PATCH.area())
                    && patterns.stream().allMatch(other -> other.dotProduct(pattern) < MOST_CORRELATION)) {
                patches.add(patch);
                patterns.add(pattern);
            }
        }
        return Stimulus.numbered("patch-", patches);
    }

    static List<Stimulus> withNoise(List<Stimulus> patches) {
        SplittableRandom random = Inputs.SEED.derive("noise").random();
        List<Stimulus> noisy = new ArrayList<>();
        for (Stimulus patch : patches) {
            float[] greys = Picture.of(patch.pattern()).greys();
            for (int k = 0; k < greys.length; k++) {
                greys[k] += (float) random.nextGaussian(0, NOISE);
            }
            noisy.add(patch.showing(new Picture(PATCH, greys)));
        }
        return noisy;
    }

    private static RealVector contrast(float[] greys) {
        double[] values =
                IntStream.range(0, greys.length).mapToDouble(k -> greys[k]).toArray();
        return new ArrayRealVector(values).mapSubtract(StatUtils.mean(values));
    }
}
