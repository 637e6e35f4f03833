package org.tessera.io;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tessera.fragment.BinaryLibrary;
import org.tessera.fragment.ConjunctionLibrary;
import org.tessera.fragment.Library;
import org.tessera.fragment.LineFragment;
import org.tessera.fragment.LineLibrary;
import org.tessera.fragment.RelationLibrary;
import org.tessera.network.Network;
import org.tessera.network.Stage;
import org.tessera.pooling.F2;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.IntTensor;
import org.tessera.tensor.Tensor;

/** Each stage's fragments, as arrays whose names start with the stage's. */
final class FragmentArrays {
    private FragmentArrays() {}

    static void write(Network network, Npz npz) throws IOException {

        int firstPoolBelow = 0;
        for (Stage stage : network.stages()) {
            write(network, stage, firstPoolBelow, npz);
            firstPoolBelow = stage.firstPool();
        }
    }

    private static void write(Network network, Stage stage, int firstPoolBelow, Npz npz) throws IOException {
        String name = stage.plan().name() + "_fragments";
        Library library = stage.f1().library();
        int types = library.size();
        String prefix = stage.plan().name() + "/" + Library.TENSORS;
        Map<String, Tensor> saved = new TreeMap<>(network.tensors());
        saved.keySet().removeIf(tensor -> !tensor.startsWith(prefix));
        if (library instanceof LineLibrary lines) {
            lines(name, lines, npz);
        } else if (saved.get(prefix + "patches") instanceof FloatTensor patches) {
            npz.add(name, squares(types, type -> row(patches, type)), "[type, y, x] the patch's weights");
        } else if (saved.get(prefix + "parts") instanceof FloatTensor parts) {
            parts(name, parts, npz);
        } else if (library instanceof BinaryLibrary binary) {
            npz.add(name, squares(types, type -> binary.picture(type).greys()), "[type, y, x] its pixels, 0 or 1");
        } else if (library instanceof ConjunctionLibrary sets) {
            npz.add(name, sets(sets, firstPoolBelow), "[type, k] the pools below that make it up, padded with -1");
        } else if (saved.get(prefix + "subimages") instanceof FloatTensor rows) {
            npz.add(name, squares(types, type -> row(rows, type)), "[type, y, x] the subimage's weights");
        } else if (library instanceof RelationLibrary relations) {
            npz.add(
                    name,
                    relations(relations, firstPoolBelow),
                    "[type, (a, b, above)] pool a lies above pool b, or if 0, left of it");
        }
    }

    private static IntTensor relations(RelationLibrary library, int firstPool) {
        int[] cells = IntStream.range(0, library.size())
                .mapToObj(library::relation)
                .flatMapToInt(
                        pair -> IntStream.of(firstPool + pair.first(), firstPool + pair.second(), pair.above() ? 1 : 0))
                .toArray();
        return IntTensor.of(cells, library.size(), 3);
    }

    /** A part's row holds its samples to a side, its threshold, and then its weights. */
    private static void parts(String name, FloatTensor rows, Npz npz) throws IOException {
        FloatTensor thresholds = FloatTensor.zeros(rows.size(0));
        FloatTensor weights = squares(rows.size(0), type -> {
            float[] row = row(rows, type);
            thresholds.set(type, row[1]);
            return Arrays.copyOfRange(row, 2, 2 + (int) (row[0] * row[0]));
        });
        npz.add(name, weights, "[type, y, x] the part's weights; NaN beyond the edge of a smaller one");
        npz.add(name + "_thresholds", thresholds, "[type] the correlation at which the part is detected");
    }

    private static float[] row(FloatTensor matrix, int row) {
        float[] cells = new float[matrix.size(1)];
        matrix.read(row * cells.length, cells, cells.length);
        return cells;
    }

    private static void lines(String name, LineLibrary library, Npz npz) throws IOException {
        IntTensor steps = IntTensor.zeros(library.size(), 2, 2);
        IntTensor ends = IntTensor.zeros(library.size(), 2);
        IntTensor branching = IntTensor.zeros(library.size());
        for (int type = 0; type < library.size(); type++) {
            LineFragment fragment = library.fragment(type);
            LineFragment.Arm first = fragment.first();
            LineFragment.Arm second = fragment.second();
            steps.write(4 * type, new int[] {first.dx(), first.dy(), second.dx(), second.dy()}, 4);
            ends.write(2 * type, new int[] {code(first.end()), code(second.end())}, 2);
            branching.set(type, fragment.branching() ? 1 : 0);
        }
        npz.add(name, steps, "[type, arm, (dx, dy)] each arm's far end, from the point that the two share");
        npz.add(name + "_ends", ends, "[type, arm] its far end: 0 free, 1 joined, 2 straight, 3 corner, 4 junction");
        npz.add(name + "_branching", branching, "[type] 1 if more segments meet at the shared point");
    }

    private static int code(LineFragment.End end) {
        return List.of(LineFragment.End.values()).indexOf(end);
    }

    private static FloatTensor squares(int types, IntFunction<float[]> square) {
        List<float[]> all = IntStream.range(0, types).mapToObj(square).toList();
        int longest = all.stream().mapToInt(FragmentArrays::side).max().orElse(0);
        FloatTensor array = FloatTensor.zeros(types, longest, longest);
        IntStream.range(0, array.length()).forEach(cell -> array.set(cell, Float.NaN));
        for (int type = 0; type < types; type++) {
            float[] own = all.get(type);
            int side = side(own);
            for (int k = 0; k < own.length; k++) {
                array.set((type * longest + k / side) * longest + k % side, own[k]);
            }
        }
        return array;
    }

    private static int side(float[] square) {
        return (int) Math.round(Math.sqrt(square.length));
    }

    private static IntTensor sets(ConjunctionLibrary library, int firstPool) {
        List<int[]> sets =
                IntStream.range(0, library.size()).mapToObj(library::parts).toList();
        int longest = sets.stream().mapToInt(set -> set.length).max().orElse(0);
        IntTensor array = IntTensor.zeros(sets.size(), longest);
        for (int type = 0; type < sets.size(); type++) {
            int[] row = new int[longest];
            int[] set = sets.get(type);
            Arrays.setAll(row, k -> k < set.length ? firstPool + set[k] : F2.NONE);
            array.write(type * longest, row, longest);
        }
        return array;
    }
}
