package org.tessera.motion;

import java.util.ArrayList;
import java.util.List;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;

/**
 * Local motion between two frames, by the method of Lucas and Kanade (1981), from coarse to fine. Only contrast is
 * compared, so flicker changes nothing. Where the step that is found does not explain the next frame, it is dropped.
 */
public final class OpticFlow {
    private static final int SMALLEST_LEVEL = 10;
    private static final int ROUNDS = 2;

    // Radii, in pixels: of the square that shares a step; that steps are smoothed over; that brightness is taken from.
    private static final int WINDOW = 3;
    private static final int SMOOTHING = 2;
    private static final int SURROUND = 3;

    /** Keeps a step small where there is little contrast to go by. */
    private static final float DAMPING = 0.003f;

    /** The least correlation between a small square and the one that it is taken to have become. */
    private static final float EXPLAINED = 0.8f;

    /** If less than this share of the contrast is explained, that is chance, and the frames are unrelated. */
    private static final float CUT = 0.4f;

    private final List<Plane> levels = new ArrayList<>();

    /** Prepares a frame, which serves with the one before it and the one after. */
    public OpticFlow(Picture frame) {
        Plane level = new Plane(frame.size().width(), frame.size().height(), frame.greys());
        do {
            Plane smooth = level.mean(1);
            levels.add(smooth.minus(smooth.mean(SURROUND)).normalised());
            level = smooth.halved();
        } while (Math.min(level.width, level.height) >= SMALLEST_LEVEL);
    }

    /** The flow between views that are known to be of one thing. It is kept even where that has changed its look. */
    public static Flow betweenViews(Pattern from, Pattern to) {
        if (!from.size().equals(to.size())) {
            return Flow.LOST;
        }
        Steps steps = new OpticFlow(Still.light(from)).stepsTo(new OpticFlow(Still.light(to)));
        return Flow.of(steps.across().values, steps.down().values, from.size().width());
    }

    /** The flow from this frame to the next. */
    public Flow to(OpticFlow next) {
        Plane finest = levels.get(0);
        if (finest.width != next.levels.get(0).width || finest.height != next.levels.get(0).height) {
            return Flow.LOST;
        }
        return checked(stepsTo(next), finest, next.levels.get(0));
    }

    private Steps stepsTo(OpticFlow next) {
        Plane coarsest = levels.get(levels.size() - 1);
        Steps steps = new Steps(new Plane(coarsest.width, coarsest.height), new Plane(coarsest.width, coarsest.height));
        for (int k = levels.size() - 1; k >= 0; k--) {
            steps = refined(steps, levels.get(k), next.levels.get(k));
            steps = k == 0 ? steps : steps.doubled(levels.get(k - 1));
        }
        return steps;
    }

    private record Steps(Plane across, Plane down) {
        Steps doubled(Plane whole) {
            return new Steps(across.doubled(whole), down.doubled(whole));
        }
    }

    /** Each round solves, in each window, for the further step that leaves the least squared difference. */
    private static Steps refined(Steps guess, Plane before, Plane after) {
        Plane slopeX = before.slope(1, 0);
        Plane slopeY = before.slope(0, 1);
        float[] xx = slopeX.times(slopeX).mean(WINDOW).values;
        float[] xy = slopeX.times(slopeY).mean(WINDOW).values;
        float[] yy = slopeY.times(slopeY).mean(WINDOW).values;
        Plane across = guess.across();
        Plane down = guess.down();
        for (int round = 0; round < ROUNDS; round++) {
            across = across.mean(SMOOTHING);
            down = down.mean(SMOOTHING);
            Plane error = after.warped(across, down).minus(before);
            float[] ex = slopeX.times(error).mean(WINDOW).values;
            float[] ey = slopeY.times(error).mean(WINDOW).values;
            for (int k = 0; k < ex.length; k++) {
                float a = xx[k] + DAMPING;
                float b = yy[k] + DAMPING;
                float inverse = 1 / (a * b - xy[k] * xy[k]);
                across.values[k] -= withinAPixel((b * ex[k] - xy[k] * ey[k]) * inverse);
                down.values[k] -= withinAPixel((a * ey[k] - xy[k] * ex[k]) * inverse);
            }
        }
        return new Steps(across, down);
    }

    private static float withinAPixel(float step) {
        return step > 1 ? 1 : step < -1 ? -1 : step;
    }

    private static Flow checked(Steps rough, Plane before, Plane after) {
        // Steps that were free to differ from pixel to pixel could explain almost anything.
        Steps steps = new Steps(rough.across().mean(SMOOTHING), rough.down().mean(SMOOTHING));
        Plane moved = after.warped(steps.across(), steps.down());
        float[] both = before.times(moved).mean(WINDOW).values;
        float[] first = before.times(before).mean(WINDOW).values;
        float[] second = moved.times(moved).mean(WINDOW).values;
        double contrast = 0;
        double explained = 0;
        for (int k = 0; k < both.length; k++) {
            double here = Math.sqrt(Math.max(0, first[k]));
            contrast += here;
            if (both[k] > EXPLAINED * here * Math.sqrt(second[k]) + DAMPING * DAMPING) {
                explained += here;
            } else {
                steps.across().values[k] = Float.NaN;
                steps.down().values[k] = Float.NaN;
            }
        }

        return explained > CUT * contrast
                ? Flow.of(steps.across().values, steps.down().values, before.width)
                : Flow.LOST;
    }
}
