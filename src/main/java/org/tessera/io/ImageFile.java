package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.awt.image.BufferedImage;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import net.coobird.thumbnailator.util.exif.ExifUtils;
import net.coobird.thumbnailator.util.exif.Orientation;
import org.apache.commons.io.function.IOBiFunction;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Warp;

/** An image file as an upright grey picture. */
final class ImageFile {
    /** The formats from webp on cannot be read. They are listed so that they cause an error, and are not skipped. */
    private static final Set<String> EXTENSIONS = Set.of(
            "png", "jpg", "jpeg", "jfif", "pgm", "pbm", "ppm", "pnm", "tif", "tiff", "bmp", "gif", "webp", "heic",
            "heif", "avif");

    private static final Pattern STACKABLE = Pattern.compile("(?is).*\\.(gif|tiff?)");
    private static final int MOST_HELD_BYTES = 32 << 20;
    private static final byte[] EXIF_PREFIX = {'E', 'x', 'i', 'f', 0, 0};

    private ImageFile() {}

    static boolean isNamedLikeOne(Path file) {
        return isNamedLikeOne(String.valueOf(file.getFileName()));
    }

    static boolean isNamedLikeOne(String name) {
        return EXTENSIONS.contains(StringUtils.substringAfterLast(name, '.').toLowerCase(Locale.ROOT));
    }

    /** The size as stored, from the header alone. */
    static Size size(Path file) throws IOException {
        return isPnm(file) ? pnm(file, Pnm::size) : decode(file, (reader, in) -> size(reader, 0));
    }

    static Picture read(Path file) throws IOException {
        if (isPnm(file)) {
            return pnm(file, Pnm::picture);
        }
        return decode(file, (reader, in) -> {
            size(reader, 0);
            require(!isStack(reader), "holds several pages or frames: it is a video, " + FilmFiles.FOR_DRIFT);
            return still(file, reader);
        });
    }

    /** Whether it is an animated GIF or a stack of TIFF pages. */
    static boolean isStack(Path file) throws IOException {
        return STACKABLE.matcher(file.toString()).matches() && decode(file, (reader, in) -> isStack(reader));
    }

    /** The frames of an animation or a stack, or else the one picture. */
    static void frames(Path file, Consumer<RawFrame> frames) throws IOException {
        if (isPnm(file)) {
            frames.accept(RawFrame.of(read(file)));
            return;
        }
        decode(file, (reader, in) -> {
            // A stack that is cut short may look like one picture.
            if (format(reader).equals("gif")) {
                Container.GIF.requireWhole(in, in.length());
                in.seek(0);
            } else if (format(reader).contains("tif")) {
                TiffStack.requireWhole(reader, in);
            }
            if (!isStack(reader)) {
                frames.accept(RawFrame.of(still(file, reader)));
            } else if (format(reader).equals("gif")) {
                Video.read(file, frames);
            } else {
                TiffStack.read(reader, frames);
            }
            return file;
        });
    }

    private static Picture still(Path file, ImageReader reader) throws IOException {
        if (format(reader).contains("tif")) {
            return new TiffPage(reader, 0).picture(new GreyRange(1));
        }
        Size size = size(reader, 0);
        Orientation orientation = format(reader).equals("jpeg") ? ExifUtils.getExifOrientation(reader, 0) : null;
        if (format(reader).equals("png")) {
            try (InputStream in = open(file)) {
                orientation = PngChunks.check(in)
                        .map(exif -> ExifUtils.getOrientationFromExif(ArrayUtils.addAll(EXIF_PREFIX, exif)))
                        .orElse(null);
            }
        }
        return upright(size, Greys.of(pixels(reader, 0)).flattened(), orientation);
    }

    private static boolean isPnm(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Pnm.starts(in);
        }
    }

    private static <T> T pnm(Path file, IOFunction<Pnm, T> work) throws IOException {
        try (InputStream in = new BufferedInputStream(open(file))) {
            return work.apply(new Pnm(in));
        }
    }

    private static <T> T decode(Path file, IOBiFunction<ImageReader, ImageInputStream, T> work) throws IOException {
        require(Files.isRegularFile(file), "is a pipe or a device, not an image");
        // A large stack is read straight from the disk, as it may not fit in memory.
        boolean inPlace = STACKABLE.matcher(file.toString()).matches()
                && Files.size(file) > MOST_HELD_BYTES
                && !ImageFolder.isInArchive(file);
        try (InputStream bytes = inPlace ? InputStream.nullInputStream() : open(file);
                ImageInputStream in = inPlace ? inPlace(file) : new MemoryCacheImageInputStream(bytes)) {
            try {
                Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
                require(readers.hasNext(), "is not a PNG, JPEG, PGM, TIFF, BMP or GIF image");
                ImageReader reader = readers.next();
                try {
                    reader.setInput(in, false, format(reader).equals("png"));
                    return work.apply(reader, in);
                } finally {
                    reader.dispose();
                }
            } catch (InputException | FilmFiles.CallersFailure e) {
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

    /** Opens a file for random access, which is not possible inside a zip archive. */
    static ImageInputStream inPlace(Path file) throws IOException {
        require(!ImageFolder.isInArchive(file), ImageFolder.UNPACK);
        require(file.toFile().exists(), "its name is not in this system's encoding; rename it");
        return new FileImageInputStream(file.toFile());
    }

    /** Opens a file, and reads no more than its stated size: an entry of a zip archive may unpack to more. */
    private static InputStream open(Path file) throws IOException {
        Limit.IMAGE_BYTES.check(Files.size(file));
        return BoundedInputStream.builder()
                .setInputStream(Files.newInputStream(file))
                .setMaxCount(Files.size(file))
                .get();
    }

    static Size size(ImageReader reader, int page) throws IOException {
        Size size = new Size(reader.getWidth(page), reader.getHeight(page));
        Limit.IMAGE_PIXELS.check(size.area());
        return size;
    }

    static BufferedImage pixels(ImageReader reader, int page) throws IOException {
        // The JPEG reader only warns of a file that is cut short, and fills the rest with grey.
        List<String> warnings = new ArrayList<>();
        reader.removeAllIIOReadWarningListeners();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        BufferedImage image = reader.read(page);
        require(
                warnings.stream().noneMatch(warning -> warning.matches("(?i).*(premature|truncated).*")),
                "the image is damaged (it is cut short)");
        return image;
    }

    private static boolean isStack(ImageReader reader) throws IOException {
        return switch (format(reader)) {
            case "gif" -> reader.getNumImages(true) > 1;
            case "tif", "tiff", "bigtiff" -> TiffStack.isStack(reader);
            default -> false;
        };
    }

    private static String format(ImageReader reader) throws IOException {
        return reader.getFormatName().toLowerCase(Locale.ROOT);
    }

    static Picture upright(Size stored, float[] greys, @Nullable Orientation orientation) {
        // An orientation is named for the sides on which the first stored row and column belong.
        String sides =
                Objects.requireNonNullElse(orientation, Orientation.TOP_LEFT).name();
        int way = (sides.matches("(LEFT|RIGHT)_.*") ? RawFrame.TRANSPOSED : 0)
                | (sides.matches(".*_(RIGHT|BOTTOM)") ? RawFrame.MIRRORED : 0)
                | (sides.matches("(RIGHT|BOTTOM)_.*") ? RawFrame.INVERTED : 0);
        Picture picture = new Picture(stored, greys);
        return way == 0 ? picture : Warp.turned(picture, way);
    }
}
