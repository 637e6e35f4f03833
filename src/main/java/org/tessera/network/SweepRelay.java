package org.tessera.network;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.tessera.fragment.Frame;

/** Passes sweeps on to a rule in another form. Its frames are overwritten by each sweep, so drift allocates none. */
final class SweepRelay {
    private final List<Frame> frames = new ArrayList<>();

    /** A frame for each of a sweep's, with its motion. The step is given the sweep's frame, and the one to fill. */
    List<Frame> pass(List<Frame> sweep, BiConsumer<Frame, Frame> step) {
        for (int t = 0; t < sweep.size(); t++) {
            if (t == frames.size()) {
                frames.add(new Frame());
            }
            frames.get(t).moved(sweep.get(t).flow());
            step.accept(sweep.get(t), frames.get(t));
        }
        return frames.subList(0, sweep.size());
    }
}
