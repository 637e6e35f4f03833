package org.tessera.pooling;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.fragment.Detections;
import org.tessera.fragment.F1;
import org.tessera.fragment.Frame;
import org.tessera.motion.Footage;
import org.tessera.motion.Shot;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Pass;

/** Computes F1's activity in each sweep of some footage. It reuses its frames, so drift allocates no memory. */
public final class Projector {
    private final F1 f1;
    private final Footage footage;
    private final List<Detections> patterns;
    private final Region swept;
    private final Set<Disruption> disruptions;
    private final Seed seed;
    private final List<Frame> frames = new ArrayList<>();

    /** {@code patterns} holds the fragments that were detected in each of the footage's views. */
    public Projector(F1 f1, Drift drift, Footage footage, List<Detections> patterns, Seed seed) {
        this.f1 = f1;
        this.footage = footage;
        this.patterns = patterns;
        this.seed = seed;
        swept = drift.swept(f1.pyramid().retina());
        disruptions = drift.disruptions();
    }

    /** F1's activity in a sweep. The same number always gives the same sweep. */
    public List<Frame> sweep(long number) {
        Shot shot = footage.shoot(swept, disruptions, seed.derive(number).random());
        while (frames.size() < shot.frames()) {
            frames.add(new Frame());
        }
        List<Frame> shown = frames.subList(0, shot.frames());
        Pass sweep = shot.sweep();
        int levels = f1.pyramid().levels();
        if (levels == 1 && shot.isRigid()) {
            f1.respond(patterns.get(shot.pattern(0)), sweep, swept, shown);
        } else {
            for (int t = 0; t < shot.frames(); t++) {
                List<Detections> views = patterns.subList(shot.pattern(t), shot.pattern(t) + levels);
                f1.respond(views, sweep.xAt(t), sweep.yAt(t), swept, frames.get(t));
            }
        }
        for (int t = 0; t < shot.frames(); t++) {
            frames.get(t).moved(shot.flow(t));
        }
        return shown;
    }

    F1 f1() {
        return f1;
    }
}
