package org.tessera.plot;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalDouble;

/**
 * How a figure goes on paper. It is laid out again for the width, and never shrunk to it.
 *
 * @param fontSize that of the smallest text, in points; titles and labels are a little larger
 * @param dpi the dots to an inch of the PNG file
 * @param pixelsPerDegree the scale of axes in degrees; without it they stay in pixels
 */
public record Print(double widthMm, double fontSize, double dpi, OptionalDouble pixelsPerDegree) {
    /** One column of a journal. */
    public static final Print COLUMN = new Print(85, 7, 600, OptionalDouble.empty());

    static final double POINTS_PER_INCH = 72;
    static final double MM_PER_INCH = 25.4;

    /** The narrowest figure, as a multiple of its font size. */
    private static final double LEAST_EMS = 18;

    public Print {
        require(fontSize >= 4 && fontSize <= 72, "the font size must be from 4 to 72 points, not %s", fontSize);
        double least = Math.ceil(LEAST_EMS * fontSize * MM_PER_INCH / POINTS_PER_INCH);
        require(
                widthMm >= least && widthMm <= 1200,
                "with text of %s points, the width must be from %.0f to 1,200 mm, not %s",
                fontSize,
                least,
                widthMm);
        require(dpi >= 36 && dpi <= 2400, "the resolution must be from 36 to 2,400 dpi, not %s", dpi);
        pixelsPerDegree.ifPresent(scale ->
                require(scale >= 1e-3 && scale <= 1e6, "pixels per degree must be from 0.001 to 1e6, not %s", scale));
    }

    /**
     * Writes {@code name.pdf}, {@code name.svg} and {@code name.png} into a folder.
     *
     * @return the figure's height in millimetres
     */
    public double save(Figure figure, Path folder, String name) throws IOException {
        double points = fontSize / Style.SMALL.getSize2D();
        FigureLayout layout = FigureLayout.of(
                pixelsPerDegree.isPresent() ? figure.inDegrees(pixelsPerDegree.getAsDouble()) : figure,
                widthMm / MM_PER_INCH * POINTS_PER_INCH / points);
        Files.createDirectories(folder);
        Files.write(
                folder.resolve(name + ".png"), Bitmaps.png(Bitmaps.of(layout, points * dpi / POINTS_PER_INCH), dpi));
        Files.write(folder.resolve(name + ".svg"), Svg.of(layout, points));
        Files.write(folder.resolve(name + ".pdf"), Pdf.of(layout, points));
        return widthMm * layout.height() / layout.width();
    }
}
