package org.tessera.conjunction;

import static org.tessera.core.InputException.require;

import java.util.List;
import org.tessera.pooling.Code;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.IntTensor;
import org.tessera.tensor.Tensors;

/** The code of everything that has been taught. It is kept so that teaching more does not overwrite what came first. */
final class Examples {
    /** A row for each example: its unit, and where its part of the other two tensors ends. */
    private static final String INDEX = Conjunctions.TENSORS + "examples";

    private static final String POOLS = Conjunctions.TENSORS + "example-pools";
    private static final String ACTIVITIES = Conjunctions.TENSORS + "example-activities";

    private final Tensors tensors;
    private IntTensor index;
    private IntTensor pools;
    private FloatTensor activities;

    Examples(Tensors tensors) {
        this.tensors = tensors;
        index = tensors.intRows(INDEX, 2);
        pools = tensors.intRows(POOLS, 1);
        activities = tensors.floatRows(ACTIVITIES, 1);
    }

    /** Refuses examples, read from a file, that name units or pools which the network lacks. */
    void check(int units, int poolCount) {
        boolean sound = pools.length() == activities.length();
        for (int example = 0, start = 0; sound && example < count(); example++) {
            int end = index.get(2 * example + 1);
            sound = unit(example) >= -1 && unit(example) < units && end > start && end <= pools.length();
            for (int last = -1; sound && start < end; last = pools.get(start++)) {
                sound = pools.get(start) > last && pools.get(start) < poolCount;
            }
        }
        require(sound, "its lessons do not fit its labels and pools");
    }

    int count() {
        return index.size(0);
    }

    int unit(int example) {
        return index.get(2 * example);
    }

    Code code(int example) {
        int start = example == 0 ? 0 : index.get(2 * example - 1);
        int size = index.get(2 * example + 1) - start;
        int[] active = new int[size];
        float[] strengths = new float[size];
        pools.read(start, active, size);
        activities.read(start, strengths, size);
        return new Code(active, strengths);
    }

    void add(List<Integer> units, List<Code> codes) {
        int row = count();
        int end = pools.length();
        int total = Math.toIntExact(end + codes.stream().mapToLong(Code::size).sum());
        pools = tensors.ints(POOLS, total, 1, zeros -> {});
        activities = tensors.floats(ACTIVITIES, total, 1, zeros -> {});
        index = tensors.ints(INDEX, row + codes.size(), 2, zeros -> {});
        for (int k = 0; k < codes.size(); k++) {
            Code code = codes.get(k);
            for (int j = 0; j < code.size(); j++, end++) {
                pools.set(end, code.pool(j));
                activities.set(end, code.activity(j));
            }
            index.write(2 * (row + k), new int[] {units.get(k), end}, 2);
        }
    }
}
