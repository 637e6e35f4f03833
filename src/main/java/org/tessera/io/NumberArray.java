package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.io.function.IOSupplier;
import org.tessera.stimulus.Picture;

/**
 * The numbers of an IDX, NumPy or ImageJ file, read as labels, still pictures or film. Pictures come one at a time, so
 * the array is never held whole, and a header that overstates the size takes little memory.
 *
 * @param cells opens the file at its first number, anew for each pass
 */
record NumberArray(IOSupplier<InputStream> cells, List<Long> sides, NumberType type, ByteOrder order, boolean fortran) {
    private static final int LARGEST_EXACT_FLOAT = 1 << 24;

    /** The number of labels in an array of this shape, which must be a plain list. */
    static int labelCount(List<Long> sides) {
        require(
                !sides.isEmpty() && sides.stream().skip(1).allMatch(side -> side == 1),
                "expected one label for each stimulus, not the shape %s",
                sides);
        Limit.STIMULI.check(sides.get(0));
        return sides.get(0).intValue();
    }

    List<String> labels() throws IOException {
        List<String> labels = new ArrayList<>();
        inOrder(1, labelCount(sides), values -> {
            for (float value : values) {
                require(
                        Math.abs(value) < LARGEST_EXACT_FLOAT,
                        "label %d is not a number below 2^24; list it as text",
                        labels.size());
                labels.add(value == Math.rint(value) ? Integer.toString((int) value) : Float.toString(value));
            }
        });
        return labels;
    }

    List<Picture> pictures() throws IOException {
        ArrayShape shape = ArrayShape.ofStills(sides);
        Limit.PIXELS.check((double) shape.count() * shape.cells());
        List<Picture> pictures = new ArrayList<>();
        greys(shape, Greys::flattened, greys -> pictures.add(new Picture(shape.size(), greys)));
        return pictures;
    }

    /** Opacity is ignored, since the background chosen for transparent pixels could flicker between frames. */
    void frames(Consumer<RawFrame> frames) throws IOException {
        ArrayShape shape = ArrayShape.ofFilm(sides);
        Limit.IMAGE_PIXELS.check(shape.size().area());
        greys(shape, Greys::opaque, greys -> frames.accept(RawFrame.of(shape.size(), greys)));
    }

    /** Unsigned 8 and 16 bits span black to white. Other numbers outside 0 to 1 are scaled, together, to fit it. */
    private void greys(ArrayShape shape, Function<Greys, float[]> flat, Consumer<float[]> each) throws IOException {
        Limit.IMAGE_BYTES.check((double) shape.cells() * type.bytes());
        GreyRange range = new GreyRange(type.white());
        if (!type.isBounded()) {
            inOrder(shape.count(), shape.cells(), range::include);
        }
        Consumer<float[]> picture = stored -> {
            float[] samples = shape.byRows(range.scale(stored), fortran);
            each.accept(shape.channels() == 1 ? samples : flat.apply(Greys.of(samples, shape.channels())));
        };
        if (fortran) {
            gathered(shape, picture);
        } else {
            inOrder(shape.count(), shape.cells(), picture);
        }
    }

    /** Reads all the numbers, and passes them on in {@code runs} arrays of {@code length} each. */
    private void inOrder(long runs, int length, Consumer<float[]> each) throws IOException {
        try (InputStream in = cells.get()) {
            for (long run = 0; run < runs; run++) {
                byte[] bytes = in.readNBytes(length * type.bytes());
                require(bytes.length == length * type.bytes(), "the file is cut short");
                each.accept(type.read(ByteBuffer.wrap(bytes).order(order)));
            }
            require(in.read() < 0, "holds more than its header says");
        }
    }

    /** In Fortran's order each picture is spread through the whole file, so one pass fills a batch of them. */
    private void gathered(ArrayShape shape, Consumer<float[]> each) throws IOException {
        int count = (int) shape.count();
        long fit = Math.max(1, Runtime.getRuntime().maxMemory() / 8 / Float.BYTES / shape.cells());
        for (long done = 0; done < count; done += fit) {
            int first = (int) done;
            float[][] batch = new float[(int) Math.min(fit, count - first)][shape.cells()];
            int[] cell = {0};
            inOrder(shape.cells(), count, history -> {
                for (int n = 0; n < batch.length; n++) {
                    batch[n][cell[0]] = history[shape.fortranPlace(first + n)];
                }
                cell[0]++;
            });
            Arrays.stream(batch).forEach(each);
        }
    }
}
