package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.plugins.tiff.BaselineTIFFTagSet;
import javax.imageio.stream.ImageInputStream;
import net.coobird.thumbnailator.util.exif.Orientation;
import org.apache.commons.collections4.IteratorUtils;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** One page of a TIFF file, and what its fields say. */
final class TiffPage {
    private static final int UNSIGNED = BaselineTIFFTagSet.SAMPLE_FORMAT_UNSIGNED_INTEGER;
    private static final int SIGNED = BaselineTIFFTagSet.SAMPLE_FORMAT_SIGNED_INTEGER;
    private static final int GREY = BaselineTIFFTagSet.PHOTOMETRIC_INTERPRETATION_BLACK_IS_ZERO;
    private static final int RGB = BaselineTIFFTagSet.PHOTOMETRIC_INTERPRETATION_RGB;

    private final ImageReader reader;
    private final int index;

    /** The first value of each field, by its tag. */
    private final Map<Integer, String> fields = new HashMap<>();

    private final long bits;
    private final int channels;
    private final long format;
    private final long colours;

    TiffPage(ImageReader reader, int index) throws IOException {
        this.reader = reader;
        this.index = index;
        IIOMetadata metadata = reader.getImageMetadata(index);
        NodeList all = ((Element) metadata.getAsTree(metadata.getNativeMetadataFormatName()))
                .getElementsByTagName("TIFFField");
        for (int k = 0; k < all.getLength(); k++) {
            Element field = (Element) all.item(k);
            if (field.hasChildNodes() && field.getFirstChild().getFirstChild() instanceof Element value) {
                fields.putIfAbsent(Integer.valueOf(field.getAttribute("number")), value.getAttribute("value"));
            }
        }
        bits = number(BaselineTIFFTagSet.TAG_BITS_PER_SAMPLE, 1);
        channels = (int) number(BaselineTIFFTagSet.TAG_SAMPLES_PER_PIXEL, 1);
        format = number(BaselineTIFFTagSet.TAG_SAMPLE_FORMAT, UNSIGNED);
        colours = number(BaselineTIFFTagSet.TAG_PHOTOMETRIC_INTERPRETATION, GREY);
    }

    private long number(int tag, long usual) {
        return fields.containsKey(tag) ? Long.parseLong(fields.get(tag)) : usual;
    }

    /** A count such as "frames" from the description that ImageJ writes, or 1 if there is none. */
    int imageJ(String name) {
        Matcher count = Pattern.compile("(?s)ImageJ=.*\\s" + name + "=([1-9][0-9]{0,8})")
                .matcher(fields.getOrDefault(BaselineTIFFTagSet.TAG_IMAGE_DESCRIPTION, ""));
        return count.lookingAt() ? Integer.parseInt(count.group(1)) : 1;
    }

    boolean isPreview() {
        long kind = number(BaselineTIFFTagSet.TAG_NEW_SUBFILE_TYPE, 0);
        return index > 0 && (kind & BaselineTIFFTagSet.NEW_SUBFILE_TYPE_REDUCED_RESOLUTION) != 0;
    }

    /** Whether its samples are signed, floating or of 32 bits. Those have no fixed white, and are scaled to fit. */
    boolean isMeasured() {
        return (format != UNSIGNED && format != BaselineTIFFTagSet.SAMPLE_FORMAT_UNDEFINED) || bits > Short.SIZE;
    }

    /** The page, upright. Samples with no fixed white are scaled by the range, which is first widened to fit them. */
    Picture picture(GreyRange range) throws IOException {
        Size size = ImageFile.size(reader, index);
        Orientation orientation = Orientation.typeOf((int) number(BaselineTIFFTagSet.TAG_ORIENTATION, 1));
        return ImageFile.upright(size, greys(range), orientation);
    }

    private float[] greys(GreyRange range) throws IOException {
        if (isMeasured()) {
            float[] values = measurements();
            return Greys.of(range.include(values).scale(values), channels).opaque();
        }
        // The reader takes any extra channel for opacity.
        boolean extra =
                number(BaselineTIFFTagSet.TAG_EXTRA_SAMPLES, -1) == BaselineTIFFTagSet.EXTRA_SAMPLES_UNSPECIFIED;
        require(
                !extra || colours == RGB,
                "has samples in several channels that are not colours; save one channel of it");
        Greys all = Greys.of(ImageFile.pixels(reader, index));
        return extra ? all.opaque() : all.flattened();
    }

    float[] measurements() throws IOException {

        boolean floats = format == BaselineTIFFTagSet.SAMPLE_FORMAT_FLOATING_POINT;

        require(
                floats
                        ? bits == 32 || bits == 64
                        : format <= SIGNED && List.of(8L, 16L, 32L).contains(bits),
                "its kind of sample, of %d bits, cannot be read; save it as integers of 8 or 16 bits, or floats of 32",
                bits);
        require(
                colours == GREY ? channels == 1 : colours == RGB && channels == ArrayShape.COLOURS,
                "signed, floating and 32-bit samples must be plain grey or RGB, with no opacity; convert it");
        Size size = ImageFile.size(reader, index);
        if (floats) {
            return unclipped().getRaster().getPixels(0, 0, size.width(), size.height(), (float[]) null);
        }
        int[] stored =
                ImageFile.pixels(reader, index).getRaster().getPixels(0, 0, size.width(), size.height(), (int[]) null);
        float[] values = new float[stored.length];
        long spare = Long.SIZE - bits;
        for (int k = 0; k < values.length; k++) {
            long high = (long) stored[k] << spare;
            values[k] = (float) (format == SIGNED ? high >> spare : high >>> spare);
        }
        return values;
    }

    /** Reads floats with the JDK's TIFF reader, since the usual one (TwelveMonkeys) clips them at 1. */
    private BufferedImage unclipped() throws IOException {
        require(
                !reader.getFormatName().equalsIgnoreCase("bigtiff"),
                "floating samples cannot be read from a BigTIFF; save it as an ordinary TIFF, or as .npy");
        ImageReader plain = IteratorUtils.find(
                ImageIO.getImageReadersByFormatName("tiff"),
                other -> other.getClass().getModule().equals(ImageIO.class.getModule()));
        try {
            ((ImageInputStream) reader.getInput()).seek(0);
            plain.setInput(reader.getInput());
            return plain.read(index);
        } finally {
            plain.dispose();
        }
    }
}
