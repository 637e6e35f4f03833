package org.tessera.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.tessera.conjunction.Conjunctions;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.fragment.Library;
import org.tessera.network.Network;
import org.tessera.network.Stage;
import org.tessera.stimulus.Pyramid;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.IntTensor;
import org.tessera.tensor.Tensor;

/**
 * What a network has learned, as NumPy arrays with plain axes. Fragment types and pools are numbered through all the
 * stages in turn, as they are in responses.
 */
public final class NetworkArrays {
    private static final String SIMILARITY = "similarity/";

    private NetworkArrays() {}

    /** Writes an {@code .npz} file, and gives each array's name, shape and meaning. */
    public static Table write(Network network, Path file) throws IOException {
        try (Npz npz = new Npz(file)) {
            npz.add("type_stage", stageOf(network, stage -> stage.f1().library().size()), "[type] its stage");
            npz.add("pool_stage", stageOf(network, stage -> stage.f2().pools()), "[pool] its stage");
            fragments(network, npz);
            npz.add("wiring", wiring(network), "[type, y, x] the pool that this F1 unit drives, or -1");
            npz.add("levels", levels(network), "[level] its first y, its height and width, and pixels to a position");
            readout(network, npz);
            List<String> lines = npz.listing().rows().stream()
                    .map(row -> row.get(0) + ": " + row.get(2))
                    .toList();
            npz.add("readme", lines, "these lines");
            return npz.listing();
        }
    }

    private static void fragments(Network network, Npz npz) throws IOException {
        int firstPoolBelow = 0;
        for (Stage stage : network.layers().stages()) {
            for (Library.Export array : stage.f1().library().export(firstPoolBelow)) {
                npz.add(stage.plan().name() + "_fragments" + array.suffix(), array.values(), array.meaning());
            }
            firstPoolBelow = stage.firstPool();
        }
    }

    private static List<String> stageOf(Network network, ToIntFunction<Stage> count) {
        return network.layers().stages().stream()
                .flatMap(stage -> Collections.nCopies(
                        count.applyAsInt(stage), stage.plan().name())
                        .stream())
                .toList();
    }

    /** By fragment type, even where F1 numbers its units otherwise. */
    private static IntTensor wiring(Network network) {
        Size retina = network.layers().f1().retina();
        IntTensor wiring = IntTensor.zeros(network.layers().fragmentTypes(), retina.height(), retina.width());
        int cell = 0;

        for (Stage stage : network.layers().stages()) {
            for (int unit = 0; unit < stage.f1().units(); unit++) {
                wiring.set(cell++, stage.poolOf(stage.f1().unit(unit / retina.area(), unit % retina.area())));
            }
        }
        return wiring;
    }

    private static FloatTensor levels(Network network) {
        Pyramid pyramid = network.description().pyramid();
        FloatTensor levels = FloatTensor.zeros(pyramid.levels(), 4);
        for (int k = 0; k < pyramid.levels(); k++) {
            Region level = pyramid.level(k);
            float pixels = (float) (network.description().scale() * Pyramid.growth(k));
            levels.write(4 * k, new float[] {level.y(), level.height(), level.width(), pixels}, 4);
        }
        return levels;
    }

    private static void readout(Network network, Npz npz) throws IOException {
        Conjunctions units = network.layers().conjunctions();
        int count = units.labels().size();
        int pools = network.layers().pools();
        Map<String, Tensor> similarity = new TreeMap<>(network.layers().tensors());
        similarity
                .entrySet()
                .removeIf(tensor -> !tensor.getKey().startsWith(SIMILARITY)
                        || tensor.getValue().length() == 0);
        boolean similar = !similarity.isEmpty();
        List<String> kinds = new ArrayList<>(Collections.nCopies(count, "silent"));
        FloatTensor weights = FloatTensor.zeros(count, pools);
        IntStream.range(0, pools)
                .forEach(pool -> units.synapsesFrom(pool, (unit, weight) -> {
                    weights.set(unit * pools + pool, weight);
                    kinds.set(unit, similar ? "similarity" : units.setSize(unit) > 0 ? "one-example" : "class");
                }));
        npz.add("readout_weights", weights, "[unit, pool] the weight of the pool's synapse on the conjunction unit");
        FloatTensor biases = FloatTensor.zeros(count);
        IntStream.range(0, count).forEach(unit -> biases.set(unit, units.bias(unit)));
        npz.add("readout_biases", biases, "[unit] what the tonic input adds to a class's sum");
        npz.add("labels", units.labels(), "[unit] the conjunction unit's label");
        npz.add("readout_kind", kinds, "[unit] how it responds: one-example, class, similarity or silent");
        npz.add(
                "inhibition",
                FloatTensor.of(
                        new float[] {(float) network.description().readout().inhibition()}, 1),
                "what an active pool outside its set costs a one-example unit");
        npz.add(
                "full_drive",
                FloatTensor.of(new float[] {units.fullDrive()}, 1),
                "a class's sum that counts as a perfect match; 0 where classes share a softmax");
        for (Map.Entry<String, Tensor> tensor : similarity.entrySet()) {
            npz.addKept(
                    tensor.getKey().replace('/', '_'),
                    tensor.getValue(),
                    "[pool, dimension] of the learned similarity");
        }
    }
}
