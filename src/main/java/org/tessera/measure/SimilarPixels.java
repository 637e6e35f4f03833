package org.tessera.measure;

import java.util.List;
import org.tessera.conjunction.Conjunctions;
import org.tessera.conjunction.Readout;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.network.Sequences;
import org.tessera.network.Trial;
import org.tessera.pooling.Code;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;
import org.tessera.tensor.Tensors;

/** The control for new views that has no fragments, but learns the network's own similarity, on pixels. */
public final class SimilarPixels implements AutoCloseable {
    private final Tensors tensors = new Tensors();
    private final Size size;
    private final Readout readout;
    private final Seed seed;
    private Conjunctions units;

    /** Learns from the same familiar frames as a network does. Pictures are compared at one size. */
    public SimilarPixels(Drift familiar, Size size, Readout readout, Seed seed) {
        this.size = size;
        this.readout = readout;
        this.seed = seed;
        units = new Conjunctions(readout, List.of(), tensors);
        units.learnSimilarity(
                Sequences.of(familiar).stream()
                        .map(frames -> frames.stream().map(this::code).toList())
                        .toList(),
                size.area(),
                seed);
    }

    /** Teaches these in place of any others. */
    public void teachAfresh(List<Stimulus> stimuli) {
        Conjunctions.forget(tensors);
        units = new Conjunctions(readout, List.of(), tensors);
        units.teach(
                Stimulus.labelsOf(stimuli),
                Stimulus.patternsOf(stimuli).stream().map(this::code).toList(),
                size.area(),
                seed,
                Progress.SILENT);
    }

    public Recognition recognize(Trial trial) {
        return units.recognize(code(trial.stimulus().pattern()));
    }

    private Code code(Pattern pattern) {
        return Code.of(Warp.resized(Picture.of(pattern), size).greys());
    }

    @Override
    public void close() {
        tensors.close();
    }
}
