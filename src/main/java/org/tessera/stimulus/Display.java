package org.tessera.stimulus;

import org.tessera.core.Position;
import org.tessera.core.Size;

/** Draws the whole retina as a picture, for comparison models that take pixels. */
public final class Display {
    /** Line shapes are drawn with this many pixels between grid points. */
    public static final int LINE_SCALE = 4;

    private Display() {}

    /** Draws a pattern with its corner at a place. A picture lies on its background grey; lines are white on black. */
    public static Picture of(Pattern pattern, Position at, Size retina) {
        if (pattern instanceof LineShape shape) {
            return Warp.onGround(
                    drawn(shape),
                    new Position(at.x() * LINE_SCALE, at.y() * LINE_SCALE),
                    retina.scaled(LINE_SCALE, LINE_SCALE),
                    0);
        }
        Picture picture = Picture.of(pattern);
        return Warp.onGround(picture, at, retina, picture.background());
    }

    private static Picture drawn(LineShape shape) {
        Canvas canvas = new Canvas(shape.size().scaled(LINE_SCALE, LINE_SCALE));
        double x = (shape.size().width() - 1) / 2.0;
        double y = (shape.size().height() - 1) / 2.0;
        for (Segment line : shape.segments()) {
            canvas.line(
                    LINE_SCALE * (line.x1() - x),
                    LINE_SCALE * (line.y1() - y),
                    LINE_SCALE * (line.x2() - x),
                    LINE_SCALE * (line.y2() - y));
        }
        return canvas.picture();
    }
}
