package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import net.coobird.thumbnailator.util.exif.ExifUtils;
import net.coobird.thumbnailator.util.exif.Orientation;
import org.apache.commons.collections4.IteratorUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.tessera.core.InputException;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;
import org.w3c.dom.NodeList;

/** An image file as an upright grey picture. Transparent parts lie over white, or black if all the ink is white. */
final class ImageFile {
    /** Those from webp on cannot be read. They are here so that a folder is not read without them, in silence. */
    private static final Set<String> EXTENSIONS = Set.of(
            "png", "jpg", "jpeg", "jfif", "pgm", "pbm", "ppm", "pnm", "tif", "tiff", "bmp", "gif", "webp", "heic",
            "heif", "avif");

    static final String STACK = "holds several pages or frames; save them as a folder of images, or as .npy";

    private static final float NEARLY_WHITE = 0.95f;
    private static final byte[] EXIF_PREFIX = {'E', 'x', 'i', 'f', 0, 0};

    private ImageFile() {}

    static boolean isNamedLikeOne(Path file) {
        return isNamedLikeOne(String.valueOf(file.getFileName()));
    }

    static boolean isNamedLikeOne(String name) {
        return EXTENSIONS.contains(StringUtils.substringAfterLast(name, '.').toLowerCase(Locale.ROOT));
    }

    /** Work with a reader that is set to a file. */
    @FunctionalInterface
    private interface Decoding<T> {
        T run(ImageReader reader, ImageInputStream in) throws IOException;
    }

    /** The size as stored, from the header alone. */
    static Size size(Path file) throws IOException {
        return decode(file, (reader, in) -> size(reader));
    }

    static Picture read(Path file) throws IOException {
        return decode(file, (reader, in) -> {
            // The JPEG reader only warns of a file that is cut short, and fills the rest with grey.
            List<String> warnings = new ArrayList<>();
            reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
            Size size = size(reader);
            require(!isStack(reader), STACK);
            Orientation orientation = orientation(reader, file);
            float[] greys = greys(pixels(reader, in));
            require(
                    warnings.stream().noneMatch(warning -> warning.matches("(?i).*(premature|truncated).*")),
                    "the image is damaged (it is cut short)");
            return upright(size, greys, orientation);
        });
    }

    private static <T> T decode(Path file, Decoding<T> work) throws IOException {
        try (InputStream bytes = open(file);
                ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            try {
                Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
                require(readers.hasNext(), "is not a PNG, JPEG, PGM, TIFF, BMP or GIF image");
                ImageReader reader = readers.next();
                try {
                    reader.setInput(in, false, format(reader).equals("png"));
                    return work.run(reader, in);
                } finally {
                    reader.dispose();
                }
            } catch (InputException e) {
                throw e;
            } catch (IOException | RuntimeException e) {
                String cause = e instanceof EOFException ? "it is cut short" : e.getMessage();
                throw new InputException("the image is damaged" + (cause == null ? "" : " (" + cause + ")"), e);
            } catch (OutOfMemoryError e) {
                // The decoders size their tables by counts in the file, which cannot be checked from outside.
                throw new InputException("the image is damaged, or there is too little memory for it", e);
            }
        }
    }

    /** An entry of an archive may unpack to more than it says, so no more than that is read. */
    private static InputStream open(Path file) throws IOException {
        require(Files.isRegularFile(file), "is a pipe or a device, not an image");
        Limit.IMAGE_BYTES.check(Files.size(file));
        return BoundedInputStream.builder()
                .setInputStream(Files.newInputStream(file))
                .setMaxCount(Files.size(file))
                .get();
    }

    private static Size size(ImageReader reader) throws IOException {
        Size size = new Size(reader.getWidth(0), reader.getHeight(0));
        Limit.IMAGE_PIXELS.check(size.area());
        return size;
    }

    /** The TIFF reader that copes with the most files clips floats at 1, so those go to the JDK's. */
    private static BufferedImage pixels(ImageReader reader, ImageInputStream in) throws IOException {
        BufferedImage image = reader.read(0);
        int type = image.getSampleModel().getDataType();
        boolean floats = type == DataBuffer.TYPE_FLOAT || type == DataBuffer.TYPE_DOUBLE;
        if (!floats || image.getRaster().getNumBands() > 1 || !format(reader).equals("tiff")) {
            return image;
        }
        ImageReader plain = IteratorUtils.find(
                ImageIO.getImageReadersByFormatName("tiff"),
                other -> other.getClass().getModule().equals(ImageIO.class.getModule()));
        try {
            in.seek(0);
            plain.setInput(in);
            return plain.read(0);
        } finally {
            plain.dispose();
        }
    }

