package org.tessera.measure;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tessera.conjunction.Conjunctions;
import org.tessera.conjunction.Readout;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.network.Sequences;
import org.tessera.network.Trial;
import org.tessera.pooling.Code;
import org.tessera.search.SceneScan;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;
import org.tessera.tensor.Tensors;

/**
 * A control without fragments: the network's conjunction units, fed by pixels in place of pools. All pictures are
 * stretched to one size.
 */
public final class PixelClassifier implements AutoCloseable {
    private static final int MOST_PIXELS = 1000;

    private final Tensors tensors = new Tensors();
    private final Function<Pattern, Code> coding;
    private final int inputs;
    private final Readout readout;
    private final Seed seed;
    private Conjunctions units;

    private PixelClassifier(Size size, Function<Picture, Code> pixels, int inputs, Readout readout, Seed seed) {
        coding = pattern -> pixels.apply(Warp.resized(Picture.of(pattern), size));
        this.inputs = inputs;
        this.readout = readout;
        this.seed = seed;
        units = new Conjunctions(readout, List.of(), tensors);
    }

    /** For classes: taught by the delta rule, on pixels with their contrast evened out. */
    public PixelClassifier(List<Stimulus> lessons, Size window, Readout readout, Seed seed) {
        this(window, PixelClassifier::byContrast, 2 * window.area(), readout, seed);
        teachAfresh(lessons);
    }

    /** For new views: it learns the readout's similarity from the same familiar frames as a network does. */
    public static PixelClassifier withSimilarity(Drift familiar, Size size, Readout readout, Seed seed) {
        PixelClassifier pixels =
                new PixelClassifier(size, picture -> Code.of(picture.greys()), size.area(), readout, seed);
        pixels.units.learnSimilarity(
                Sequences.of(familiar).stream().map(pixels::codes).toList(), size.area(), seed);
        return pixels;
    }

    /** Forgets any earlier lessons, and teaches these. */
    public void teachAfresh(List<Stimulus> lessons) {
        Conjunctions.forget(tensors);
        units = new Conjunctions(readout, List.of(), tensors);
        units.teach(Stimulus.labelsOf(lessons), codes(Stimulus.patternsOf(lessons)), inputs, seed, Progress.SILENT);
    }

    /** The log-odds that a picture has a label. */
    public float evidence(Pattern picture, String label) {
        return units.evidence(coding.apply(picture), units.unit(label));
    }

    /** Names a trial's stimulus, ignoring its position. */
    public Recognition recognize(Trial trial) {
        return units.recognize(coding.apply(trial.stimulus().pattern()));
    }

    /** Judges the windows of a scene. */
    public SceneScan.Judge judgeOf(String label) {
        return (scene, windows) -> IntStream.range(0, windows.count())
                .mapToObj(k -> evidence(Warp.cut(scene, windows.get(k)), label))
                .toList();
    }

    private List<Code> codes(List<Pattern> patterns) {
        return patterns.stream().map(coding).toList();
    }

    /** Each pixel drives one input if it is lighter than the mean, and another if it is darker. */
    private static Code byContrast(Picture picture) {
        float[] grey = Warp.shrunk(picture, (int)
                        Math.ceil(Math.sqrt((double) picture.size().area() / MOST_PIXELS)))
                .greys();
        double sum = 0;
        double squares = 0;
        for (float level : grey) {
            sum += level;
            squares += level * level;
        }
        double mean = sum / grey.length;
        double spread = Math.sqrt(Math.max(0, squares / grey.length - mean * mean)) + 0.01;
        int[] inputs = new int[grey.length];
        for (int pixel = 0; pixel < grey.length; pixel++) {
            inputs[pixel] = 2 * pixel + (grey[pixel] > mean ? 1 : 0);
            grey[pixel] = (float) (Math.abs(grey[pixel] - mean) / spread);
        }
        return new Code(inputs, grey);
    }

    @Override
    public void close() {
        tensors.close();
    }
}
