package org.tessera.ambiguity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.fragment.Joints;
import org.tessera.fragment.LineFragment;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Moves;
import org.tessera.stimulus.Segment;

/** The slow and obvious way: list every pattern, write its fragments as text, and group. */
final class BruteForce {
    private BruteForce() {}

    static List<Patch> patches(Size size) {
        return LongStream.range(0, 1L << size.area())
                .mapToObj(bits -> Patch.of(size, bits))
                .toList();
    }

    /** Every connected shape of two to so many segments that fits a grid, grown a segment at a time. */
    static List<LineShape> shapes(int grid, Moves moves, int most) {
        List<Segment> steps = moves.segmentsOn(Math.min(grid, 3));
        Set<LineShape> level = new LinkedHashSet<>();
        steps.forEach(step -> level.add(LineShape.of(step)));
        List<Segment> kinds =
                level.stream().map(shape -> shape.segments().get(0)).toList();
        List<LineShape> all = new ArrayList<>();
        for (int size = 2; size <= most; size++) {
            List<LineShape> smaller = List.copyOf(level);
            level.clear();
            smaller.forEach(shape -> level.addAll(grown(shape, kinds)));
            level.removeIf(shape -> Math.max(shape.size().width(), shape.size().height()) > grid);
            all.addAll(level);
        }
        return all;
    }

    private static List<LineShape> grown(LineShape shape, List<Segment> kinds) {
        List<LineShape> larger = new ArrayList<>();
        for (Position at : shape.neighbours().keySet()) {
            for (Segment kind : kinds) {
                for (int way : new int[] {1, -1}) {
                    Segment added = new Segment(at.x(), at.y(), at.x() + way * kind.dx(), at.y() + way * kind.dy());
                    if (!shape.segments().contains(added)) {
                        larger.add(LineShape.of(Stream.concat(shape.segments().stream(), Stream.of(added))
                                .toList()));
                    }
                }
            }
        }
        return larger;
    }

    static Function<LineShape, List<String>> code(Joints joints, Repeats repeats) {
        return shape -> bag(
                LineFragment.in(shape, joints).stream()
                        .map(placed -> placed.fragment().toString()),
                repeats);
    }

    static Function<Patch, List<String>> code(PatchParts parts, Repeats repeats) {
        return patch -> bag(parts.windows().stream().map(window -> text(patch, window)), repeats);
    }

    private static String text(Patch patch, Region window) {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < window.height(); y++) {
            for (int x = 0; x < window.width(); x++) {
                text.append(patch.isBlack(window.x() + x, window.y() + y) ? '#' : '.');
            }
            text.append('/');
        }
        return text.toString();
    }

    private static List<String> bag(Stream<String> fragments, Repeats repeats) {
        return (repeats == Repeats.COUNTED ? fragments : fragments.distinct())
                .sorted()
                .toList();
    }

    static <P> Map<List<String>, Set<P>> classes(List<P> patterns, Function<P, List<String>> code) {
        Map<List<String>, Set<P>> classes = new HashMap<>();
        patterns.forEach(pattern -> classes.computeIfAbsent(code.apply(pattern), key -> new HashSet<>())
                .add(pattern));
        return classes;
    }

    static <P> Census census(List<P> patterns, Function<P, List<String>> code) {
        Map<List<String>, Set<P>> classes = classes(patterns, code);
        return new Census(
                patterns.size(),
                classes.keySet().stream().flatMap(List::stream).distinct().count(),
                classes.values().stream()
                        .mapToInt(Set::size)
                        .filter(size -> size > 1)
                        .sum());
    }
}
