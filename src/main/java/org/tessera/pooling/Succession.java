package org.tessera.pooling;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Parameters;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.fragment.Appearances;
import org.tessera.fragment.Appearances.Appearance;
import org.tessera.motion.Flow;
import org.tessera.motion.OpticFlow;
import org.tessera.motion.Track;
import org.tessera.stimulus.Pattern;

/**
 * Equivalence by spatio-temporal contiguity (§3.4). A pool starts from one fragment of one view. Its place is carried
 * by the image's motion, as a trace is in {@link Contiguity}, forwards and backwards, and whatever is there joins the
 * pool.
 */
@Kind(
        name = "succession",
        means = "pools the fragments seen at one point of an object as it is followed through its views")
public record Succession(
        @Key(or = "300", in = "[1, 65535]", means = "the most pools to make")
        int count,

        @Key(or = "3", in = "[1, 99]", means = "the number of views through which a point is followed")
        int appearances)
        implements Pooling {
    public Succession {
        Parameters.check(Succession.class, count, appearances);
    }

    @Override
    public void pool(Experience seen, F2 f2, Seed seed) {
        int[] order = seed.derive("order").permutation(seen.sequences().size());
        List<List<Appearance>> pools = new ArrayList<>(Collections.nCopies(count, List.of()));
        IntStream.range(0, Math.min(count, order.length)).parallel().forEach(first -> {
            Views views = new Views(seen.sequences().get(order[first]), seen.f1());
            for (int pool = first; pool < count; pool += order.length) {
                pools.set(pool, follow(views, seed.derive(pool).random()));
            }
        });
        f2.join(seen.f1(), pools, seed);
    }

    /** Follows one random fragment through neighbouring views, and lists its appearances. A blank view gives none. */
    private List<Appearance> follow(Views views, SplittableRandom random) {
        int span = Math.min(appearances, views.patterns.size());
        int first = random.nextInt(views.patterns.size() - span + 1);
        int middle = first + span / 2;
        List<Appearance> pool = new ArrayList<>();
        views.look(middle).any(random).ifPresent(pool::add);
        Track track = new Track();
        for (int step : pool.isEmpty() ? List.<Integer>of() : List.of(1, -1)) {
            track.start(pool.get(0).at().x(), pool.get(0).at().y());
            for (int to = middle + step;
                    to >= first && to < first + span && views.carry(track, to - step, to);
                    to += step) {
                views.look(to).at(new Position(track.x(), track.y())).ifPresent(next -> next.join(pool));
            }
        }
        return pool;
    }

    /** A sequence of views, with its fragments and flows cached as they are computed. */
    private static final class Views {
        private final List<Pattern> patterns;
        private final Appearances f1;
        private final Map<Integer, Appearances.Look> looks = new HashMap<>();
        private final Map<List<Integer>, Flow> flows = new HashMap<>();

        Views(List<Pattern> patterns, Appearances f1) {
            this.patterns = patterns;
            this.f1 = f1;
        }

        Appearances.Look look(int view) {
            return looks.computeIfAbsent(view, k -> f1.look(patterns.get(k)));
        }

        boolean carry(Track track, int from, int to) {
            Flow flow = flows.computeIfAbsent(
                    List.of(from, to), pair -> OpticFlow.betweenViews(patterns.get(from), patterns.get(to)));
            return track.follow(flow, patterns.get(to).size());
        }
    }
}
