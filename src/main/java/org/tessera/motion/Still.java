package org.tessera.motion;

import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Segment;

/** A pattern as grey levels on an endless plain background, for measuring its motion. */
public final class Still {
    final int width;
    final int height;
    final float ground;
    private final Picture picture;

    Still(Pattern pattern) {
        width = pattern.size().width();
        height = pattern.size().height();
        picture = light(pattern);
        ground = pattern instanceof LineShape ? 0 : picture.background();
    }

    /** A pattern as a picture. Each point of a line shape is as bright as the number of segments that end there. */
    public static Picture light(Pattern pattern) {
        return pattern instanceof LineShape shape ? inked(shape) : Picture.of(pattern);
    }

    float grey(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height ? picture.grey(x, y) : ground;
    }

    private static Picture inked(LineShape shape) {
        int width = shape.size().width();
        float[] ink = new float[shape.size().area()];
        for (Segment line : shape.segments()) {
            ink[line.y1() * width + line.x1()]++;
            ink[line.y2() * width + line.x2()]++;
        }
        return new Picture(shape.size(), ink);
    }
}
