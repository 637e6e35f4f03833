package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;

/** The numbers of an IDX or NumPy file, seen as pictures or as labels. */
final class NumberArray {
    /** How one number is stored, under NumPy's name for it. */
    enum Cell {
        B1(1, 1, ByteBuffer::get),
        U1(1, 255, in -> Byte.toUnsignedInt(in.get())),
        I1(1, 1, ByteBuffer::get),
        U2(2, 65_535, ByteBuffer::getChar),
        I2(2, 1, ByteBuffer::getShort),
        U4(4, 1, in -> Integer.toUnsignedLong(in.getInt())),
        I4(4, 1, ByteBuffer::getInt),
        U8(8, 1, in -> unsigned(in.getLong())),
        I8(8, 1, in -> (double) in.getLong()),
        F2(2, 1, in -> halfFloat(in.getShort())),
        F4(4, 1, ByteBuffer::getFloat),
        F8(8, 1, ByteBuffer::getDouble);

        private final int bytes;
        private final float white;

        @SuppressWarnings("ImmutableEnumChecker") // None of these functions has state.
        private final ToDoubleFunction<ByteBuffer> next;

        Cell(int bytes, float white, ToDoubleFunction<ByteBuffer> next) {
            this.bytes = bytes;
            this.white = white;
            this.next = next;
        }

        int bytes() {
            return bytes;
        }

        float white() {
            return white;
        }

        /** Whether no value can lie outside 0 to its white. */
        boolean isBounded() {
            return white > 1;
        }

        float next(ByteBuffer in) {
            return (float) next.applyAsDouble(in);
        }
    }

    private static final int CELLS_AT_A_TIME = 1 << 16;
    private static final int LARGEST_EXACT_FLOAT = 1 << 24;

    private final long[] shape;
    private final Cell cell;
    private final boolean columnMajor;
    private final float[] values;

    private NumberArray(long[] shape, Cell cell, boolean columnMajor, float[] values) {
        this.shape = shape;
        this.cell = cell;
        this.columnMajor = columnMajor;
        this.values = values;
    }

    /** Refuses a header that does not describe a list of labels within the limits. */
    static void requireLabels(long[] shape) {
        require(
                shape.length > 0 && Arrays.stream(shape).skip(1).allMatch(side -> side == 1),
                "expected one label for each stimulus, not the shape %s",
                Arrays.toString(shape));
        Limit.STIMULI.check(shape[0]);
    }

    /** Reads the numbers that follow a header, up to the end of the file. */
    static NumberArray read(StoredArray array) throws IOException {
        long[] shape = array.sides();
        Cell cell = array.cell();
        double count = Arrays.stream(shape).asDoubleStream().reduce(1, (a, b) -> a * b);
        require(count > 0, "holds nothing: its shape is %s", Arrays.toString(shape));
        Limit.PIXELS.check(count);
        // Grown as it is filled, so that a header which overstates the size takes no memory.
        float[] values = new float[0];
        ByteBuffer chunk = ByteBuffer.allocate(CELLS_AT_A_TIME * cell.bytes).order(array.order());
        for (int done = 0; done < count; ) {
            int end = (int) Math.min(count, done + CELLS_AT_A_TIME);
            array.in().readFully(chunk.clear().array(), 0, (end - done) * cell.bytes);
            if (end > values.length) {
                values = Arrays.copyOf(values, (int) Math.min(count, 8.0 * end));
            }
            while (done < end) {
                values[done++] = cell.next(chunk);
            }
        }
        array.requireEnd();
        return new NumberArray(shape, cell, array.columnMajor(), values);
    }

    /**
     * Unsigned 8 and 16 bits span black to white. Other numbers outside 0 to 1 are scaled, together, to fit it. That is
     * done in place, so the array is of no use afterwards.
     */
    List<Picture> toPictures() {
        ArrayShape layout = ArrayShape.of(shape);
        Size size = layout.size();
        new GreyRange(cell.white).include(values).scale(values);
        List<Picture> pictures = new ArrayList<>();
        float[] samples = new float[size.area() * layout.channels()];
        for (int n = 0; n < layout.count(); n++) {
            int next = 0;
            for (int y = 0; y < size.height(); y++) {
                for (int x = 0; x < size.width(); x++) {
                    for (int channel = 0; channel < layout.channels(); channel++) {
                        samples[next++] = values[layout.index(n, y, x, channel, columnMajor)];
                    }
                }
            }
            pictures.add(new Picture(
                    size,
                    layout.channels() == 1
                            ? samples
                            : Greys.of(samples, layout.channels()).flattened()));
        }
        return pictures;
    }

    private static double unsigned(long bits) {
        return bits < 0 ? bits + 0x1p64 : (double) bits;
    }

    /** IEEE 754 binary16, which the JDK converts only from version 20. */
    private static double halfFloat(short bits) {
        int exponent = bits >> 10 & 0x1F;
        int significand = (bits & 0x3FF) + (exponent == 0 ? 0 : 0x400);
        double size = exponent == 0x1F ? Double.NaN : Math.scalb((double) significand, Math.max(exponent, 1) - 25);
        return bits < 0 ? -size : size;
    }

    List<String> labels() {
        return IntStream.range(0, values.length).mapToObj(this::label).toList();
    }

    private String label(int index) {
        float value = values[index];
        require(Math.abs(value) < LARGEST_EXACT_FLOAT, "label %d is not a number below 2^24; list it as text", index);
        return value == Math.rint(value) ? Integer.toString((int) value) : Float.toString(value);
    }
}
