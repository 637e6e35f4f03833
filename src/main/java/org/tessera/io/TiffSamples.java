package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.plugins.tiff.BaselineTIFFTagSet;
import javax.imageio.stream.ImageInputStream;
import org.apache.commons.collections4.IteratorUtils;

/**
 * The samples of a TIFF page that are measurements: signed, floating or of 32 bits. They have no fixed white, so they
 * are scaled to fit 0 to 1, as an array's are.
 */
final class TiffSamples {
    private static final int UNSIGNED = BaselineTIFFTagSet.SAMPLE_FORMAT_UNSIGNED_INTEGER;
    private static final int SIGNED = BaselineTIFFTagSet.SAMPLE_FORMAT_SIGNED_INTEGER;
    private static final int FLOATING = BaselineTIFFTagSet.SAMPLE_FORMAT_FLOATING_POINT;

    private final float[] values;
    private final int channels;

    TiffSamples(ImageReader reader, ImageInputStream in, int page) throws IOException {
        long format = format(reader, page);
        long bits = bits(reader, page);
        long colours = TiffPages.number(reader, page, BaselineTIFFTagSet.TAG_PHOTOMETRIC_INTERPRETATION, 1);
        channels = (int) TiffPages.number(reader, page, BaselineTIFFTagSet.TAG_SAMPLES_PER_PIXEL, 1);
        require(
                format == FLOATING
                        ? bits == 32 || bits == 64
                        : format <= SIGNED && List.of(8L, 16L, 32L).contains(bits),
                "its kind of sample, of %d bits, cannot be read; save it as integers of 8 or 16 bits, or floats of 32",
                bits);
        require(
                colours == BaselineTIFFTagSet.PHOTOMETRIC_INTERPRETATION_BLACK_IS_ZERO
                        ? channels == 1
                        : colours == BaselineTIFFTagSet.PHOTOMETRIC_INTERPRETATION_RGB
                                && channels == ArrayShape.COLOURS,
                "signed, floating and 32-bit samples must be plain grey or RGB, with no opacity; convert it");
        require(
                format != FLOATING || !reader.getFormatName().equalsIgnoreCase("bigtiff"),
                "floating samples cannot be read from a BigTIFF; save it as an ordinary TIFF, or as .npy");
        Raster raster = (format == FLOATING ? unclipped(in, page) : ImageFile.pixels(reader, page)).getRaster();
        values = new float[raster.getWidth() * raster.getHeight() * channels];
        if (format == FLOATING) {
            raster.getPixels(0, 0, raster.getWidth(), raster.getHeight(), values);
            return;
        }
        int[] stored = raster.getPixels(0, 0, raster.getWidth(), raster.getHeight(), (int[]) null);
        long spare = Long.SIZE - bits;
        for (int k = 0; k < values.length; k++) {
            long high = (long) stored[k] << spare;
            values[k] = (float) (format == SIGNED ? high >> spare : high >>> spare);
        }
    }

    static boolean areMeasured(ImageReader reader, int page) throws IOException {
        long format = format(reader, page);
        return (format != UNSIGNED && format != BaselineTIFFTagSet.SAMPLE_FORMAT_UNDEFINED)
                || bits(reader, page) > Short.SIZE;
    }

    GreyRange widen(GreyRange range) {
        return range.include(values);
    }

    /** The samples are scaled in place, so this can be asked only once. */
    float[] greys(GreyRange range) {
        return Greys.of(range.scale(values), channels).flattened();
    }

    private static long format(ImageReader reader, int page) throws IOException {
        return TiffPages.number(reader, page, BaselineTIFFTagSet.TAG_SAMPLE_FORMAT, UNSIGNED);
    }

    private static long bits(ImageReader reader, int page) throws IOException {
        return TiffPages.number(reader, page, BaselineTIFFTagSet.TAG_BITS_PER_SAMPLE, 1);
    }

    /** The TIFF reader that copes with the most files clips floats at 1, so those go to the JDK's. */
    private static BufferedImage unclipped(ImageInputStream in, int page) throws IOException {
        ImageReader plain = IteratorUtils.find(
                ImageIO.getImageReadersByFormatName("tiff"),
                other -> other.getClass().getModule().equals(ImageIO.class.getModule()));
        try {
            in.seek(0);
            plain.setInput(in);
            return plain.read(page);
        } finally {
            plain.dispose();
        }
    }
}
