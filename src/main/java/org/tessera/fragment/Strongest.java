package org.tessera.fragment;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.core.Region;
import org.tessera.core.Size;

/**
 * A pool takes only the MAX of its inputs, so of each fragment's detectors only the strongest fires: one in a picture
 * that fits the retina, and one in each small square of a larger scene. Its response rises from 0 at a floor to 1.
 */
final class Strongest implements Contest {
    /** Responses are rounded up to so many levels, as they were when stored networks were taught. */
    private static final int LEVELS = 1 << 19;

    private final int count;
    private final float floor;
    private final Size retina;
    private final int square;

    /** For each place of the retina, the fragments that are looked for there; empty if all are, everywhere. */
    private final int[][] withinReach;

    Strongest(List<Template> fragments, PictureFragments kind, int step, Size retina) {
        this.retina = retina;
        count = fragments.size();
        floor = (float) kind.floor();
        int wanted = kind.hasReach() ? kind.reach() : Math.min(retina.width(), retina.height()) / 4;
        square = Math.max(1, wanted / step) * step;
        List<Region> fields =
                fragments.stream().map(one -> one.field(kind.reach(), retina)).toList();
        withinReach = IntStream.range(0, kind.hasReach() ? retina.area() : 0)
                .mapToObj(place -> IntStream.range(0, count)
                        .filter(k -> fields.get(k).contains(place % retina.width(), place / retina.width()))
                        .toArray())
                .toArray(int[][]::new);
    }

    @Override
    public float floor() {
        return floor;
    }

    @Override
    public Heat open(Size picture, Winners winners) {
        return new Band(picture, winners);
    }

    /** One row of squares at a time. */
    private final class Band implements Heat {
        private final Winners winners;
        private final boolean confined;
        private final int side;
        private final float[][] best;
        private final int[][] sites;
        private int row;

        Band(Size picture, Winners winners) {
            this.winners = winners;
            boolean fits = Region.of(retina).contains(Region.of(picture));
            confined = fits && withinReach.length > 0;
            side = fits ? Size.MAX_SIDE : square;
            best = new float[(picture.width() - 1) / side + 1][count];
            sites = new int[best.length][count];
            Arrays.stream(best).forEach(own -> Arrays.fill(own, floor));
        }

        @Override
        public boolean heeds(int x, int y) {
            return !confined || withinReach[y * retina.width() + x].length > 0;
        }

        @Override
        public void enter(int x, int y, int[] compared, float[] correlations) {
            if (y / side != row) {
                close();
                row = y / side;
            }
            int[] only = confined ? withinReach[y * retina.width() + x] : null;
            float[] most = best[x / side];
            int[] where = sites[x / side];
            for (int k = 0; k < (only == null ? count : only.length); k++) {
                int fragment = only == null ? k : only[k];
                if (correlations[fragment] > most[fragment]) {
                    most[fragment] = correlations[fragment];
                    where[fragment] = y * Size.MAX_SIDE + x;
                }
            }
        }

        @Override
        public void close() {
            for (int column = 0; column < best.length; column++) {
                for (int k = 0; k < count; k++) {
                    if (best[column][k] > floor) {
                        float response = Math.min(1, (best[column][k] - floor) / (1 - floor));
                        int site = sites[column][k];
                        winners.add(
                                k,
                                site % Size.MAX_SIDE,
                                site / Size.MAX_SIDE,
                                (float) Math.ceil(response * LEVELS) / LEVELS);
                        best[column][k] = floor;
                    }
                }
            }
        }
    }
}
