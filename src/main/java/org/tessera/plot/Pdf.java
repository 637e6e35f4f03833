package org.tessera.plot;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2DFontTextDrawer;
import java.awt.Font;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.text.AttributedCharacterIterator;
import java.text.CharacterIterator;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.util.Matrix;

/** A figure as a PDF file of one page, with vector marks, and text in an embedded font. */
final class Pdf {
    private Pdf() {}

    /** The file's bytes, with each unit of the layout drawn {@code points} long. */
    static byte[] of(FigureLayout layout, double points) throws IOException {
        try (TrueTypeFont file = Style.fontFile();
                PDDocument document = new PDDocument();
                OneFont font = new OneFont(file, document)) {
            PdfBoxGraphics2D graphics = new PdfBoxGraphics2D(document, (float) layout.width(), (float) layout.height());
            graphics.setFontTextDrawer(font);
            layout.draw(graphics);
            graphics.dispose();

            PDPage page =
                    new PDPage(new PDRectangle((float) (layout.width() * points), (float) (layout.height() * points)));
            document.addPage(page);
            try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                content.transform(Matrix.getScaleInstance((float) points, (float) points));
                content.drawForm(graphics.getXFormObject());
            }
            // By default the ID comes from the clock, so the same figure would give a different file each time.
            document.setDocumentId(0L);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            // Streams of objects need PDF 1.5, which some publishers refuse.
            document.save(bytes, CompressParameters.NO_COMPRESSION);
            return bytes.toByteArray();
        }
    }

    /** Text with a letter that the font lacks is drawn as outlines. */
    private static final class OneFont extends PdfBoxGraphics2DFontTextDrawer {
        private final PDFont embedded;

        OneFont(TrueTypeFont file, PDDocument document) throws IOException {
            // The layout has no ligatures.
            file.setEnableGsub(false);
            embedded = PDType0Font.load(document, file, true);
        }

        @Override
        public boolean canDrawText(AttributedCharacterIterator text, IFontTextDrawerEnv page) {
            return Style.TEXT.canDisplayUpTo(text, text.getBeginIndex(), text.getEndIndex()) < 0
                    && text.first() != CharacterIterator.DONE;
        }

        @Override
        protected PDFont mapFont(Font font, IFontTextDrawerEnv page) {
            return embedded;
        }
    }
}
