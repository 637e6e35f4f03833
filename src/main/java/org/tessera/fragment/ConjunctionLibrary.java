package org.tessera.fragment;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.tessera.core.Region;
import org.tessera.tensor.IntTensor;
import org.tessera.tensor.Tensors;

/**
 * The fragments of a higher stage (§2.2): sets of the pools below that are active together within a small square. Each
 * is a conjunction unit in little, replicated over the retina. Like any pool, it does not know where its inputs lay.
 */
final class ConjunctionLibrary implements StackedLibrary {
    /** The pools of each set in turn, each set followed by {@link #END}. */
    private static final String TENSOR = TENSORS + "conjunctions";

    private static final int END = -1;
    private static final int NO_TYPE = -1;

    /** Is told of a square: its centre, the pools active in it in rising order, and their mean strength. */
    @FunctionalInterface
    private interface Square {
        void accept(int x, int y, IntBuffer pools, float strength);
    }

    private final Tensors tensors;
    private final LocalConjunctions description;
    private final List<IntBuffer> sets = new ArrayList<>();
    private final Map<IntBuffer, Integer> types = new HashMap<>();
    private final Map<Integer, List<Integer>> typesByPool = new HashMap<>();

    ConjunctionLibrary(Tensors tensors, LocalConjunctions description) {
        this.tensors = tensors;
        this.description = description;
        int[] cells = tensors.intRows(TENSOR, 1).toArray();
        for (int start = 0, end = 0; end < cells.length; end++) {
            if (cells[end] == END) {
                add(IntBuffer.wrap(Arrays.copyOfRange(cells, start, end)));
                start = end + 1;
            }
        }
    }

    @Override
    public int size() {
        return sets.size();
    }

    @Override
    public List<Export> export(int firstPoolBelow) {
        int longest = sets.stream().mapToInt(IntBuffer::limit).max().orElse(0);
        int[] cells = sets.stream()
                .flatMapToInt(set ->
                        IntStream.range(0, longest).map(k -> k < set.limit() ? firstPoolBelow + set.get(k) : END))
                .toArray();
        return List.of(new Export(
                "", IntTensor.of(cells, size(), longest), "[type, k] the pools below that make it up, padded with -1"));
    }

    @Override
    public int[] parts(int type) {
        return sets.get(type).array().clone();
    }

    /** Takes the commonest sets. */
    @Override
    public void learn(Iterable<Frame> frames, IntUnaryOperator poolOf) {
        Map<IntBuffer, int[]> counts = new HashMap<>();
        for (Frame frame : frames) {
            scan(frame, poolOf, (x, y, pools, strength) -> {
                int[] count = counts.get(pools);
                if (count == null) {
                    counts.put(IntBuffer.wrap(Arrays.copyOf(pools.array(), pools.limit())), new int[] {1});
                } else {
                    count[0]++;
                }
            });
        }
        counts.entrySet().stream()
                .sorted(Comparator.comparing((Map.Entry<IntBuffer, int[]> set) -> -set.getValue()[0])
                        .thenComparing(Map.Entry::getKey))
                .limit(description.count())
                .forEach(set -> add(set.getKey()));
        int[] cells = sets.stream()
                .flatMapToInt(set -> IntStream.concat(Arrays.stream(set.array()), IntStream.of(END)))
                .toArray();
        tensors.put(TENSOR, IntTensor.of(cells, cells.length, 1));
    }

    @Override
    public void respond(Frame below, IntUnaryOperator poolOf, F1 f1, Frame into) {
        Region retina = Region.of(f1.retina());
        scan(below, poolOf, (x, y, pools, strength) -> {
            Integer exact = types.get(pools);
            int type = exact != null ? exact : nearest(pools);
            if (type != NO_TYPE && retina.contains(x, y)) {
                into.add(f1.unit(type, y * retina.width() + x), x, y, strength);
            }
        });
    }

    /** How many squares hold enough to be a fragment. */
    @Override
    public int mostActive(Frame below, IntUnaryOperator poolOf) {
        int[] count = {0};
        scan(below, poolOf, (x, y, pools, strength) -> count[0]++);
        return count[0];
    }

    /** The fragment with the most overlap, if that is enough. */
    private int nearest(IntBuffer pools) {
        if (description.overlap() == 1) {
            return NO_TYPE;
        }
        int[] shared = new int[size()];
        for (int k = 0; k < pools.limit(); k++) {
            typesByPool.getOrDefault(pools.get(k), List.of()).forEach(type -> shared[type]++);
        }
        int best = NO_TYPE;
        double most = Math.nextDown(description.overlap());
        for (int type = 0; type < shared.length; type++) {
            double overlap = shared[type] == 0
                    ? 0
                    : (double) shared[type] / (sets.get(type).limit() + pools.limit() - shared[type]);
            if (overlap > most) {
                most = overlap;
                best = type;
            }
        }
        return best;
    }

    private void scan(Frame frame, IntUnaryOperator poolOf, Square square) {
        LocalPools local = new LocalPools(frame, poolOf, description.region());
        Region centres = local.centres();
        for (int y = centres.y(); y < centres.y() + centres.height(); y++) {
            for (int x = centres.x(); x < centres.x() + centres.width(); x++) {
                if (local.gather(x, y) >= description.least()) {
                    square.accept(x, y, local.pools(), local.strength());
                }
            }
        }
    }

    private void add(IntBuffer set) {
        for (int pool : set.array()) {
            typesByPool.computeIfAbsent(pool, fresh -> new ArrayList<>()).add(sets.size());
        }
        types.put(set, sets.size());
        sets.add(set);
    }
}
