package org.tessera.stimulus;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import java.util.List;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;

/** A pattern with its top-left corner at a position. A {@link LineShape} alone does not keep its position. */
public record Piece(Pattern pattern, Position at) {
    /** The shape that some lines draw, at the position where they draw it. */
    public static Piece of(List<Segment> lines) {
        LineShape shape = LineShape.of(lines);
        int left = lines.stream()
                .mapToInt(line -> Math.min(line.x1(), line.x2()))
                .min()
                .orElseThrow();
        int top = lines.stream().mapToInt(Segment::y1).min().orElseThrow();
        return new Piece(shape, new Position(left, top));
    }

    /**
     * Merges line shapes, or pictures, into one piece. Pictures go on a canvas of the first one's background, and where
     * they overlap, the pixel with the most contrast is kept.
     */
    public static Piece together(List<Piece> pieces, Size canvas) {
        require(!pieces.isEmpty(), "a scene needs something in it");
        if (pieces.get(0).pattern instanceof Picture first) {
            float background = first.background();
            float[] grey = new float[canvas.area()];
            Arrays.fill(grey, background);
            pieces.forEach(piece -> piece.paint(grey, canvas, background));
            return new Piece(new Picture(canvas, grey), new Position(0, 0));
        }
        return of(pieces.stream()
                .flatMap(piece -> ((LineShape) piece.pattern)
                        .segments().stream().map(line -> line.shifted(piece.at.x(), piece.at.y())))
                .toList());
    }

    public Region bounds() {
        return Region.of(at, pattern.size());
    }

    Piece shifted(Position by) {
        return new Piece(pattern, new Position(at.x() + by.x(), at.y() + by.y()));
    }

    private void paint(float[] grey, Size canvas, float background) {
        require(Region.of(canvas).contains(bounds()), "a picture at %s does not fit in a %s scene", bounds(), canvas);
        Picture picture = (Picture) pattern;
        for (int y = 0; y < picture.size().height(); y++) {
            for (int x = 0; x < picture.size().width(); x++) {
                int pixel = (at.y() + y) * canvas.width() + at.x() + x;
                if (Math.abs(picture.grey(x, y) - background) > Math.abs(grey[pixel] - background)) {
                    grey[pixel] = picture.grey(x, y);
                }
            }
        }
    }
}
