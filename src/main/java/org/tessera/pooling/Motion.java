package org.tessera.pooling;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.fragment.Frame;
import org.tessera.stimulus.DriftPath;

/**
 * How far the image has moved during a sweep, read from the frames. Each frame is aligned with the one before by its
 * summed activity at each position, whatever the fragment types, and the shifts are added up. Only distances come out.
 */
public final class Motion {
    private static final int REACH = DriftPath.FASTEST;

    /** Slower shifts come first, and win ties. */
    private static final List<Position> SHIFTS = new Region(-REACH, -REACH, 2 * REACH + 1, 2 * REACH + 1)
            .placesFor(new Size(1, 1)).stream()
                    .sorted(Comparator.comparingInt(shift -> shift.x() * shift.x() + shift.y() * shift.y()))
                    .toList();

    /** Which of many active positions are compared: steps of the golden ratio, which fall in with no width of row. */
    private static final double[] SAMPLES =
            IntStream.range(0, 48).mapToDouble(k -> k * 0.6180339887 % 1).toArray();

    /** The last shift is kept, without trying the others, if it scores this share of what could be scored. */
    private static final float GOOD_ENOUGH = 0.75f;

    // Two active positions score from 1, if equally active, down to a floor. The floor is a little above 0 if activity
    // is sparse, and well below if it is dense, as then any shift brings active positions together.
    private static final float FLOOR = 0.25f;
    private static final float FLOOR_PER_DENSITY = -2;

    /** The difference that scores 0, as a share of the usual one between any two positions. */
    private static final float TOLERANCE = 0.25f;

    private final int stride;
    private final int places;
    private final int[] offsets;
    private final int[] compared = new int[SAMPLES.length];
    private Image now;
    private Image before;
    private int[] xs = new int[64];
    private int[] ys = new int[64];
    private int time;
    private int shift;
    private Frame last = new Frame();
    private boolean lastIsPainted;

    /** Summed activity, inside a margin wide enough for any shift. */
    private static final class Image {
        private final float[] activity;
        private final int[] active;
        private int count;

        Image(int cells) {
            activity = new float[cells];
            active = new int[cells];
        }

        void paint(Frame frame, int stride) {
            while (count > 0) {
                activity[active[--count]] = 0;
            }
            for (int k = 0; k < frame.size(); k++) {
                int cell = (frame.y(k) + REACH) * stride + frame.x(k) + REACH;
                active[count] = cell;
                count += activity[cell] == 0 ? 1 : 0;
                activity[cell] += frame.strength(k);
            }
        }
    }

    public Motion(Size retina) {
        stride = retina.width() + 2 * REACH;
        places = retina.area();
        offsets = SHIFTS.stream().mapToInt(step -> step.y() * stride + step.x()).toArray();
        now = new Image(stride * (retina.height() + 2 * REACH));
        before = new Image(now.activity.length);
    }

    /** Takes in a sweep's frames in order. Time 0 starts a new sweep. */
    public void see(Frame frame, int frameTime) {
        time = frameTime;
        if (time == xs.length) {
            xs = Arrays.copyOf(xs, 2 * time);
            ys = Arrays.copyOf(ys, 2 * time);
        }
        if (time == 0) {
            shift = 0;
            paint(frame);
        } else {
            follow(frame);
            xs[time] = xs[time - 1] + SHIFTS.get(shift).x();
            ys[time] = ys[time - 1] + SHIFTS.get(shift).y();
        }
        last = frame;
    }

    /** The square of the distance between where the image is, and where it was at an earlier time in the sweep. */
    public int squaredDistanceSince(int earlier) {
        int dx = xs[time] - xs[earlier];
        int dy = ys[time] - ys[earlier];
        return dx * dx + dy * dy;
    }

    private void follow(Frame frame) {
        // If the last shift aligns sparse frames exactly, no other could score more, and nothing need be compared.
        Position step = SHIFTS.get(shift);
        if (frame.repeats(last, step.x(), step.y()) && floor(frame.size()) >= 0) {
            lastIsPainted = false;
            return;
        }
        if (!lastIsPainted) {
            paint(last);
        }
        paint(frame);
        align();
    }

    private void paint(Frame frame) {
        Image oldest = before;
        before = now;
        now = oldest;
        now.paint(frame, stride);
        lastIsPainted = true;
    }

    private float floor(int active) {
        return FLOOR + FLOOR_PER_DENSITY * active / places;
    }

    private void align() {
        int count = Math.min(now.count, SAMPLES.length);
        for (int k = 0; k < count; k++) {
            compared[k] = now.active[count == now.count ? k : (int) (SAMPLES[k] * now.count)];
        }
        float differences = 0;
        for (int k = 1; k < count; k++) {
            differences += Math.abs(now.activity[compared[k]] - now.activity[compared[k - 1]]);
        }
        float slope = differences > 0 ? count / (TOLERANCE * differences) : Float.MAX_VALUE;
        float floor = floor(before.count);
        // Where a few positions are all equally active, their strength says nothing, and any overlap counts alike.
        float ceiling = differences == 0 && floor > 0 ? floor : 1;
        float best = score(offsets[shift], count, slope, floor, ceiling);
        if (best * now.count >= GOOD_ENOUGH * count * Math.min(now.count, before.count)) {
            return;
        }
        for (int candidate = 0; candidate < offsets.length; candidate++) {
            float score = score(offsets[candidate], count, slope, floor, ceiling);
            if (score > best) {
                best = score;
                shift = candidate;
            }
        }
    }

    private float score(int offset, int count, float slope, float floor, float ceiling) {
        float score = 0;
        for (int k = 0; k < count; k++) {
            float earlier = before.activity[compared[k] - offset];
            if (earlier > 0) {
                float likeness = 1 - Math.abs(now.activity[compared[k]] - earlier) * slope;
                score += likeness > floor ? Math.min(likeness, ceiling) : floor;
            }
        }
        return score;
    }
}
