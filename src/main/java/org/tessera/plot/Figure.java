package org.tessera.plot;

import static org.tessera.core.InputException.require;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.DefaultImageHandler;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.svggen.SVGGraphics2DIOException;
import org.apache.commons.collections4.ListUtils;
import org.tessera.core.Size;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/**
 * A titled grid of panels, filled row by row. Sizes are in points.
 *
 * @param keyWidth the width of the strip on the right that holds the key, such as a colour bar
 * @param caption what a reader of the report should know about the figure, in plain text; it is not drawn
 */
public record Figure(
        String title,
        List<Panel> panels,
        int columns,
        int panelWidth,
        int panelHeight,
        Panel key,
        int keyWidth,
        String caption) {
    private static final int MARGIN = 8;
    private static final int TITLE_HEIGHT = 26;
    public static final int PIXELS_PER_POINT = 2;

    private static final long MOST_POINTS = 25_000_000;
    private static final List<Panel> NOTHING = List.of((graphics, area) ->
            Lettering.centred(graphics, "No rows to draw", Style.TEXT, area.getCenterX(), area.getCenterY()));

    public Figure {
        if (panels.isEmpty()) {
            // A table may have been filtered until nothing is left of this figure.
            panels = NOTHING;
            columns = 1;
        }
        require(
                (long) panels.size() * panelWidth * panelHeight <= MOST_POINTS,
                "a figure of %,d panels is too large to draw",
                panels.size());
    }

    /** The rows of several figures, one above another, with the title and the sizes of the first that has any. */
    static Figure stacked(List<Figure> parts) {
        require(!parts.isEmpty(), "rows: the list is empty");
        List<Figure> drawn =
                parts.stream().filter(part -> !part.panels.equals(NOTHING)).toList();
        Figure first = drawn.isEmpty() ? parts.get(0) : drawn.get(0);
        List<List<Panel>> rows = drawn.stream()
                .flatMap(part -> ListUtils.partition(part.panels, part.columns).stream())
                .toList();
        return Rows.of(rows)
                .figure(first.title, first.panelWidth, first.panelHeight)
                .keyed(first.key, first.keyWidth)
                .captioned(first.caption);
    }

    public static Figure grid(String title, List<? extends Panel> panels, int columns, int width, int height) {
        return new Figure(title, List.copyOf(panels), columns, width, height, Panel.EMPTY, 0, "");
    }

    /** This figure with a key that all its panels share. */
    Figure keyed(Panel strip, int width) {
        return new Figure(title, panels, columns, panelWidth, panelHeight, strip, width, caption);
    }

    Figure sized(Size panel) {
        return new Figure(title, panels, columns, panel.width(), panel.height(), key, keyWidth, caption);
    }

    Figure titled(String text) {
        return new Figure(text, panels, columns, panelWidth, panelHeight, key, keyWidth, caption);
    }

    public Figure captioned(String text) {
        return new Figure(title, panels, columns, panelWidth, panelHeight, key, keyWidth, text);
    }

    /** Writes {@code name.png} and {@code name.svg} into a folder. */
    public void save(Path folder, String name) throws IOException {
        Files.createDirectories(folder);
        Files.write(folder.resolve(name + ".png"), png());
        Files.write(folder.resolve(name + ".svg"), svg());
    }

    private Dimension size() {
        return new Dimension(
                Math.max(columns * panelWidth + keyWidth, Lettering.width(title, Style.TITLE) + MARGIN) + 2 * MARGIN,
                gridHeight() + TITLE_HEIGHT + 2 * MARGIN);
    }

    /** A PNG file, with {@link #PIXELS_PER_POINT} pixels to a point. */
    public byte[] png() throws IOException {
        Dimension size = size();
        BufferedImage image = new BufferedImage(
                size.width * PIXELS_PER_POINT, size.height * PIXELS_PER_POINT, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
        draw(graphics, size);
        graphics.dispose();
        return png(image);
    }

    private static byte[] png(RenderedImage image) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
            ImageIO.write(image, "png", out);
        }
        return file.toByteArray();
    }

    public byte[] svg() throws IOException {
        Dimension size = size();
        SVGGeneratorContext context = SVGGeneratorContext.createDefault(newDocument());
        context.setPrecision(3);
        context.setComment(null);
        context.setImageHandler(new Embedding());
        // Letters become outlines, so that the figure looks the same where the font is missing.
        SVGGraphics2D graphics = new SVGGraphics2D(context, true);
        graphics.setSVGCanvasSize(size);
        draw(graphics, size);
        Element root = graphics.getRoot();
        root.setAttribute("viewBox", "0 0 " + size.width + " " + size.height);
        StringWriter text = new StringWriter();
        graphics.stream(root, text, false, false);
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    /** Puts images inside the SVG. Batik's own way needs another library. */
    private static final class Embedding extends DefaultImageHandler {
        @Override
        protected void handleHREF(Image image, Element element, SVGGeneratorContext context)
                throws SVGGraphics2DIOException {
            try {
                String data = Base64.getEncoder().encodeToString(png((BufferedImage) image));
                element.setAttributeNS(XLINK_NAMESPACE_URI, XLINK_HREF_QNAME, "data:image/png;base64," + data);
                element.setAttribute("style", "image-rendering:pixelated");
            } catch (IOException e) {
                throw new SVGGraphics2DIOException(e);
            }
        }
    }

    private static Document newDocument() {
        try {
            return DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** All that is drawn goes through here, whatever the format. */
    private void draw(Graphics2D graphics, Dimension size) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setFont(Style.TEXT);
        graphics.setPaint(Color.WHITE);
        graphics.fillRect(0, 0, size.width, size.height);
        Lettering.centred(graphics, title, Style.TITLE, size.width / 2.0, MARGIN + Style.TITLE.getSize());
        int left = (size.width - columns * panelWidth - keyWidth) / 2;
        int top = MARGIN + TITLE_HEIGHT;
        for (int k = 0; k < panels.size(); k++) {
            int x = left + k % columns * panelWidth;
            int y = top + k / columns * panelHeight;
            drawIn(graphics, panels.get(k), new Rectangle2D.Double(x, y, panelWidth, panelHeight));
        }
        drawIn(graphics, key, new Rectangle2D.Double(left + columns * panelWidth, top, keyWidth, gridHeight()));
    }

    private static void drawIn(Graphics2D graphics, Panel panel, Rectangle2D area) {
        Graphics2D own = (Graphics2D) graphics.create();
        panel.draw(own, area);
        own.dispose();
    }

    private int gridHeight() {
        return (panels.size() + columns - 1) / columns * panelHeight;
    }
}
