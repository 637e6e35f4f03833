package org.tessera.motion;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftOnLevels;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.Looming;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Pyramid;

/**
 * <i>Footage</i> is a drift's patterns, prepared so that random sweeps can be drawn from them. It is immutable, so
 * networks and threads may share it.
 */
public abstract sealed class Footage permits Stills, LoomingStills, Recording {
    private static final int MOST_DRAWS = 8;

    final List<Pattern> patterns;
    final DriftPath path;
    private final Optional<Looming> looming;

    Footage(Drift drift) {
        patterns = drift.patterns();
        path = drift.path();
        looming = drift.looming();
    }

    /** Prepares a drift for F1's levels. For a film, this computes all its motion. */
    public static Footage of(Drift drift, Pyramid pyramid, Progress progress) {
        DriftOnLevels.requireSuits(drift, pyramid);
        if (pyramid.levels() > 1) {
            return new LoomingStills(drift, pyramid);
        }

        return drift.path().isRecorded() ? new Recording(drift, progress) : new Stills(drift);
    }

    /** The patterns that are shown, indexed by {@link Shot#pattern}. */
    public List<Pattern> views() {
        return patterns;
    }

    /** Whether this footage can be reused for another drift. */
    public final boolean isOf(Drift drift) {
        return path == drift.path() && looming.equals(drift.looming()) && patterns.equals(drift.patterns());
    }

    /** A random sweep over a region. */
    public final Shot shoot(Region swept, Set<Disruption> disruptions, SplittableRandom random) {
        Shot shot = draw(swept, disruptions, random);
        if (disruptions.isEmpty()) {
            return shot;
        }
        shot = disruptions.contains(Disruption.SHUFFLED) ? shuffled(shot, swept, random) : shot;
        shot = disruptions.contains(Disruption.WRONG_ORDER) ? shot.reordered() : shot;
        return disruptions.contains(Disruption.WRONG_MOTION) ? shot.withMotionOf(unlike(shot, swept, random)) : shot;
    }

    /** Refuses footage from which no rule could learn, and names the cause. */
    public abstract void requireMotion();

    abstract Shot draw(Region swept, Set<Disruption> disruptions, SplittableRandom random);

    /** A copy of a shot in which each frame shows another random pattern. */
    abstract Shot shuffled(Shot shot, Region swept, SplittableRandom random);

    /** Draws a shot that moves differently. It may take several tries: straight sweeps have only eight directions. */
    private Shot unlike(Shot shot, Region swept, SplittableRandom random) {
        Shot other = draw(swept, Set.of(), random);
        for (int draws = 1; draws < MOST_DRAWS && shot.movesLike(other, swept.centre()); draws++) {
            other = draw(swept, Set.of(), random);
        }
        return other;
    }
}
