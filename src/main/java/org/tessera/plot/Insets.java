package org.tessera.plot;

import static java.util.stream.Collectors.joining;
import static org.tessera.core.InputException.require;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.collections4.ListUtils;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.io.Table;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Segment;
import org.tessera.stimulus.Stimulus;

/**
 * The stimuli that are drawn beside maps, as a table, so that the maps can be drawn again. A row is a segment, or one
 * row of a thumbnail's greys from 0 to 255.
 */
public final class Insets {
    private static final String SEGMENT = "segment";

    /** A drawing that is no taller than the maps beside it. */
    private record Inset(Panel drawing) implements Panel {
        private static final double SHARE = 0.8;

        @Override
        public double height(Size aim, double width) {
            return drawing.height(aim.scaled(1, SHARE), width);
        }

        /** Lines the drawing up with the maps themselves, and not with their titles. */
        @Override
        public double titleHeight(double width) {
            return -RetinaSketch.MARGIN;
        }

        @Override
        public void draw(Graphics2D graphics, Rectangle2D area) {
            drawing.draw(graphics, area);
        }
    }

    private Insets() {}

    public static Table table(List<Stimulus> stimuli) {
        Table table = Table.of("number", "stimulus", "part", "values");
        for (int k = 0; k < stimuli.size(); k++) {
            Stimulus stimulus = stimuli.get(k);
            boolean lines = stimulus.pattern() instanceof LineShape;
            List<IntStream> parts = parts(stimulus.pattern());
            for (int row = 0; row < parts.size(); row++) {
                String text = parts.get(row).mapToObj(Integer::toString).collect(joining(" "));
                table.add(k, stimulus.name(), lines ? SEGMENT : String.format(Locale.ROOT, "greys-%03d", row), text);
            }
        }
        return table;
    }

    /** For each stimulus that has rows in a table of maps, its drawing and then the panels of those rows. */
    static List<List<Panel>> rows(Table insets, Table maps, Settings keys, Function<Table, List<Panel>> panels) {
        List<String> titles = keys.get("inset-titles", List.of(), list -> Settings.asList(list, Settings::asText));
        Table shown = keys.optional("inset", Settings::asText)
                .map(number -> insets.where("number", number))
                .orElse(insets);
        List<List<Panel>> rows = new ArrayList<>();
        shown.groupBy("number").forEach((number, parts) -> {
            Stimulus stimulus = stimulus(parts);
            String title = titles.isEmpty()
                    ? stimulus.name()
                    : titles.get(Math.min(Settings.asInt(number), titles.size() - 1));
            Panel small = Drawing.of(stimulus.pattern(), title);
            List<Panel> beside = panels.apply(maps.where("stimulus", stimulus.name()));
            if (!beside.isEmpty()) {
                rows.add(ListUtils.union(List.of(new Inset(small)), beside));
            }
        });
        return rows;
    }

    /** The stimulus of the rows that share a number. */
    static Stimulus stimulus(Table rows) {
        String name = rows.texts("stimulus").get(0);
        boolean lines = rows.texts("part").get(0).equals(SEGMENT);
        // Rows of greys are numbered, as the table may have been sorted.
        List<int[]> parts = new TreeMap<>(rows.groupBy("part"))
                .values().stream()
                        .flatMap(part -> part.texts("values").stream())
                        .map(text -> Arrays.stream(text.split(" +"))
                                .mapToInt(Settings::asInt)
                                .toArray())
                        .toList();
        int width = lines ? 4 : parts.get(0).length;
        require(parts.stream().allMatch(part -> part.length == width), "each row of '%s' needs %d values", name, width);
        return new Stimulus(name, name, lines ? shape(parts) : picture(parts, width));
    }

    private static List<IntStream> parts(Pattern pattern) {
        if (pattern instanceof LineShape shape) {
            return shape.segments().stream()
                    .map(line -> IntStream.of(line.x1(), line.y1(), line.x2(), line.y2()))
                    .toList();
        }
        Picture small = Drawing.thumbnail((Picture) pattern);
        return IntStream.range(0, small.size().height())
                .mapToObj(y -> IntStream.range(0, small.size().width()).map(x -> Math.round(255 * small.grey(x, y))))
                .toList();
    }

    private static LineShape shape(List<int[]> segments) {
        return LineShape.of(segments.stream()
                .map(ends -> new Segment(ends[0], ends[1], ends[2], ends[3]))
                .toList());
    }

    private static Picture picture(List<int[]> rows, int width) {
        float[] greys = new float[rows.size() * width];
        for (int k = 0; k < greys.length; k++) {
            greys[k] = rows.get(k / width)[k % width] / 255f;
        }
        return new Picture(new Size(width, rows.size()), greys);
    }
}
