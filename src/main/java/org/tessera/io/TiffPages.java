package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.plugins.tiff.BaselineTIFFTagSet;
import javax.imageio.stream.ImageInputStream;
import net.coobird.thumbnailator.util.exif.Orientation;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BoundedInputStream;
import org.tessera.core.Size;
import org.w3c.dom.NodeList;

/** The pages of a TIFF stack, less any previews. */
final class TiffPages {
    private static final int BIG_TIFF = 43;

    private TiffPages() {}

    /** An image of another size is only a preview. */
    static boolean isStack(ImageReader reader) throws IOException {
        for (int page = 1; page < reader.getNumImages(true); page++) {
            if (reader.getWidth(page) == reader.getWidth(0)) {
                return true;
            }
        }
        return imageJ(reader, "images") > 1;
    }

    static Orientation orientation(ImageReader reader, int page) throws IOException {
        return Objects.requireNonNullElse(
                Orientation.typeOf((int) number(reader, page, BaselineTIFFTagSet.TAG_ORIENTATION, 1)),
                Orientation.TOP_LEFT);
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
        require(
                imageJ(reader, "channels") == 1 && Math.min(imageJ(reader, "slices"), imageJ(reader, "frames")) == 1,
                "is a hyperstack, whose pages are not one sequence; save one channel and one slice of it");
        int pages = reader.getNumImages(true);
        if (pages == 1) {
            unlisted(file, reader, in.getByteOrder()).frames(frames);
            return;
        }
        require(pages >= imageJ(reader, "images"), "the image is damaged (it is cut short)");
        // One range for all the pages, or they would flicker.
        GreyRange range = new GreyRange(1);
        for (int page = 0; page < pages; page++) {
            ImageFile.size(reader, page);
            if (!isPreview(reader, page) && TiffSamples.areMeasured(reader, page)) {
                new TiffSamples(reader, in, page).widen(range);
            }
        }
        for (int page = 0; page < pages; page++) {
            if (!isPreview(reader, page)) {
                frames.accept(RawFrame.of(ImageFile.upright(
                        ImageFile.size(reader, page), greys(reader, in, page, range), orientation(reader, page))));
            }
        }
    }

    /** A page's greys. Measurements are scaled by a range, which is first widened to hold them. */
    static float[] greys(ImageReader reader, ImageInputStream in, int page, GreyRange range) throws IOException {
        if (!TiffSamples.areMeasured(reader, page)) {
            // The reader takes any extra channel for opacity.
            boolean extra = number(reader, page, BaselineTIFFTagSet.TAG_EXTRA_SAMPLES, -1)
                    == BaselineTIFFTagSet.EXTRA_SAMPLES_UNSPECIFIED;
            require(
                    !extra
                            || number(reader, page, BaselineTIFFTagSet.TAG_PHOTOMETRIC_INTERPRETATION, 1)
                                    == BaselineTIFFTagSet.PHOTOMETRIC_INTERPRETATION_RGB,
                    "has samples in several channels that are not colours; save one channel of it");
            Greys all = Greys.of(ImageFile.pixels(reader, page));
            return extra ? all.opaque() : all.flattened();
        }
        TiffSamples samples = new TiffSamples(reader, in, page);
        return samples.greys(samples.widen(range));
    }

    private static boolean isPreview(ImageReader reader, int page) throws IOException {
        long kind = number(reader, page, BaselineTIFFTagSet.TAG_NEW_SUBFILE_TYPE, 0);
        return page > 0 && (kind & BaselineTIFFTagSet.NEW_SUBFILE_TYPE_REDUCED_RESOLUTION) != 0;
    }

    /** Past 4 GB, ImageJ lists only the first page, and the others' pixels follow its own. */
    private static NumberArray unlisted(Path file, ImageReader reader, ByteOrder order) throws IOException {
        Size size = ImageFile.size(reader, 0);
        long bits = number(reader, 0, BaselineTIFFTagSet.TAG_BITS_PER_SAMPLE, 1);
        require(
                number(reader, 0, BaselineTIFFTagSet.TAG_COMPRESSION, 1) == BaselineTIFFTagSet.COMPRESSION_NONE
                        && List.of(8L, 16L, 32L).contains(bits),
                "the image is damaged (it has fewer pages than it says)");
        NumberType cell = bits == Byte.SIZE ? NumberType.U1 : bits == Short.SIZE ? NumberType.U2 : NumberType.F4;
        long count = imageJ(reader, "images");
        long channels = number(reader, 0, BaselineTIFFTagSet.TAG_SAMPLES_PER_PIXEL, 1);
        long start = number(reader, 0, BaselineTIFFTagSet.TAG_STRIP_OFFSETS, 0);
        List<Long> shape = List.of(count, (long) size.height(), (long) size.width(), channels);
        IOSupplier<InputStream> cells = () -> BoundedInputStream.builder()
                .setInputStream(
                        Channels.newInputStream(Files.newByteChannel(file).position(start)))
                .setMaxCount(count * size.area() * channels * cell.bytes())
                .get();
        return new NumberArray(cells, shape, cell, order, false);
    }

    /** A count that ImageJ gives in the description, or else 1. */
    private static int imageJ(ImageReader reader, String name) throws IOException {
        Matcher count = Pattern.compile("(?s)ImageJ=.*\\s" + name + "=([1-9][0-9]{0,8})")
                .matcher(field(reader, 0, BaselineTIFFTagSet.TAG_IMAGE_DESCRIPTION)
                        .orElse(""));
        return count.lookingAt() ? Integer.parseInt(count.group(1)) : 1;
    }

    static long number(ImageReader reader, int page, int tag, long usual) throws IOException {
        return field(reader, page, tag).map(Long::parseLong).orElse(usual);
    }

    /** The first value of a field. */
    private static Optional<String> field(ImageReader reader, int page, int tag) throws IOException {
        IIOMetadata metadata = reader.getImageMetadata(page);
        NodeList fields = ((IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName()))
                .getElementsByTagName("TIFFField");
        return IntStream.range(0, fields.getLength())
                .mapToObj(k -> (IIOMetadataNode) fields.item(k))
                .filter(field -> field.getAttribute("number").equals(Integer.toString(tag)))
                .findFirst()
                .map(field -> (IIOMetadataNode) field.getFirstChild().getFirstChild())
                .map(value -> value.getAttribute("value"));
    }
}
