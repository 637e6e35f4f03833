package org.tessera.web;

import static org.tessera.core.InputException.require;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.collections4.ListUtils;
import org.tessera.core.InputException;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Segment;

/**
 * Patterns on their way to and from the page. A shape is its segments' ends. A picture is its size and its greys, as
 * little-endian floats in Base64, so that one read from a file comes back unchanged.
 */
final class Patterns {
    /** The longest side of a pattern on the page. */
    static final int MAX_SIDE = 512;

    /** A mean of whites may be rounded a little past 1. */
    private static final float WHITEST = 1.001f;

    private Patterns() {}

    static Map<String, Object> write(Pattern pattern) {
        Map<String, Object> tree = Settings.map(
                "width", pattern.size().width(), "height", pattern.size().height());
        if (pattern instanceof LineShape shape) {
            tree.put(
                    "segments",
                    shape.segments().stream()
                            .map(line -> List.of(line.x1(), line.y1(), line.x2(), line.y2()))
                            .toList());
        } else {
            float[] greys = Picture.of(pattern).greys();
            ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * greys.length).order(ByteOrder.LITTLE_ENDIAN);
            bytes.asFloatBuffer().put(greys);
            tree.put("greys", bytes.array());
        }
        return tree;
    }

    static Pattern read(Settings form) {
        return form.<Pattern>optional("segments", Patterns::shape).orElseGet(() -> {
            Size size = requireSmall(new Size(form.get("width", Settings::asInt), form.get("height", Settings::asInt)));
            return form.get("greys", greys -> picture(size, Settings.asText(greys)));
        });
    }

    static Size requireSmall(Size size) {
        require(
                size.longerSide() <= MAX_SIDE,
                "a stimulus on the page may have at most %d to a side, not %s",
                MAX_SIDE,
                size);
        return size;
    }

    private static LineShape shape(Object text) {
        List<Integer> ends = Settings.asList(List.of(Settings.asText(text).split(",", -1)), Settings::asInt);
        require(ends.size() % 4 == 0, "expected x1,y1,x2,y2 for each segment");
        require(ends.stream().allMatch(end -> end >= 0 && end < MAX_SIDE), "ends must be from 0 to %d", MAX_SIDE - 1);
        return LineShape.of(ListUtils.partition(ends, 4).stream()
                .map(line -> new Segment(line.get(0), line.get(1), line.get(2), line.get(3)))
                .toList());
    }

    private static Picture picture(Size size, String base64) {
        ByteBuffer bytes;
        try {
            bytes = ByteBuffer.wrap(Base64.getDecoder().decode(base64)).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IllegalArgumentException e) {
            throw new InputException("is not Base64", e);
        }
        require(bytes.capacity() == Float.BYTES * size.area(), "they do not fill %s", size);
        float[] greys = new float[size.area()];
        bytes.asFloatBuffer().get(greys);
        require(
                IntStream.range(0, greys.length).allMatch(k -> greys[k] >= 0 && greys[k] <= WHITEST),
                "each must be from 0 to 1");
        return new Picture(size, greys);
    }
}
