package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.conjunction.Conjunctions;
import org.tessera.core.Position;
import org.tessera.core.Size;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Segment;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.IntTensor;
import org.tessera.tensor.Tensors;

/** Stores the stimuli and places of a network's lessons in its tensors, so that they can be retaught after drift. */
final class TaughtStimuli {
    /** A row for each stimulus: its unit or -1, x, y, width (0 for a line shape), height, and its content's end. */
    private static final String INDEX = Conjunctions.TENSORS + "stimuli";

    /** The ends of a shape's segments, or the bits of a picture's greys. */
    private static final String CONTENT = Conjunctions.TENSORS + "stimulus-content";

    private static final int COLUMNS = 6;

    /** Run-length coding: this plus n means n more pixels of the last grey. These bits are a NaN, never a grey. */
    private static final int REPEAT = 0x7FC00000;

    private static final int LONGEST_RUN = Integer.MAX_VALUE - REPEAT;

    private TaughtStimuli() {}

    static boolean areIn(Tensors tensors) {
        return tensors.has(INDEX);
    }

    /** Reads the stored trials. Each stimulus is named by its label. */
    static List<Trial> read(Tensors tensors, List<String> labels) {
        IntTensor index = tensors.intRows(INDEX, COLUMNS);
        IntTensor content = tensors.intRows(CONTENT, 1);
        List<Trial> trials = new ArrayList<>();
        int[] row = new int[COLUMNS];
        for (int k = 0, start = 0; k < index.size(0); k++, start = row[5]) {
            index.read(k * COLUMNS, row, COLUMNS);
            require(
                    row[0] >= -1 && row[0] < labels.size() && row[5] > start && row[5] <= content.length(),
                    "its taught stimuli are damaged");
            int[] cells = new int[row[5] - start];
            content.read(start, cells, cells.length);
            Pattern pattern = row[3] == 0 ? shape(cells) : picture(new Size(row[3], row[4]), cells);
            String label = row[0] < 0 ? Conjunctions.NONE : labels.get(row[0]);
            trials.add(new Trial(Stimulus.named(label, pattern), new Position(row[1], row[2])));
        }
        return trials;
    }

    static void add(Tensors tensors, List<Trial> trials, Conjunctions units) {
        List<int[]> contents =
                trials.stream().map(trial -> cells(trial.stimulus().pattern())).toList();
        int first = tensors.intRows(INDEX, COLUMNS).size(0);
        int end = tensors.intRows(CONTENT, 1).length();
        long added = contents.stream().mapToLong(cells -> cells.length).sum();
        IntTensor index = tensors.ints(INDEX, first + trials.size(), COLUMNS, zeros -> {});
        IntTensor content = tensors.ints(CONTENT, Math.toIntExact(end + added), 1, zeros -> {});
        for (int k = 0; k < trials.size(); k++) {
            Stimulus stimulus = trials.get(k).stimulus();
            Position at = trials.get(k).at();
            Size size = stimulus.pattern().size();
            int width = stimulus.pattern() instanceof Picture ? size.width() : 0;
            content.write(end, contents.get(k), contents.get(k).length);
            end += contents.get(k).length;
            int unit = stimulus.label().equals(Conjunctions.NONE) ? -1 : units.unit(stimulus.label());
            int[] row = {unit, at.x(), at.y(), width, size.height(), end};
            index.write((first + k) * COLUMNS, row, COLUMNS);
        }
    }

    private static int[] cells(Pattern pattern) {
        if (pattern instanceof LineShape shape) {
            return shape.segments().stream()
                    .flatMapToInt(line -> IntStream.of(line.x1(), line.y1(), line.x2(), line.y2()))
                    .toArray();
        }
        float[] greys = Picture.of(pattern).greys();
        int[] cells = new int[greys.length];
        int count = 0;
        for (int pixel = 0; pixel < greys.length; ) {
            int start = pixel++;
            cells[count++] = Float.floatToIntBits(greys[start]);
            while (pixel < greys.length && greys[pixel] == greys[start] && pixel - start <= LONGEST_RUN) {
                pixel++;
            }
            if (pixel - start > 1) {
                cells[count++] = REPEAT + (pixel - start - 1);
            }
        }
        return Arrays.copyOf(cells, count);
    }

    private static LineShape shape(int[] cells) {
        return LineShape.of(IntStream.range(0, cells.length / 4)
                .mapToObj(k -> new Segment(cells[4 * k], cells[4 * k + 1], cells[4 * k + 2], cells[4 * k + 3]))
                .toList());
    }

    private static Picture picture(Size size, int[] cells) {
        float[] greys = new float[size.area()];
        float grey = 0;
        int pixel = 0;
        for (int cell : cells) {
            int run = cell > REPEAT ? cell - REPEAT : 1;
            grey = cell > REPEAT ? grey : Float.intBitsToFloat(cell);
            require(run <= greys.length - pixel, "its taught stimuli are damaged");
            Arrays.fill(greys, pixel, pixel + run, grey);
            pixel += run;
        }
        return new Picture(size, greys);
    }
}
