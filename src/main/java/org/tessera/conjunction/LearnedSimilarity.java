package org.tessera.conjunction;

import static org.tessera.core.InputException.require;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.pooling.Code;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.Tensors;

/** What makes codes alike: a centre, a projection, both or neither. Learning that is refused leaves it as it was. */
final class LearnedSimilarity {
    // Not among the conjunction units' tensors, as it outlasts the units.
    private static final String PROJECTION = "similarity/projection";
    private static final String CENTRE = "similarity/centre";

    private final Readout readout;
    private final Tensors tensors;

    /** The one that is kept in these tensors. */
    LearnedSimilarity(Readout readout, Tensors tensors) {
        this.readout = readout;
        this.tensors = tensors;
    }

    /** Learns a projection by the {@link SimilarityRule}, from a label for each code. */
    void learnFromLabels(List<String> labels, List<Code> codes, int pools, Seed seed, Progress progress) {
        Map<String, Integer> numbers = new HashMap<>();
        labels.forEach(label -> numbers.putIfAbsent(label, numbers.size()));
        require(numbers.size() >= 2, "a similarity can only be learned from two labels or more");
        int[] classes = labels.stream().mapToInt(numbers::get).toArray();
        FloatTensor projection = tensors.put(PROJECTION, FloatTensor.zeros(pools, readout.dimensions()));
        SimilarityRule.learn(projection, codes, classes, readout, seed, progress);
        tensors.remove(CENTRE);
    }

    /** Learns a centre and, if the readout's {@link Similarity} has one, a projection by {@link Decorrelation}. */
    void learnFromSequences(List<List<Code>> sequences, int pools, Seed seed) {
        List<Code> all = sequences.stream().flatMap(List::stream).toList();
        float[] centre = Decorrelation.centre(all, pools);
        if (readout.similarity() != Similarity.CORRELATION) {
            List<List<Code>> groups = readout.similarity() == Similarity.STEADY ? sequences : List.of(all);
            tensors.put(PROJECTION, Decorrelation.projection(groups, centre, readout.dimensions(), seed));
        }
        tensors.put(CENTRE, FloatTensor.of(centre, pools, 1));
    }

    /** So many units, which respond by it to their examples; null if nothing has been learned. */
    @Nullable
    SimilarUnits units(Examples examples, int count) {
        FloatTensor projection = tensors.floatRows(PROJECTION, readout.dimensions());
        float[] centre = tensors.has(CENTRE) ? tensors.floatRows(CENTRE, 1).toArray() : new float[0];
        return projection.length() + centre.length == 0 ? null : new SimilarUnits(projection, centre, examples, count);
    }
}
