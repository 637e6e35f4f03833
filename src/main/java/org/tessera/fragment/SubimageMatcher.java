package org.tessera.fragment;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;
import org.tessera.tensor.FloatTensor;

/**
 * Finds subimages in pictures. A pool takes only the MAX of its inputs, so only the winners among each fragment's
 * detectors are kept: one in a picture that fits the retina, and one in each small square of a larger scene.
 */
final class SubimageMatcher {
    // A detection is packed in a long, so that sorting puts it in reading order: row, column, type, strength.
    private static final int STRENGTH_BITS = 19;
    private static final int TYPE_BITS = 16;
    private static final int SIDE_BITS = 14;

    private final List<Subimage> fragments;
    private final Subimages description;
    private final Size retina;
    private final List<Region> fields;

    /** For each place of the retina, the fragments that are looked for there; empty if all are, everywhere. */
    private final int[][] withinReach;

    SubimageMatcher(List<Subimage> fragments, Subimages description, Size retina) {
        this.fragments = fragments;
        this.description = description;
        this.retina = retina;
        fields = fragments.stream()
                .map(fragment -> fragment.field(description.reach(), retina))
                .toList();
        withinReach = IntStream.range(0, description.reach() == 0 ? 0 : retina.area())
                .mapToObj(place -> IntStream.range(0, fragments.size())
                        .filter(type -> fields.get(type).contains(place % retina.width(), place / retina.width()))
                        .toArray())
                .toArray(int[][]::new);
    }

    Region field(int type) {
        return fields.get(type);
    }

    /** The fragments' samples, a row each. */
    static FloatTensor matrix(List<Subimage> fragments, int length) {
        FloatTensor matrix = FloatTensor.zeros(fragments.size(), length);
        IntStream.range(0, fragments.size())
                .forEach(k -> matrix.write(k * length, fragments.get(k).samples(), length));
        return matrix;
    }

    /** Matches with the fragments' {@link #matrix}. */
    List<Detections> detect(FloatTensor matrix, List<Picture> pictures, Progress progress) {
        Detections[] all = new Detections[pictures.size()];
        AtomicInteger done = new AtomicInteger();
        PatchMatcher.share(matrix, all.length, (index, matcher) -> {
            Contest contest = new Contest(pictures.get(index), matcher);
            contest.run();
            matcher.then(() -> {
                all[index] = contest.winners();
                progress.report("Detecting fragments", done.incrementAndGet(), all.length);
            });
        });
        return List.of(all);
    }

    /** The search of one picture, a square at a time. */
    private final class Contest {
        private final SubimageSampler sampler;
        private final PatchMatcher matcher;
        private final Size size;
        private final boolean fits;
        private final float floor = (float) description.grain().floor();
        private final float[] seen = new float[description.grain().length()];
        private final float[] best = new float[fragments.size()];
        private final int[] sites = new int[fragments.size()];
        private final LongStream.Builder found = LongStream.builder();

        Contest(Picture picture, PatchMatcher matcher) {
            this.matcher = matcher;
            sampler = new SubimageSampler(picture, description.grain());
            size = picture.size();
            fits = Region.of(retina).contains(Region.of(size));
            Arrays.fill(best, floor);
        }

        void run() {
            int step = description.grain().step();
            int wanted = description.reach() > 0 ? description.reach() : Math.min(retina.width(), retina.height()) / 4;
            int square = fits ? Size.MAX_SIDE : Math.max(1, wanted / step) * step;
            for (int top = 0; top < size.height(); top += square) {
                for (int left = 0; left < size.width(); left += square) {
                    for (int y = top; y < Math.min(top + square, size.height()); y += step) {
                        for (int x = left; x < Math.min(left + square, size.width()); x += step) {
                            enter(x, y);
                        }
                    }
                    matcher.then(this::award);
                }
            }
        }

        private void enter(int x, int y) {
            int[] only = fits && withinReach.length > 0 ? withinReach[y * retina.width() + x] : null;
            if ((only == null || only.length > 0) && sampler.see(x, y, seen) > floor) {
                matcher.match(
                        (into, offset) -> System.arraycopy(seen, 0, into, offset, seen.length),
                        correlations -> compare(correlations, only, y << SIDE_BITS | x));
            }
        }

        private void compare(float[] correlations, int @Nullable [] only, int site) {
            for (int k = 0; k < (only == null ? best.length : only.length); k++) {
                int type = only == null ? k : only[k];
                if (correlations[type] > best[type]) {
                    best[type] = correlations[type];
                    sites[type] = site;
                }
            }
        }

        private void award() {
            for (int type = 0; type < best.length; type++) {
                if (best[type] > floor) {
                    float response = Math.min(1, (best[type] - floor) / (1 - floor));
                    long level = (long) Math.ceil(response * (1 << STRENGTH_BITS)) - 1;
                    found.add(((long) sites[type] << TYPE_BITS | type) << STRENGTH_BITS | level);
                    best[type] = floor;
                }
            }
        }

        Detections winners() {
            long[] packed = found.build().toArray();
            Arrays.sort(packed);
            Detections detections = new Detections(size, packed.length);
            for (int k = 0; k < packed.length; k++) {
                detections.set(
                        k,
                        bits(packed[k], STRENGTH_BITS, TYPE_BITS),
                        bits(packed[k], STRENGTH_BITS + TYPE_BITS, SIDE_BITS),
                        bits(packed[k], STRENGTH_BITS + TYPE_BITS + SIDE_BITS, SIDE_BITS),
                        (bits(packed[k], 0, STRENGTH_BITS) + 1f) / (1 << STRENGTH_BITS));
            }
            return detections;
        }
    }

    private static int bits(long packed, int from, int count) {
        return (int) (packed >>> from) & ((1 << count) - 1);
    }
}
