package org.tessera.stimulus;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.tessera.core.Seed;

/**
 * As much of a film as learning needs, so that memory does not grow with its length. A short film is kept whole. Of a
 * longer one, stretches are kept from all through it, at random, but the likelier the more that changes in them.
 */
public final class Reel implements Consumer<Picture> {
    /** How many pixels are kept: about 550 frames of 160×90. */
    static final int PIXELS = 8_000_000;

    // Of large frames more pixels are kept, up to a limit, so that they still move in enough ways.
    private static final int FEWEST_STRETCHES = 8;
    private static final int MOST_PIXELS = 16 * PIXELS;

    /** A change of grey that a camera's noise seldom makes. */
    private static final float NOTICEABLE = 12 / 255f;

    private record Stretch(long number, List<Picture> frames, double priority) {}

    private final PriorityQueue<Stretch> kept = new PriorityQueue<>(Comparator.comparingDouble(Stretch::priority));
    private final SplittableRandom random;
    private final List<Picture> latest = new ArrayList<>();
    private long stretches;
    private long pixels;

    public Reel(Seed seed) {
        random = seed.random();
    }

    /** Takes the film's next frame. */
    @Override
    public void accept(Picture frame) {
        latest.add(frame);
        if (latest.size() == DriftPath.GLANCE) {
            weigh();
        }
    }

    /** Ends the film, and gives the frames that were kept, in order. */
    public List<Picture> frames() {
        if (!latest.isEmpty()) {
            weigh();
        }
        return kept.stream()
                .sorted(Comparator.comparingLong(Stretch::number))
                .flatMap(stretch -> stretch.frames().stream())
                .toList();
    }

    /** Weighted sampling from a stream, after Efraimidis and Spirakis (2006). */
    private void weigh() {
        double priority = StrictMath.log(1 - random.nextDouble()) / (1 + changes(latest));
        kept.add(new Stretch(stretches++, List.copyOf(latest), priority));
        pixels += pixels(latest);
        latest.clear();
        while (kept.size() > 1 && pixels > (kept.size() > FEWEST_STRETCHES ? PIXELS : MOST_PIXELS)) {
            pixels -= pixels(kept.remove().frames());
        }
    }

    /** How many pixels change over a few frames. It is the median, so that a cut between stills counts for nothing. */
    private static long changes(List<Picture> frames) {
        int lag = 4;
        long[] counts = IntStream.range(1, (frames.size() + lag - 1) / lag)
                .mapToLong(k -> changes(frames.get((k - 1) * lag), frames.get(k * lag)))
                .sorted()
                .toArray();
        return counts.length == 0 ? 0 : counts[counts.length / 2];
    }

    private static long changes(Picture before, Picture after) {
        float[] first = before.greys();
        float[] second = after.greys();
        return IntStream.range(0, Math.min(first.length, second.length))
                .filter(k -> Math.abs(first[k] - second[k]) > NOTICEABLE)
                .count();
    }

    private static long pixels(List<Picture> frames) {
        return frames.stream().mapToLong(frame -> frame.size().area()).sum();
    }
}
