package org.tessera.motion;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.Pass;
import org.tessera.stimulus.Pyramid;

/**
 * Motion where there is no noise and steps are whole: the slowest shift that turns one frame into the next exactly. If
 * there is none, the two are unrelated. It looks a little past the edge of what is swept, to see what is coming in.
 */
final class ExactShift {
    private static final int REACH = DriftPath.FASTEST;

    private static final List<Position> SHIFTS = new Region(-REACH, -REACH, 2 * REACH + 1, 2 * REACH + 1)
            .placesFor(new Size(1, 1)).stream()
                    .sorted(Comparator.comparingInt(shift -> shift.x() * shift.x() + shift.y() * shift.y()))
                    .toList();

    private static final Region EVERYWHERE =
            new Region(-2 * Size.MAX_SIDE, -2 * Size.MAX_SIDE, 4 * Size.MAX_SIDE, 4 * Size.MAX_SIDE);
    private static final List<Flow> FLOWS = SHIFTS.stream().map(Flow::exact).toList();

    /** A still with its corner at a position. */
    private record View(Still still, int left, int top) {
        float grey(int x, int y) {
            return still.grey(x - left, y - top);
        }

        View shifted(Position shift) {
            return new View(still, left + shift.x(), top + shift.y());
        }
    }

    private final int left;
    private final int top;
    private final int right;
    private final int bottom;
    private int last;

    private ExactShift(Region swept) {
        left = swept.x() - REACH;
        top = swept.y() - REACH;
        right = swept.x() + swept.width() + REACH;
        bottom = swept.y() + swept.height() + REACH;
    }

    /** The flow into each frame of a sweep, given what each shows. */
    static Flow[] along(Pass sweep, IntFunction<Still> shown, Region swept) {
        ExactShift reader = new ExactShift(swept);
        Flow[] flows = new Flow[sweep.frames()];
        flows[0] = Flow.LOST;
        for (int time = 1; time < flows.length; time++) {
            flows[time] = reader.between(
                    new View(shown.apply(time - 1), sweep.xAt(time - 1), sweep.yAt(time - 1)),
                    new View(shown.apply(time), sweep.xAt(time), sweep.yAt(time)));
        }
        return flows;
    }

    /** Says what a level shows in a frame. */
    @FunctionalInterface
    interface LevelViews {
        Still at(int time, int level);
    }

    /**
     * The same on the levels of a pyramid, where what one level showed is looked for in that level and in the two
     * beside it. Found in a coarser one, it has expanded. Here the whole of a figure is read, on the retina or off it.
     */
    static Flow[] acrossLevels(Pass sweep, LevelViews shown, Pyramid pyramid) {
        ExactShift reader = new ExactShift(EVERYWHERE);
        Flow[] flows = new Flow[sweep.frames()];
        List<View> before = List.of();
        for (int time = 0; time < flows.length; time++) {
            List<View> now = new ArrayList<>();
            for (int level = 0; level < pyramid.levels(); level++) {
                Position corner = pyramid.corner(sweep.xAt(time), sweep.yAt(time), level);
                now.add(new View(shown.at(time, level), corner.x(), corner.y()));
            }
            LevelFlow.@Nullable Move[] moves = new LevelFlow.Move[now.size()];
            for (int level = 0; level < before.size(); level++) {
                moves[level] = reader.follow(before.get(level), level, now, pyramid);
            }
            flows[time] = time == 0 ? Flow.LOST : new LevelFlow(pyramid, moves, true);
            before = now;
        }
        return flows;
    }

    private LevelFlow.@Nullable Move follow(View before, int from, List<View> now, Pyramid pyramid) {
        Position was = firstMark(before);
        for (int level : new int[] {from, from + 1, from - 1}) {
            if (level >= 0 && level < now.size()) {
                Position mark = firstMark(now.get(level));
                Position shift = new Position(mark.x() - was.x(), mark.y() - was.y());
                if (areAlike(before.shifted(shift), now.get(level))) {
                    return new LevelFlow.Move(shift.x(), shift.y(), pyramid.level(level));
                }
            }
        }
        return null;
    }

    /** Motion tends to go on as it was, so the last shift is tried first. */
    private Flow between(View before, View now) {
        return areAlike(before.shifted(SHIFTS.get(last)), now) ? FLOWS.get(last) : search(before, now);
    }

    /** One pixel that stands out rules out most shifts, without going through the ground before it each time. */
    private Flow search(View before, View now) {
        Position mark = firstMark(now);
        float grey = now.grey(mark.x(), mark.y());
        for (int shift = 0; shift < SHIFTS.size(); shift++) {
            View moved = before.shifted(SHIFTS.get(shift));
            if (moved.grey(mark.x(), mark.y()) == grey && areAlike(moved, now)) {
                last = shift;
                return FLOWS.get(shift);
            }
        }
        return Flow.LOST;
    }

    private boolean areAlike(View one, View other) {
        if (one.still == other.still && one.left == other.left && one.top == other.top) {
            // Each pixel would be compared with itself.
            return true;
        }
        int fromX = Math.max(left, Math.min(one.left, other.left));
        int toX = Math.min(right, Math.max(one.left + one.still.width, other.left + other.still.width));
        int toY = Math.min(bottom, Math.max(one.top + one.still.height, other.top + other.still.height));
        for (int y = Math.max(top, Math.min(one.top, other.top)); y < toY; y++) {
            for (int x = fromX; x < toX; x++) {
                if (one.grey(x, y) != other.grey(x, y)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The first pixel in view that differs from the ground. */
    private Position firstMark(View view) {
        for (int y = Math.max(top, view.top); y < Math.min(bottom, view.top + view.still.height); y++) {
            for (int x = Math.max(left, view.left); x < Math.min(right, view.left + view.still.width); x++) {
                if (view.grey(x, y) != view.still.ground) {
                    return new Position(x, y);
                }
            }
        }
        return new Position(left, top);
    }
}
