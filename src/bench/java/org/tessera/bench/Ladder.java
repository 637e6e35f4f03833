package org.tessera.bench;

import java.util.List;
import org.tessera.core.InputException;
import org.tessera.core.Seed;

/** Finds the fewest frames with which a learner reaches its accuracy. All try the same steps, 1,000 × √2ⁿ. */
final class Ladder {
    /** A step must be enough on each, as one that only just passes on one seed often fails on the next. */
    private static final List<Seed> TUNING = List.of(Seed.of(1), Seed.of(2), Seed.of(3));

    private static final int MOST_STEPS_UP = 6;

    private Ladder() {}

    /** Starts from the learner's present frames, and goes down while they are enough, or up until they are. */
    static void climb(Learner learner) throws Exception {
        int start = (int) Math.round(2 * Math.log(learner.frames() / 1000.0) / Math.log(2));
        int step = start;
        if (isEnough(learner, step)) {
            while (step > 0 && isEnough(learner, step - 1)) {
                step--;
            }
        } else {
            do {
                step++;
                InputException.require(step <= start + MOST_STEPS_UP, "%s: more frames do not help", learner.name());
            } while (!isEnough(learner, step));
        }
        System.out.println(learner.name() + " = " + frames(step));
    }

    private static int frames(int step) {
        return Math.toIntExact(Math.round(1000 * Math.pow(2, step / 2.0)));
    }

    private static boolean isEnough(Learner learner, int step) throws Exception {
        for (Seed seed : TUNING) {
            Outcome outcome = learner.lesson().of(frames(step), seed);
            System.err.printf(
                    "%s, %,d frames, seed %d: %s in %.2f CPU s, of which learning %.2f%n",
                    learner.name(),
                    frames(step),
                    seed.value(),
                    Naming.percent(outcome.accuracy()),
                    outcome.whole().cpuSeconds(),
                    outcome.part().cpuSeconds());
            if (!outcome.reaches(learner.goal())) {
                return false;
            }
        }
        return true;
    }
}
