package org.tessera.network;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.tessera.fragment.Frame;

/** Converts each frame of a sweep, as for a stacked stage. It reuses its frames, so drift allocates no memory. */
final class SweepRelay {
    private final List<Frame> frames = new ArrayList<>();

    /** Returns the converted sweep, with the same motion. {@code step} reads an original frame and fills a new one. */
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
