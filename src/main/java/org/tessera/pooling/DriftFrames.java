package org.tessera.pooling;

import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.tessera.core.Key;
import org.tessera.core.Progress;
import org.tessera.fragment.F1;
import org.tessera.fragment.Frame;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;

/** The input to a rule: an iterator over sweeps of F1 activity, each computed when it is asked for. */
public final class DriftFrames implements Iterator<List<Frame>> {
    /**
     * How far a network has come through its drift. Each sweep's randomness follows from its number, and the frames by
     * which the last sweep overran are counted, so training in parts is the same as training at one go.
     */
    public record Mark(
            @Key(means = "sweeps shown") long sweeps,
            @Key(means = "frames shown") long frames,

            @Key(means = "frames that were asked for and not shown; negative after an overrun")
            long owed) {
        public static final Mark START = new Mark(0, 0, 0);
    }

    private static final int SWEEPS_PER_REPORT = 256;

    private final F1 f1;
    private final Drift drift;
    private final Projector projector;
    private final Progress progress;
    private final long goal;
    private List<Frame> frames = List.of();
    private long sweeps;
    private long shown;
    private int handedOut;

    /** Iterates over as many of the projector's frames as the drift's length asks for, continuing from a mark. */
    public DriftFrames(Projector projector, Drift drift, Mark from, Progress progress) {
        this.projector = projector;
        this.drift = drift;
        this.progress = progress;
        f1 = projector.f1();
        sweeps = from.sweeps;
        shown = from.frames;
        goal = from.frames + from.owed + drift.frames();
    }

    /** Finishes, and returns the mark that later training continues from. Frames left unread are skipped. */
    public Mark end() {
        // F1 gains its detectors from the frames, even under a rule that looks at none.
        while (f1.isPatchy() && shown < goal) {
            shoot();
        }
        report(goal);
        return new Mark(sweeps, shown, Math.min(0, goal - shown));
    }

    @Override
    public boolean hasNext() {
        return handedOut < frames.size() || shown < goal;
    }

    @Override
    public List<Frame> next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        if (handedOut == frames.size()) {
            shoot();
        }
        int first = handedOut;
        handedOut = drift.has(Disruption.ISOLATED) ? first + 1 : frames.size();
        return frames.subList(first, handedOut);
    }

    private void shoot() {
        frames = projector.sweep(sweeps);
        handedOut = 0;
        if (f1.isPatchy()) {
            frames.forEach(f1::recruit);
        }
        if (sweeps++ % SWEEPS_PER_REPORT == 0) {
            report(shown);
        }
        shown += frames.size();
    }

    private void report(long reached) {
        progress.report("Drifting", reached - (goal - drift.frames()), drift.frames());
    }
}
