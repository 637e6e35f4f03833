package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.util.Arrays;
import java.util.function.Consumer;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.tessera.core.Region;
import org.tessera.core.Size;

/** An animated GIF as a browser shows it. Each stored image is a patch on what the ones before it have left. */
final class GifFrames {
    private static final int SCREEN_FLAGS = 10;
    private static final int EXTENSION = '!';
    private static final int IMAGE = ',';
    private static final int TRAILER = ';';

    private GifFrames() {}

    /** Follows the blocks to the trailer. The JDK's reader takes the end of the file, or any damage, for one. */
    static void requireWhole(ImageInputStream in) throws IOException {
        in.mark();
        in.seek(SCREEN_FLAGS);
        in.skipBytes(paletteBytes(in.readUnsignedByte()) + 2);
        for (int block = in.readUnsignedByte(); block != TRAILER; block = in.readUnsignedByte()) {
            require(block == IMAGE || block == EXTENSION || block == 0, "the image is damaged (a block is not known)");
            if (block == IMAGE) {
                in.skipBytes(4 * Short.BYTES);
                in.skipBytes(paletteBytes(in.readUnsignedByte()));
            }
            // Some writers leave a spare zero between blocks.
            for (int length = block == 0 ? 0 : 1; length > 0; length = in.readUnsignedByte()) {
                in.skipBytes(length);
            }
        }
        in.reset();
    }

    private static int paletteBytes(int flags) {
        return (flags & 0x80) == 0 ? 0 : 3 << ((flags & 7) + 1);
    }

    static void read(ImageReader reader, Consumer<RawFrame> frames) throws IOException {
        int count = reader.getNumImages(true);
        Size size = screen(reader);
        // One ground for all the frames, or the transparent parts would flicker.
        float ground = 0;
        for (int n = 0; n < count && ground == 0; n++) {
            ground = patch(reader, n).ground();
        }
        float[] canvas = new float[size.area()];
        Arrays.fill(canvas, ground);
        for (int n = 0; n < count; n++) {
            IIOMetadata metadata = reader.getImageMetadata(n);
            Region place = place(metadata);
            String disposal = element(metadata, "GraphicControlExtension").getAttribute("disposalMethod");
            boolean cleared = disposal.equals("restoreToBackgroundColor");
            float[] left = cleared || disposal.equals("restoreToPrevious") ? canvas.clone() : canvas;
            Greys patch = patch(reader, n);
            for (int y = 0; y < Math.min(place.height(), size.height() - place.y()); y++) {
                for (int x = 0; x < Math.min(place.width(), size.width() - place.x()); x++) {
                    int pixel = (place.y() + y) * size.width() + place.x() + x;
                    canvas[pixel] = patch.over(y * place.width() + x, canvas[pixel]);
                    if (cleared) {
                        left[pixel] = ground;
                    }
                }
            }
            frames.accept(RawFrame.of(size, canvas));
            canvas = left;
        }
    }

    private static Greys patch(ImageReader reader, int index) throws IOException {
        ImageFile.size(reader, index);
        return Greys.of(reader.read(index));
    }

    /** Some writers give too small a screen, and browsers widen it to hold the first image. */
    private static Size screen(ImageReader reader) throws IOException {
        IIOMetadataNode screen = element(reader.getStreamMetadata(), "LogicalScreenDescriptor");
        Size size = ImageFile.size(reader, 0)
                .union(new Size(
                        Math.max(1, number(screen, "logicalScreenWidth")),
                        Math.max(1, number(screen, "logicalScreenHeight"))));
        Limit.IMAGE_PIXELS.check(size.area());
        return size;
    }

    private static Region place(IIOMetadata metadata) {
        IIOMetadataNode image = element(metadata, "ImageDescriptor");
        return new Region(
                number(image, "imageLeftPosition"),
                number(image, "imageTopPosition"),
                number(image, "imageWidth"),
                number(image, "imageHeight"));
    }

    private static IIOMetadataNode element(IIOMetadata metadata, String name) {
        return ImageFile.metadata(metadata, name).findFirst().orElseThrow();
    }

    private static int number(IIOMetadataNode element, String name) {
        return Integer.parseInt(element.getAttribute(name));
    }
}
