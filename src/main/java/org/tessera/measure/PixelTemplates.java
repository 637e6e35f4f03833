package org.tessera.measure;

import java.util.ArrayList;
import java.util.List;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Position;
import org.tessera.core.Size;
import org.tessera.network.Trial;
import org.tessera.stimulus.Display;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Segment;
import org.tessera.stimulus.Stimulus;

/** A control without fragments: each label's mean image, stored at the taught place and matched by cosine. */
public final class PixelTemplates {

    private final Position at;
    private final List<String> labels;
    private final List<Sketch> templates = new ArrayList<>();

    /** Pixels, as their difference from the background. */
    private record Sketch(
            int width,
            int height,
            int scale,
            @SuppressWarnings("ArrayRecordComponent") float[] pixels) {
        static Sketch blank(Size size, Pattern kind) {
            int scale = kind instanceof LineShape ? Display.LINE_SCALE : 1;
            int width = (size.width() - 1) * scale + 1;
            int height = (size.height() - 1) * scale + 1;
            return new Sketch(width, height, scale, new float[Math.multiplyExact(width, height)]);
        }

        void add(Pattern pattern) {
            if (pattern instanceof Picture picture) {
                float background = picture.background();
                for (int y = 0; y < picture.size().height(); y++) {
                    for (int x = 0; x < picture.size().width(); x++) {
                        pixels[y * width + x] += picture.grey(x, y) - background;
                    }
                }
            } else {
                ((LineShape) pattern).segments().forEach(this::draw);
            }
        }

        private void draw(Segment line) {
            int steps = scale * Math.max(Math.abs(line.dx()), line.dy());
            for (int step = 0; step <= steps; step++) {
                int x = Math.round(scale * (line.x1() + (float) line.dx() * step / steps));
                int y = Math.round(scale * (line.y1() + (float) line.dy() * step / steps));
                pixels[y * width + x]++;
            }
        }

        /** The dot product with another that lies this many positions to the right and down. */
        float dot(Sketch other, int right, int down) {
            int left = right * scale;
            int top = down * scale;
            float sum = 0;
            for (int y = Math.max(0, top); y < Math.min(height, top + other.height); y++) {
                for (int x = Math.max(0, left); x < Math.min(width, left + other.width); x++) {
                    sum += pixels[y * width + x] * other.pixels[(y - top) * other.width + x - left];
                }
            }
            return sum;
        }

        Sketch normalised() {
            float length = (float) Math.sqrt(dot(this, 0, 0));
            for (int k = 0; length > 0 && k < pixels.length; k++) {
                pixels[k] /= length;
            }
            return this;
        }
    }

    public PixelTemplates(List<Stimulus> taught, Position at) {
        this.at = at;
        labels = Stimulus.labelsOf(taught).stream().distinct().toList();
        Stimulus.grouped(taught, Stimulus::label).forEach(group -> templates.add(template(Stimulus.patternsOf(group))));
    }

    /** The label whose template best matches the stimulus where it is shown. */
    public Recognition recognize(Trial trial) {
        Sketch seen = template(List.of(trial.stimulus().pattern()));
        float[] matches = new float[templates.size()];
        int right = trial.at().x() - at.x();
        int down = trial.at().y() - at.y();
        for (int k = 0; k < matches.length; k++) {
            matches[k] = templates.get(k).dot(seen, right, down);
        }
        return Recognition.of(labels, matches);
    }

    private static Sketch template(List<Pattern> patterns) {
        Size size = patterns.stream().map(Pattern::size).reduce(Size::union).orElseThrow();
        Sketch sum = Sketch.blank(size, patterns.get(0));
        patterns.forEach(sum::add);
        return sum.normalised();
    }
}
