package org.tessera.ambiguity;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tessera.fragment.LineFragment;
import org.tessera.fragment.LineFragment.Arm;
import org.tessera.fragment.LineFragment.End;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Segment;

/**
 * The search of §2.1, for every connected shape that a code can make. It lays one fragment, the anchor, at the origin,
 * then takes the points that this reaches one by one and tries every set of arms at each. No copy of the anchor may lie
 * before the origin in reading order, so each shape is found once.
 */
final class LineSearch {
    private static final boolean[] BOTH_WAYS = {false, true};

    /** Passing over this many closed points takes about as long as trying one arm. */
    private static final int POINTS_PER_STEP = 8;

    private final LineCoding coding;
    private final Stock stock;
    private final Findings<LineShape> findings;
    private final LineFragment anchor;
    private final int anchorNumber;
    private final int plainFragments;
    private final LaidPoints points = new LaidPoints();
    private int mostJoints = Integer.MAX_VALUE;
    private int segments;
    private int fewestSegments;
    private int mostSegments;
    private boolean cutShort;

    LineSearch(LineCoding coding, Bag<LineFragment> code, Budget budget) {
        this.coding = coding;
        stock = new Stock(code, coding.repeats());
        findings = new Findings<>(budget);
        anchor = stock.rarest();
        anchorNumber = stock.pair(stock.number(anchor.first()), stock.number(anchor.second()), anchor.branching());
        plainFragments = code.counts().keySet().stream()
                .filter(fragment -> !fragment.branching())
                .mapToInt(code::count)
                .sum();
        mostSegments = code.size() + 1;
    }

    Reconstruction<LineShape> run() {
        // A grid limits the search by itself. Without one, it pays to group the fragments into stars first.
        if (coding.grid() == LineCoding.ANY_GRID
                && coding.repeats() == Repeats.COUNTED
                && stock.armCount() <= Stock.MOST_STAR_ARMS) {
            mostSegments = LineCoding.MAX_SEGMENTS;
            boolean triedAll = new StarSearch(stock, coding.joints(), findings, chosen -> {
                        stock.limitStars(chosen);
                        mostJoints = chosen.length + plainFragments;
                        layAnchor();
                    })
                    .run();
            cutShort |= !triedAll;
        } else {
            deepen();
        }
        return findings.result(!cutShort);
    }

    /**
     * Searches in rounds, doubling the most segments allowed. If repeats count, one round is enough, as a shape has at
     * most one more segment than fragments. If not, shapes may be of any size, and the small ones must come first.
     */
    private void deepen() {
        do {
            mostSegments = Math.min(2 * mostSegments, LineCoding.MAX_SEGMENTS);
            cutShort = false;
            layAnchor();
            fewestSegments = mostSegments + 1;
        } while (cutShort && !findings.stopped() && mostSegments < LineCoding.MAX_SEGMENTS);
    }

    private void layAnchor() {
        int first = stock.number(anchor.first());
        int second = stock.number(anchor.second());
        End label =
                coding.joints().label(anchor.branching() ? 3 : 2, anchor.first().opposes(anchor.second()));
        LaidPoint origin = new LaidPoint(0, 0, label, first, stock, coding.joints());
        origin.attach(second, anchor.branching());
        points.push(origin);
        if (addEnd(origin, first) && addEnd(origin, second)) {
            segments = 2;
            takeNextPoint();
        }
        while (points.size() > 0) {
            points.pop();
        }
        origin.detach();
    }

    private void takeNextPoint() {
        LaidPoint next = mostConstrained();
        if (next != null) {
            extend(next, 0);
        } else if (stock.isUsedUp() && segments >= fewestSegments) {
            findings.add(this::shape);
        }
    }

