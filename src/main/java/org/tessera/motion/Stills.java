package org.tessera.motion;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Pass;

/** Footage of still patterns that are moved across the retina, by whole positions and with no noise. */
final class Stills extends Footage {
    private final List<Still> stills;

    Stills(Drift drift) {
        super(drift);
        stills = patterns.stream().map(Still::new).toList();
    }

    /** This class moves the patterns itself, so there is always motion. */
    @Override
    public void requireMotion() {}

    @Override
    Shot draw(Region swept, Set<Disruption> disruptions, SplittableRandom random) {
        int chosen = random.nextInt(stills.size());
        Still still = stills.get(chosen);
        Pass sweep = path.draw(new Size(still.width, still.height), swept, random);
        int[] shown = new int[sweep.frames()];
        Arrays.fill(shown, chosen);
        return new Shot(sweep, shown, ExactShift.along(sweep, time -> still, swept));
    }

    @Override
    Shot shuffled(Shot shot, Region swept, SplittableRandom random) {
        int[] shown = others(shot, stills.size(), shot.pattern(0), random);
        return new Shot(shot.sweep(), shown, ExactShift.along(shot.sweep(), time -> stills.get(shown[time]), swept));
    }

    /** A random pattern for each frame. None comes twice running, since that would be a moment of true drift. */
    static int[] others(Shot shot, int count, int first, SplittableRandom random) {
        int[] shown = new int[shot.frames()];
        shown[0] = first;
        for (int time = 1; time < shown.length; time++) {
            shown[time] = (shown[time - 1] + random.nextInt(1, Math.max(2, count))) % count;
        }
        return shown;
    }
}
