package org.tessera.stimulus;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;

/** The way that stimuli move over the retina. */
public enum DriftPath {
    /** A straight line across the retina, at one position a frame, in any of eight directions. */
    STRAIGHT,
    /** Enters like a straight sweep, then moves 1 to 3 positions a frame, changing speed and direction at random. */
    WANDERING,
    /** Through the centre, like Földiák's lines: a wide stimulus moves up or down, and any other left or right. */
    BROADSIDE,
    /** The retina is a window that wanders over a larger picture, and never leaves it. */
    WINDOW,
    /** The stimuli are the frames of a film, and no motion is added to them. */
    RECORDED,
    /** As {@link #RECORDED}, but the eye wanders over the film, and its known steps are added to the motion. */
    SCANNED;

    /** The most positions that a stimulus moves, along either axis, between frames. */
    public static final int FASTEST = 3;

    /** For how many frames the retina looks at one part of a film. */
    public static final int GLANCE = 32;

    /** Fragments this near to a film's edge are partly of what lies outside it, so they are kept out of view. */
    private static final int EDGE = 5;

    private static final int WINDOW_FRAMES = 48;
    private static final double CHANCE_OF_TURNING = 0.2;

    /** A coordinate's step in each of the eight directions, going round the compass. */
    private static final List<Integer> STEPS = List.of(1, 1, 0, -1, -1, -1, 0, 1);

    /** Whether the stimuli are the frames of a film. */
    public boolean isRecorded() {
        return this == RECORDED || this == SCANNED;
    }

    /** A random sweep of a stimulus over a region. */
    public Pass draw(Size stimulus, Region region, SplittableRandom random) {
        return switch (this) {
            case STRAIGHT -> straight(inView(stimulus, region), random);
            case WANDERING -> wandering(inView(stimulus, region), random);
            case BROADSIDE -> broadside(stimulus, region, random);
            case WINDOW -> window(stimulus, region, random);
            case RECORDED -> {
                Position at = anywhereIn(watchable(stimulus, region), random);
                yield Pass.straight(at.x(), at.y(), 0, 0, GLANCE);
            }
            case SCANNED -> {
                Region corners = watchable(stimulus, region);
                yield wander(anywhereIn(corners, random), direction(random), corners, GLANCE, random);
            }
        };
    }

    /** A glance that puts a point of the film at a random position in a region, or as near as its edges allow. */
    public static Pass glanceAt(Position point, Size frame, Region region, SplittableRandom random) {
        Region corners = watchable(frame, region);
        Position seen = anywhereIn(region, random);
        int x = Math.max(corners.x(), Math.min(corners.x() + corners.width() - 1, seen.x() - point.x()));
        int y = Math.max(corners.y(), Math.min(corners.y() + corners.height() - 1, seen.y() - point.y()));
        return Pass.straight(x, y, 0, 0, GLANCE);
    }

    /** Picks evenly among the lines of a direction. Each position is on just one, so all get equal drift. */
    private static Pass straight(Region corners, SplittableRandom random) {
        int columns = corners.width();
        int rows = corners.height();
        Position step = direction(random);
        int dx = step.x();
        int dy = step.y();
        int sideEntries = dx == 0 ? 0 : rows;
        int entry = random.nextInt(sideEntries + (dy == 0 ? 0 : columns - Math.abs(dx)));
        int columnsIn = entry < sideEntries ? 0 : entry - sideEntries + Math.abs(dx);
        int rowsIn = entry < sideEntries ? entry : 0;
        return Pass.straight(
                corners.x() + (dx < 0 ? columns - 1 - columnsIn : columnsIn),
                corners.y() + (dy < 0 ? rows - 1 - rowsIn : rowsIn),
                dx,
                dy,
                Math.min(
                        dx == 0 ? Integer.MAX_VALUE : columns - columnsIn,
                        dy == 0 ? Integer.MAX_VALUE : rows - rowsIn));
    }

    private static Pass wandering(Region corners, SplittableRandom random) {
        Pass entry = straight(corners, random);
        int second = Math.min(1, entry.frames() - 1);
        Position step = new Position(entry.xAt(second) - entry.xAt(0), entry.yAt(second) - entry.yAt(0));
        return wander(entry.at(0), atAnySpeed(step, random), corners, 2 * (corners.width() + corners.height()), random);
    }

    private static Pass window(Size picture, Region region, SplittableRandom random) {
        require(
                picture.width() > region.width() && picture.height() > region.height(),
                "a window of %dx%d can only drift over larger pictures, not %s",
                region.width(),
                region.height(),
                picture);
        Region corners = inView(picture, region).widened(1 - region.width(), 1 - region.height());
        return wander(
                anywhereIn(corners, random), atAnySpeed(direction(random), random), corners, WINDOW_FRAMES, random);
    }

    /** Wanders until the corner leaves its bounds, or for at most {@code most} frames. */
    private static Pass wander(Position start, Position firstStep, Region corners, int most, SplittableRandom random) {
        int[] xs = new int[most];
        int[] ys = new int[most];
        Position step = firstStep;
        int frames = 0;
        for (Position at = start; frames < most && corners.contains(at.x(), at.y()); frames++) {
            xs[frames] = at.x();
            ys[frames] = at.y();
            at = new Position(at.x() + step.x(), at.y() + step.y());
            step = random.nextDouble() < CHANCE_OF_TURNING ? atAnySpeed(direction(random), random) : step;
        }
        return new Pass(Arrays.copyOf(xs, frames), Arrays.copyOf(ys, frames));
    }

    private static Pass broadside(Size stimulus, Region region, SplittableRandom random) {
        Region corners = inView(stimulus, region);
        int step = random.nextBoolean() ? 1 : -1;
        if (stimulus.width() > stimulus.height()) {
            int x = region.x() + (region.width() - stimulus.width()) / 2;
            return Pass.straight(x, corners.y() + (step > 0 ? 0 : corners.height() - 1), 0, step, corners.height());
        }
        int y = region.y() + (region.height() - stimulus.height()) / 2;
        return Pass.straight(corners.x() + (step > 0 ? 0 : corners.width() - 1), y, step, 0, corners.width());
    }

    /** The places for a stimulus's top-left corner at which some of it is inside a region. */
    private static Region inView(Size stimulus, Region region) {
        return new Region(
                region.x() - stimulus.width() + 1,
                region.y() - stimulus.height() + 1,
                region.width() + stimulus.width() - 1,
                region.height() + stimulus.height() - 1);
    }

    /** The places for a frame's corner at which it fills a region, or just overlaps it along too short an axis. */
    private static Region watchable(Size frame, Region region) {

        int across = frame.width() >= region.width() + 4 * EDGE ? region.width() - 1 + EDGE : 0;
        int down = frame.height() >= region.height() + 4 * EDGE ? region.height() - 1 + EDGE : 0;
        return inView(frame, region).widened(-across, -down);
    }

    private static Position anywhereIn(Region region, SplittableRandom random) {
        return new Position(region.x() + random.nextInt(region.width()), region.y() + random.nextInt(region.height()));
    }

    private static Position direction(SplittableRandom random) {
        int direction = random.nextInt(STEPS.size());
        return new Position(STEPS.get(direction), STEPS.get((direction + 2) % STEPS.size()));
    }

    private static Position atAnySpeed(Position direction, SplittableRandom random) {
        int speed = random.nextInt(1, FASTEST + 1);
        return new Position(speed * direction.x(), speed * direction.y());
    }
}
