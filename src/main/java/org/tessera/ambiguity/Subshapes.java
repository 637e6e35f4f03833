package org.tessera.ambiguity;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tessera.core.Position;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Segment;

/** Fragments larger than a pair: the connected pieces of a line shape, with no labels on their ends. */
public final class Subshapes {
    private Subshapes() {}

    /** Every connected piece with a number of segments in this range, the smallest first, repeats included. */
    public static List<LineShape> of(LineShape shape, int fewest, int most) {
        List<Segment> segments = shape.segments();
        List<LineShape> found = new ArrayList<>();
        Set<BitSet> pieces = Set.of(new BitSet());
        for (int size = 1; size <= most; size++) {
            pieces = grow(pieces, segments);
            if (size >= fewest) {
                pieces.forEach(piece -> found.add(
                        LineShape.of(piece.stream().mapToObj(segments::get).toList())));
            }
        }
        return found;
    }

    /** The segments in both shapes, as a share of those in either, when one is shifted to fit the other best. */
    public static double sharedSegments(LineShape one, LineShape other) {
        Map<Position, Integer> matchesAtShift = new HashMap<>();
        for (Segment mine : one.segments()) {
            for (Segment theirs : other.segments()) {
                if (mine.dx() == theirs.dx() && mine.dy() == theirs.dy()) {
                    matchesAtShift.merge(
                            new Position(mine.x1() - theirs.x1(), mine.y1() - theirs.y1()), 1, Integer::sum);
                }
            }
        }
        int shared = matchesAtShift.values().stream().reduce(0, Integer::max);
        return Bag.overlap(shared, one.segments().size(), other.segments().size());
    }

    private static Set<BitSet> grow(Set<BitSet> pieces, List<Segment> segments) {
        Set<BitSet> grown = new LinkedHashSet<>();
        for (BitSet piece : pieces) {
            for (int k = piece.nextClearBit(0); k < segments.size(); k = piece.nextClearBit(k + 1)) {
                Segment added = segments.get(k);
                if (piece.isEmpty() || piece.stream().anyMatch(other -> touch(added, segments.get(other)))) {
                    BitSet larger = (BitSet) piece.clone();
                    larger.set(k);
                    grown.add(larger);
                }
            }
        }
        return grown;
    }

    private static boolean touch(Segment one, Segment other) {
        return !Collections.disjoint(List.of(one.start(), one.end()), List.of(other.start(), other.end()));
    }
}