    /** A second image of another size is only a preview. */
    private static boolean isStack(ImageReader reader) throws IOException {
        return switch (format(reader)) {
            case "gif" -> reader.getNumImages(true) > 1;
            case "tif", "tiff" -> reader.getNumImages(true) > 1 && reader.getWidth(1) == reader.getWidth(0);
            default -> false;
        };
    }

    private static String format(ImageReader reader) throws IOException {
        return reader.getFormatName().toLowerCase(Locale.ROOT);
    }

    private static Orientation orientation(ImageReader reader, Path file) throws IOException {
        Orientation found = switch (format(reader)) {
            case "jpeg" -> ExifUtils.getExifOrientation(reader, 0);
            case "png" -> {
                try (InputStream in = open(file)) {
                    yield PngChunks.check(in)
                            .map(exif -> ExifUtils.getOrientationFromExif(ArrayUtils.addAll(EXIF_PREFIX, exif)))
                            .orElse(null);
                }
            }
            case "tif", "tiff" ->
                metadata(reader, "TIFFField", "number", "274")
                        .map(field -> (IIOMetadataNode) field.getFirstChild().getFirstChild())
                        .map(number -> Orientation.typeOf(Integer.parseInt(number.getAttribute("value"))))
                        .orElse(null);
            default -> null;
        };
        return found == null ? Orientation.TOP_LEFT : found;
    }

    /** The first element of the format's own metadata that has this name, and this value for an attribute. */
    private static Optional<IIOMetadataNode> metadata(ImageReader reader, String name, String attribute, String value)
            throws IOException {
        IIOMetadata metadata = reader.getImageMetadata(0);
        NodeList elements = ((IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName()))
                .getElementsByTagName(name);
        return IntStream.range(0, elements.getLength())
                .mapToObj(k -> (IIOMetadataNode) elements.item(k))
                .filter(element -> element.getAttribute(attribute).equals(value))
                .findFirst();
    }

    /** Samples of 32 bits have no fixed white, so they are scaled to fit 0 to 1, as an array's are. */
    private static float[] measurements(Raster raster) {
        float[] values = raster.getSamples(0, 0, raster.getWidth(), raster.getHeight(), 0, (float[]) null);
        NumberArray.scale(values, 1);
        return values;
    }

    private static float[] greys(BufferedImage image) {
        ColorModel model = image.getColorModel();
        // getRGB would apply a gamma curve to grey images, turning 128 into 188.
        boolean grey = model.getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        if (model.getNumComponents() == 1 && model.getComponentSize(0) >= Float.SIZE) {
            return measurements(image.getRaster());
        }
        float[] greys = new float[image.getWidth() * image.getHeight()];
        float[] parts = new float[model.getNumComponents()];
        float[] opacities = new float[greys.length];
        float ground = 0;
        Object pixel = null;
        for (int k = 0; k < greys.length; k++) {
            pixel = image.getRaster().getDataElements(k % image.getWidth(), k / image.getWidth(), pixel);
            greys[k] = grey ? model.getNormalizedComponents(pixel, parts, 0)[0] : luma(model.getRGB(pixel));
            opacities[k] = model.getAlpha(pixel) / 255f;
            ground = opacities[k] > 0 && greys[k] < NEARLY_WHITE ? 1 : ground;
        }
        for (int k = 0; k < greys.length; k++) {
            greys[k] = greys[k] * opacities[k] + ground * (1 - opacities[k]);
        }
        return greys;
    }

    /** ITU-R BT.601, in whole numbers so that a grey pixel keeps its exact level. */
    private static float luma(int rgb) {
        return (299 * (rgb >> 16 & 0xFF) + 587 * (rgb >> 8 & 0xFF) + 114 * (rgb & 0xFF)) / 1000f / 255f;
    }

    private static Picture upright(Size stored, float[] greys, Orientation orientation) {
        // An orientation is named for the sides on which the first stored row and column belong.
        String sides = orientation.name();
        boolean transposed = sides.startsWith("LEFT") || sides.startsWith("RIGHT");
        boolean mirrored = sides.endsWith("RIGHT") || sides.endsWith("BOTTOM");
        boolean inverted = sides.startsWith("RIGHT") || sides.startsWith("BOTTOM");
        Size size = transposed ? new Size(/* width= */ stored.height(), /* height= */ stored.width()) : stored;
        float[] turned = new float[greys.length];
        for (int y = 0; y < stored.height(); y++) {
            for (int x = 0; x < stored.width(); x++) {
                int column = mirrored ? stored.width() - 1 - x : x;
                int row = inverted ? stored.height() - 1 - y : y;
                int index = transposed ? column * size.width() + row : row * size.width() + column;
                turned[index] = greys[y * stored.width() + x];
            }
        }
        return new Picture(size, turned);
    }
}
