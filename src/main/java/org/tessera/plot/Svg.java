package org.tessera.plot;

import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.DefaultImageHandler;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.svggen.SVGGraphics2DIOException;
import org.apache.fontbox.ttf.TTFSubsetter;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** A figure as an SVG file. Its text stays text, and it carries the letters that it uses, for browsers. */
final class Svg {
    /** What a browser needs of a font. Kerning is left out, as the layout has none. */
    private static final List<String> FONT_TABLES =
            List.of("cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name", "OS/2", "post");

    private Svg() {}

    /** The file's bytes, with each unit of the layout drawn {@code points} long. */
    static byte[] of(FigureLayout layout, double points) throws IOException {
        Document document = newDocument();
        SVGGeneratorContext context = SVGGeneratorContext.createDefault(document);
        context.setPrecision(5);
        context.setComment(null);
        context.setImageHandler(new Embedding());
        SVGGraphics2D graphics = new SVGGraphics2D(context, false);
        layout.draw(graphics);

        Element root = graphics.getRoot();
        double mm = points / Print.POINTS_PER_INCH * Print.MM_PER_INCH;
        root.setAttribute("width", context.doubleString(layout.width() * mm) + "mm");
        root.setAttribute("height", context.doubleString(layout.height() * mm) + "mm");
        root.setAttribute(
                "viewBox", "0 0 " + context.doubleString(layout.width()) + " " + context.doubleString(layout.height()));
        Element style = document.createElementNS(root.getNamespaceURI(), "style");
        style.setTextContent(css(root.getTextContent()));
        root.insertBefore(style, root.getFirstChild());
        StringWriter text = new StringWriter();
        graphics.stream(root, text, false, false);
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static String css(String text) throws IOException {
        ByteArrayOutputStream subset = new ByteArrayOutputStream();
        try (TrueTypeFont font = Style.fontFile()) {
            TTFSubsetter letters = new TTFSubsetter(font, FONT_TABLES);
            (text + " ").codePoints().filter(Character::isBmpCodePoint).forEach(letters::add);
            letters.writeToStream(subset);
        }
        String family = "'" + Style.TEXT.getFamily(Locale.ROOT) + "'";
        return "text{font-family:" + family + ",sans-serif;font-kerning:none;font-variant-ligatures:none}"
                + "@font-face{font-family:" + family + ";src:url(data:font/ttf;base64,"
                + Base64.getEncoder().encodeToString(subset.toByteArray()) + ")}";
    }

    /** Puts images inside the SVG. Batik's own way needs another library. */
    private static final class Embedding extends DefaultImageHandler {
        @Override
        protected void handleHREF(Image image, Element element, SVGGeneratorContext context)
                throws SVGGraphics2DIOException {
            try {
                String data =
                        Base64.getEncoder().encodeToString(Bitmaps.png((BufferedImage) image, Print.POINTS_PER_INCH));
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
}