    /** The open point with the fewest ways to go on, so that a dead end is met at once. */
    private @Nullable LaidPoint mostConstrained() {
        findings.charge(points.size() / POINTS_PER_STEP);
        LaidPoint best = null;
        int fewest = Integer.MAX_VALUE;
        for (int k = 0; k < points.size() && fewest > 0; k++) {
            LaidPoint point = points.get(k);
            int ways = point.isClosed() ? Integer.MAX_VALUE : waysOn(point);
            if (ways < fewest) {
                best = point;
                fewest = ways;
            }
        }
        return best;
    }

    private int waysOn(LaidPoint point) {
        findings.charge(point.candidates().length);
        int ways = point.isSatisfied() ? 1 : 0;
        for (int arm : point.candidates()) {
            if ((point.accepts(arm, true) || point.accepts(arm, false)) && canReach(point, arm)) {
                ways++;
            }
        }
        return ways;
    }

    /** Closes a point as it is, or gives it more arms. They are added in rising order, so no set is tried twice. */
    private void extend(LaidPoint point, int lowestArm) {
        if (point.isSatisfied()) {
            point.close();
            takeNextPoint();
            point.reopen();
        }
        for (int arm : point.candidates()) {
            for (boolean branching : BOTH_WAYS) {
                if (arm >= lowestArm && allows(point, arm, branching) && canReach(point, arm) && takeStep()) {
                    point.attach(arm, branching);
                    segments++;
                    reach(point, arm);
                    segments--;
                    point.detach();
                }
            }
        }
    }

    private boolean takeStep() {
        cutShort |= segments == mostSegments;
        return segments < mostSegments && findings.step();
    }

    private boolean allows(LaidPoint point, int arm, boolean branching) {
        boolean beforeOrigin = point.y < 0 || (point.y == 0 && point.x < 0);
        return point.accepts(arm, branching) && !(beforeOrigin && point.wouldMake(anchorNumber, arm, branching));
    }

    /** Joins a point's newest arm to the point at its far end, which may be new, and goes on. */
    private void reach(LaidPoint from, int arm) {
        LaidPoint to = endOf(from, arm);
        if (to == null) {
            points.push(newEnd(from, arm));
            extend(from, arm + 1);
            points.pop();
            return;
        }
        int back = stock.reverse(arm, from.label);
        for (boolean branching : BOTH_WAYS) {
            if (allows(to, back, branching)) {
                to.attach(back, branching);
                extend(from, arm + 1);
                to.detach();
            }
        }
    }

    private boolean canReach(LaidPoint from, int arm) {
        Arm step = stock.arm(arm);
        int back = stock.reverse(arm, from.label);
        if (step.end() != End.FREE && back == Stock.NONE) {
            return false;
        }
        LaidPoint to = endOf(from, arm);
        if (to == null) {
            return (step.end() == End.FREE || points.joints() < mostJoints)
                    && points.fitsWith(from.x + step.dx(), from.y + step.dy(), coding.grid());
        }
        return !to.isClosed() && to.label == step.end() && (to.accepts(back, true) || to.accepts(back, false));
    }

    private boolean addEnd(LaidPoint from, int arm) {
        boolean possible = canReach(from, arm);
        if (possible) {
            points.push(newEnd(from, arm));
        }
        return possible;
    }

    private LaidPoint newEnd(LaidPoint from, int arm) {
        Arm step = stock.arm(arm);
        int back = stock.reverse(arm, from.label);
        return new LaidPoint(from.x + step.dx(), from.y + step.dy(), step.end(), back, stock, coding.joints());
    }

    private @Nullable LaidPoint endOf(LaidPoint from, int arm) {
        return points.at(from.x + stock.arm(arm).dx(), from.y + stock.arm(arm).dy());
    }

    private LineShape shape() {
        List<Segment> lines = new ArrayList<>();
        for (int index = 0; index < points.size(); index++) {
            LaidPoint point = points.get(index);
            for (int k = 0; k < point.degree() && point.label != End.FREE; k++) {
                Arm arm = stock.arm(point.arm(k));
                lines.add(new Segment(point.x, point.y, point.x + arm.dx(), point.y + arm.dy()));
            }
        }
        return LineShape.of(lines);
    }
}
