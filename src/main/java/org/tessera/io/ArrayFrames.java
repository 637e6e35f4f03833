package org.tessera.io;

import static org.tessera.core.InputException.require;
import static org.tessera.io.ArrayShape.COLOURS;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOConsumer;
import org.tessera.core.Size;
import org.tessera.io.NumberArray.Cell;

/** The frames of an array, scaled as its pictures would be, without holding it whole. Opacity is passed over. */
final class ArrayFrames {
    private static final int BATCH_BYTES = 32 << 20;

    /** Opens the array anew each time, since it may take several passes. */
    @FunctionalInterface
    interface Source {
        void open(IOConsumer<StoredArray> work) throws IOException;
    }

    private final Source source;
    private final StoredArray header;
    private final Cell cell;
    private final int clips;
    private final int count;
    private final Size size;
    private final int channels;

    private ArrayFrames(Source source, StoredArray header) {
        this.source = source;
        this.header = header;
        cell = header.cell();
        List<Long> shape = framed(header);
        List<Long> sides = withoutChannels(shape);
        int rank = sides.size();
        channels = rank == shape.size() ? 1 : shape.get(rank).intValue();
        long length = sides.get(rank - 3);
        long groups = rank == 4 ? sides.get(0) : 1;
        Limit.STIMULI.check((double) groups * length);
        size = new ArrayShape(length, sides.get(rank - 2), sides.get(rank - 1), channels, false).size();
        clips = (int) groups;
        count = (int) (groups * length);
        Limit.IMAGE_PIXELS.check(size.area());
        Limit.IMAGE_BYTES.check((long) size.area() * channels * cell.bytes());
    }

    static void read(Source source, Consumer<RawFrame> frames) throws IOException {
        source.open(header -> new ArrayFrames(source, header).read(frames));
    }

    /** Two or three sides mean what they do for still pictures. More may be clips. */
    private static List<Long> framed(StoredArray header) {
        List<Long> shape = header.shape();
        require(!shape.contains(0L), "holds nothing: its shape is %s", shape);
        if (shape.size() > 3) {
            return shape;
        }
        ArrayShape stills = ArrayShape.of(header.sides());
        return List.of(stills.count(), stills.height(), stills.width(), (long) stills.channels());
    }

    /** A last side of up to four is never a width. */
    private static List<Long> withoutChannels(List<Long> shape) {
        long last = shape.get(shape.size() - 1);
        boolean hasChannels = ArrayShape.areChannels(last);
        List<Long> sides = hasChannels ? shape.subList(0, shape.size() - 1) : shape;
        require(
                (sides.size() == 3 || sides.size() == 4) && last != 2,
                "expected the shape (frames, height, width), perhaps with clips before it and 1, 3 or 4 channels after"
                        + " it, not %s",
                shape);
        require(
                hasChannels || sides.size() == 3 || sides.get(1) != COLOURS,
                "the shape %s may be clips of three frames, or frames with their colours first; save it as (frames,"
                        + " height, width), with any colours last",
                shape);
        return sides;
    }

    private void read(Consumer<RawFrame> frames) throws IOException {
        GreyRange range = new GreyRange(cell.white());
        float[] values = new float[size.width() * Math.min(channels, COLOURS)];
        if (!cell.isBounded()) {
            pass(frame -> {
                for (int y = 0; y < size.height(); y++) {
                    range.include(row(frame, y, values));
                }
            });
        }
        pass(frame -> frames.accept(RawFrame.of(size, (y, greys) -> {
            row(frame, y, channels == 1 ? greys : values);
            for (int x = 0; channels > 1 && x < greys.length; x++) {
                greys[x] = Greys.luma(values[COLOURS * x], values[COLOURS * x + 1], values[COLOURS * x + 2]);
            }
            range.scale(greys);
        })));
    }

    private float[] row(ByteBuffer frame, int y, float[] values) {
        frame.position(y * size.width() * channels * cell.bytes());
        for (int k = 0; k < values.length; k++) {
            values[k] = cell.next(frame);
            if (channels > COLOURS && k % COLOURS == COLOURS - 1) {
                cell.next(frame);
            }
        }
        return values;
    }

    /** Hands over each frame's cells, row by row. */
    private void pass(Consumer<ByteBuffer> frames) throws IOException {
        int bytes = size.area() * channels * cell.bytes();
        Consumer<byte[]> cells = frame -> frames.accept(ByteBuffer.wrap(frame).order(header.order()));
        if (header.columnMajor()) {
            int batch = Math.max(1, BATCH_BYTES / bytes);
            for (int done = 0; done < count; done += batch) {
                int first = done;
                byte[][] gathered = new byte[Math.min(batch, count - first)][bytes];
                source.open(array -> gather(array, first, gathered));
                Arrays.stream(gathered).forEach(cells);
            }
            return;
        }
        source.open(array -> {
            for (int n = 0; n < count; n++) {
                // This grows as it is filled, so a header that overstates the size takes no memory.
                byte[] frame = array.in().readNBytes(bytes);
                require(frame.length == bytes, "the file is cut short");
                cells.accept(frame);
            }
            array.requireEnd();
        });
    }

    /** In Fortran order each frame is spread through the whole file, so one pass fills a batch of them. */
    private void gather(StoredArray array, int first, byte[][] batch) throws IOException {
        int width = cell.bytes();
        int length = count / clips;
        byte[] history = new byte[count * width];
        for (int k = 0; k < size.area() * channels; k++) {
            array.in().readFully(history);
            int pixel = k % size.height() * size.width() + k % size.area() / size.height();
            int place = pixel * channels + k / size.area();
            for (int n = 0; n < batch.length; n++) {
                int time = (first + n) / length + (first + n) % length * clips;
                System.arraycopy(history, time * width, batch[n], place * width, width);
            }
        }
        array.requireEnd();
    }
}
