package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.imageio.ImageReader;
import javax.imageio.plugins.tiff.BaselineTIFFTagSet;
import javax.imageio.stream.ImageInputStream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BoundedInputStream;
import org.tessera.core.Size;

/** The pages of a TIFF stack, less any previews. */
final class TiffStack {
    private static final int BIG_TIFF = 43;

    private TiffStack() {}

    /** An image of another size is only a preview. */
    static boolean isStack(ImageReader reader) throws IOException {
        for (int page = 1; page < reader.getNumImages(true); page++) {
            if (reader.getWidth(page) == reader.getWidth(0)) {
                return true;
            }
        }
        return new TiffPage(reader, 0).imageJ("images") > 1;
    }

    /** Follows the chain of pages to its end. The reader stops in silence where the file does. */
    static void requireWhole(ImageReader reader, ImageInputStream in) throws IOException {
        int pages = reader.getNumImages(true);
        in.seek(0);
        in.setByteOrder(in.readShort() == ('I' << 8 | 'I') ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        boolean big = in.readShort() == BIG_TIFF;
        in.skipBytes(big ? Integer.BYTES : 0);
        for (int page = 0; page < pages; page++) {
            in.seek(big ? in.readLong() : in.readUnsignedInt());
            in.skipBytes(big ? 20 * in.readLong() : 12L * in.readUnsignedShort());
        }
        require((big ? in.readLong() : in.readUnsignedInt()) == 0, "the image is damaged (it is cut short)");
    }

    static void read(Path file, ImageReader reader, ImageInputStream in, Consumer<RawFrame> frames) throws IOException {
        TiffPage first = new TiffPage(reader, 0);
        require(
                first.imageJ("channels") == 1 && Math.min(first.imageJ("slices"), first.imageJ("frames")) == 1,
                "is a hyperstack, whose pages are not one sequence; save one channel and one slice of it");
        int pages = reader.getNumImages(true);
        if (pages == 1) {
            unlisted(file, first, ImageFile.size(reader, 0), in.getByteOrder()).frames(frames);
            return;
        }
        require(pages >= first.imageJ("images"), "the image is damaged (it is cut short)");
        // One range for all the pages, or they would flicker.
        GreyRange range = new GreyRange(1);
        for (int index = 0; index < pages; index++) {
            TiffPage page = new TiffPage(reader, index);
            if (!page.isPreview() && page.isMeasured()) {
                range.include(page.measurements());
            }
        }
        for (int index = 0; index < pages; index++) {
            TiffPage page = new TiffPage(reader, index);
            if (!page.isPreview()) {
                frames.accept(RawFrame.of(page.picture(range)));
            }
        }
    }

    /** Past 4 GB, ImageJ lists only the first page, and the others' pixels follow its own. */
    private static NumberArray unlisted(Path file, TiffPage first, Size size, ByteOrder order) {
        long bits = first.number(BaselineTIFFTagSet.TAG_BITS_PER_SAMPLE, 1);
        require(
                first.number(BaselineTIFFTagSet.TAG_COMPRESSION, 1) == BaselineTIFFTagSet.COMPRESSION_NONE
                        && List.of(8L, 16L, 32L).contains(bits),
                "the image is damaged (it has fewer pages than it says)");
        NumberType cell = bits == Byte.SIZE ? NumberType.U1 : bits == Short.SIZE ? NumberType.U2 : NumberType.F4;
        long count = first.imageJ("images");
        long channels = first.number(BaselineTIFFTagSet.TAG_SAMPLES_PER_PIXEL, 1);
        long start = first.number(BaselineTIFFTagSet.TAG_STRIP_OFFSETS, 0);
        List<Long> shape = List.of(count, (long) size.height(), (long) size.width(), channels);
        IOSupplier<InputStream> cells = () -> BoundedInputStream.builder()
                .setInputStream(
                        Channels.newInputStream(Files.newByteChannel(file).position(start)))
                .setMaxCount(count * size.area() * channels * cell.bytes())
                .get();
        return new NumberArray(cells, shape, cell, order, false);
    }
}
