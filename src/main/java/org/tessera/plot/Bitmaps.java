package org.tessera.plot;

import static org.tessera.core.InputException.require;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Figures as pixels: a PNG file of one, and a GIF file of several in turn. */
public final class Bitmaps {
    private static final long MOST_PIXELS = 200_000_000;

    private static final double GIF_PIXELS_PER_POINT = 1.5;
    private static final int FRAME_CENTISECONDS = 12;
    private static final int LAST_FRAME_CENTISECONDS = 200;

    // A GIF's colours: a cube of six levels each, and then greys. With the same ones throughout, nothing flickers.
    private static final int LEVELS = 6;
    private static final int CUBE = LEVELS * LEVELS * LEVELS;
    private static final int GREYS = 24;

    private Bitmaps() {}

    /** An animation that repeats, and rests on its last frame. */
    public static byte[] gif(List<Figure> frames) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (int k = 0; k < frames.size(); k++) {
                BufferedImage image = indexed(of(FigureLayout.of(frames.get(k)), GIF_PIXELS_PER_POINT));
                int delay = k + 1 < frames.size() ? FRAME_CENTISECONDS : LAST_FRAME_CENTISECONDS;
                IIOMetadataNode control = node(
                        "GraphicControlExtension",
                        Map.of(
                                "delayTime",
                                delay,
                                "disposalMethod",
                                "none",
                                "userInputFlag",
                                false,
                                "transparentColorFlag",
                                false,
                                "transparentColorIndex",
                                0));
                writer.writeToSequence(
                        described(writer, image, k == 0 ? List.of(control, loop()) : List.of(control)), null);
            }
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
        return file.toByteArray();
    }

    static BufferedImage of(FigureLayout layout, double scale) {
        long width = Math.round(layout.width() * scale);
        long height = Math.round(layout.height() * scale);
        require(width * height <= MOST_PIXELS, "a picture of %,d by %,d pixels is too large to draw", width, height);
        BufferedImage image = new BufferedImage((int) width, (int) height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(scale, scale);
        layout.draw(graphics);
        graphics.dispose();
        return image;
    }

    /** A PNG file that records its resolution, so that a word processor shows it at the right size. */
    static byte[] png(BufferedImage image, double dpi) throws IOException {
        long perMetre = Math.round(dpi / Print.MM_PER_INCH * 1000);
        IIOMetadataNode resolution = node(
                "pHYs",
                Map.of("pixelsPerUnitXAxis", perMetre, "pixelsPerUnitYAxis", perMetre, "unitSpecifier", "meter"));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
            writer.setOutput(out);
            writer.write(described(writer, image, List.of(resolution)));
        } finally {
            writer.dispose();
        }
        return file.toByteArray();
    }

    private static IIOImage described(ImageWriter writer, BufferedImage image, List<IIOMetadataNode> nodes)
            throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        nodes.forEach(root::appendChild);
        metadata.mergeTree(root.getNodeName(), root);
        return new IIOImage(image, null, metadata);
    }

    private static IIOMetadataNode loop() {
        IIOMetadataNode forEver =
                node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
        forEver.setUserObject(new byte[] {1, 0, 0});
        IIOMetadataNode extensions = node("ApplicationExtensions", Map.of());
        extensions.appendChild(forEver);
        return extensions;
    }

    private static IIOMetadataNode node(String name, Map<String, ?> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        return node;
    }

    private static BufferedImage indexed(BufferedImage image) {
        int[] palette = new int[256];
        Arrays.setAll(
                palette,
                k -> k < CUBE
                        ? 0x33 * (0x10000 * (k / LEVELS / LEVELS) + 0x100 * (k / LEVELS % LEVELS) + k % LEVELS)
                        : 0x010101 * Math.min(255, (k - CUBE) * 255 / (GREYS - 1)));
        int width = image.getWidth();
        int height = image.getHeight();
        int[] pixels = image.getRGB(0, 0, width, height, null, 0, width);
        Arrays.setAll(pixels, k -> index(pixels[k] >> 16 & 0xFF, pixels[k] >> 8 & 0xFF, pixels[k] & 0xFF));
        IndexColorModel colours = new IndexColorModel(8, palette.length, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
        BufferedImage indexed = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, colours);
        indexed.getRaster().setPixels(0, 0, width, height, pixels);
        return indexed;
    }

    private static int index(int red, int green, int blue) {
        return red == green && green == blue
                ? CUBE + Math.round(red * (GREYS - 1) / 255f)
                : (Math.round(red / 51f) * LEVELS + Math.round(green / 51f)) * LEVELS + Math.round(blue / 51f);
    }
}
