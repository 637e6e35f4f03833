package org.tessera.fragment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.stimulus.Picture;

/**
 * Equivalence by spatio-temporal contiguity (§3.4). A pool starts from one fragment of one frame. In the next frame it
 * takes in whatever is nearby and most like its last appearance, and so on, both forwards and backwards.
 */
final class Succession {
    /** How far a fragment may move between frames, in samples. */
    private static final int FURTHEST = 3;

    private Succession() {}

    /** One pool, from a random place in a sequence. It is empty if the frame drawn is blank. */
    static List<Subimage> follow(List<Picture> sequence, Subimages description, SplittableRandom random) {
        int span = Math.min(description.appearances(), sequence.size());
        int first = random.nextInt(sequence.size() - span + 1);
        int middle = first + span / 2;
        List<Subimage> pool = new ArrayList<>();
        new SubimageSampler(sequence.get(middle), description.grain())
                .any(random)
                .ifPresent(pool::add);
        for (int direction : pool.isEmpty() ? new int[0] : new int[] {1, -1}) {
            Subimage last = pool.get(0);
            for (int t = middle + direction; t >= first && t < first + span; t += direction) {
                SubimageSampler frame = new SubimageSampler(sequence.get(t), description.grain());
                Optional<Subimage> next = successor(last, frame, description.grain());
                if (next.isEmpty()) {
                    break;
                }
                last = next.get();
                last.join(pool);
            }
        }
        return pool;
    }

    private static Optional<Subimage> successor(Subimage last, SubimageSampler frame, Subimages.Grain grain) {
        int radius = FURTHEST * grain.spacing();
        Region whole = Region.of(frame.size());
        float[] seen = new float[grain.length()];
        float most = 0;
        Position best = null;
        for (int y = last.home().y() - radius; y <= last.home().y() + radius; y++) {
            for (int x = last.home().x() - radius; x <= last.home().x() + radius; x++) {
                if (whole.contains(x, y) && frame.see(x, y, seen) > most && last.correlation(seen) > most) {
                    most = last.correlation(seen);
                    best = new Position(x, y);
                }
            }
        }
        return Optional.ofNullable(best).map(frame::cut);
    }
}
