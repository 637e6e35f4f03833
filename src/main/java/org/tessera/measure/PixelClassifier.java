package org.tessera.measure;

import java.util.List;
import java.util.stream.IntStream;
import org.tessera.conjunction.Conjunctions;
import org.tessera.conjunction.Readout;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.pooling.Code;
import org.tessera.search.SceneScan;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;
import org.tessera.tensor.Tensors;

/** The control for classes that has no fragments: the same delta rule, on pixels with their contrast evened out. */
public final class PixelClassifier implements AutoCloseable {
    private static final int MOST_PIXELS = 1000;

    private final Tensors tensors = new Tensors();
    private final Conjunctions units;
    private final Size window;

    /** Every picture that it is taught or shown is stretched to fill the window. */
    public PixelClassifier(List<Stimulus> lessons, Size window, Readout readout, Seed seed) {
        this.window = window;
        units = new Conjunctions(readout, List.of(), tensors);
        units.teach(
                Stimulus.labelsOf(lessons),
                lessons.stream().map(lesson -> code(lesson.pattern())).toList(),
                2 * window.area(),
                seed,
                Progress.SILENT);
    }

    /** The log-odds that a picture has a label. */
    public float evidence(Pattern picture, String label) {
        return units.evidence(code(picture), units.unit(label));
    }

    /** Names a picture of the taught size. */
    public Recognition recognize(Pattern picture) {
        return units.recognize(code(picture));
    }

    /** Judges the windows of a scene. */
    public SceneScan.Judge judgeOf(String label) {
        return (scene, windows) -> IntStream.range(0, windows.count())
                .mapToObj(k -> evidence(Warp.cut(scene, windows.get(k)), label))
                .toList();
    }

    /** Each pixel drives one input if it is lighter than the mean, and another if it is darker. */
    private Code code(Pattern pattern) {
        Picture picture = Warp.resized(Picture.of(pattern), window);
        float[] grey = Warp.shrunk(picture, (int) Math.ceil(Math.sqrt((double) window.area() / MOST_PIXELS)))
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
