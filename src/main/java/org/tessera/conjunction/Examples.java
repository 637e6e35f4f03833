package org.tessera.conjunction;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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

    /** The share of each example that F1 did not see. Those at the end that were seen whole have no row. */
    private static final String UNSEEN = Conjunctions.TENSORS + "example-unseen";

    private final Tensors tensors;
    private final Map<Integer, List<Integer>> byHash = new HashMap<>();
    private float[] unseen;
    private IntTensor index;
    private IntTensor pools;
    private FloatTensor activities;

    Examples(Tensors tensors) {
        this.tensors = tensors;
        index = tensors.intRows(INDEX, 2);
        pools = tensors.intRows(POOLS, 1);
        activities = tensors.floatRows(ACTIVITIES, 1);
        unseen = tensors.has(UNSEEN) ? tensors.floatRows(UNSEEN, 1).toArray() : new float[0];
    }

    /** Those in these tensors, ready to be looked up by their codes. */
    static Examples in(Tensors tensors) {
        Examples examples = new Examples(tensors);
        IntStream.range(0, examples.count()).forEach(example -> examples.enter(example, examples.code(example)));
        return examples;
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

    /** The numbers of each unit's examples. */
    int[][] byUnit(int units) {
        Map<Integer, List<Integer>> groups =
                IntStream.range(0, count()).boxed().collect(Collectors.groupingBy(this::unit));
        return IntStream.range(0, units)
                .mapToObj(unit -> groups.getOrDefault(unit, List.of()).stream()
                        .mapToInt(k -> k)
                        .toArray())
                .toArray(int[][]::new);
    }

    /** Whether F1 saw the whole of every one. */
    boolean wereSeenWhole() {
        return unseen.length == 0;
    }

    /** The most that F1 saw of any of each unit's examples. */
    float[] seenByUnit(int[][] members) {
        float[] seen = new float[members.length];
        Arrays.fill(seen, wereSeenWhole() ? 1 : 0);
        for (int unit = 0; unit < seen.length; unit++) {
            for (int example : members[unit]) {
                seen[unit] = Math.max(seen[unit], example < unseen.length ? 1 - unseen[example] : 1);
            }
        }
        return seen;
    }

    /** The groups of units that were taught the same code. Some units heed only which pools were active. */
    List<List<Integer>> twins(IntPredicate heedsOnlyPools) {
        Set<List<Integer>> groups = new LinkedHashSet<>();
        Map<List<Integer>, List<Integer>> bySet = new LinkedHashMap<>();
        for (int example = 0; example < count(); example++) {
            Code code = code(example);
            groups.add(unitsTaught(code).stream().filter(unit -> unit >= 0).toList());
            if (unit(example) >= 0 && heedsOnlyPools.test(unit(example))) {
                List<Integer> set =
                        IntStream.range(0, code.size()).mapToObj(code::pool).toList();
                bySet.computeIfAbsent(set, fresh -> new ArrayList<>()).add(unit(example));
            }
        }
        bySet.values().forEach(group -> groups.add(group.stream().sorted().toList()));
        return groups.stream().filter(group -> group.size() > 1).toList();
    }

    /** The units that were taught this very code, in rising order. */
    List<Integer> unitsTaught(Code code) {
        return byHash.getOrDefault(code.hashCode(), List.of()).stream()
                .filter(example -> code(example).equals(code))
                .map(this::unit)
                .distinct()
                .sorted()
                .toList();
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
            enter(row + k, code);
        }
        if (codes.stream().anyMatch(code -> code.seen() < 1)) {
            FloatTensor shares = tensors.floats(UNSEEN, count(), 1, zeros -> {});
            IntStream.range(0, codes.size())
                    .forEach(k -> shares.set(row + k, 1 - codes.get(k).seen()));
            unseen = shares.toArray();
        }
    }

    private void enter(int example, Code code) {
        byHash.computeIfAbsent(code.hashCode(), fresh -> new ArrayList<>(1)).add(example);
    }
}
