package org.tessera.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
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

    private final Network network;
    private final Archive archive;
    private final Table listing = Table.of("array", "shape", "meaning");

    private NetworkArrays(Network network, Archive archive) {
        this.network = network;
        this.archive = archive;
    }

    /** Writes an {@code .npz} file that needs no pickle, and gives each array's name, shape and meaning. */
    public static Table write(Network network, Path file) throws IOException {
        try (Archive archive = new Archive(Files.newOutputStream(file))) {
            return new NetworkArrays(network, archive).addAll();
        }
    }

    private Table addAll() throws IOException {
        add("type_stage", stageOf(stage -> stage.f1().library().size()), "[type] its stage");
        add("pool_stage", stageOf(stage -> stage.f2().pools()), "[pool] its stage");
        int firstPoolBelow = 0;
        for (Stage stage : network.layers().stages()) {
            for (Library.Export array : stage.f1().library().export(firstPoolBelow)) {
                add(stage.plan().name() + "_fragments" + array.suffix(), array.values(), array.meaning());
            }
            firstPoolBelow = stage.firstPool();
        }
        add("wiring", wiring(), "[type, y, x] the pool that this F1 unit drives, or -1");
        add("levels", levels(), "[level] its first y, its height and width, and the pixels per position");
        addReadout();
        add(
                "readme",
                listing.rows().stream()
                        .map(row -> row.get(0) + ": " + row.get(2))
                        .toList(),
                "these lines");
        return listing;
    }

    private List<String> stageOf(ToIntFunction<Stage> count) {
        return network.layers().stages().stream()
                .flatMap(stage -> Collections.nCopies(
                        count.applyAsInt(stage), stage.plan().name())
                        .stream())
                .toList();
    }

    /** The pool of each F1 unit, ordered by fragment type even in a scrambled network. */
    private IntTensor wiring() {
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

    private FloatTensor levels() {
        Pyramid pyramid = network.description().pyramid();
        FloatTensor levels = FloatTensor.zeros(pyramid.levels(), 4);
        for (int k = 0; k < pyramid.levels(); k++) {
            Region level = pyramid.level(k);
            float pixels = (float) (network.description().scale() * Pyramid.growth(k));
            levels.write(4 * k, new float[] {level.y(), level.height(), level.width(), pixels}, 4);
        }
        return levels;
    }

    private void addReadout() throws IOException {
        Conjunctions units = network.layers().conjunctions();
        int count = units.labels().size();
        int pools = network.layers().pools();
        Map<String, Tensor> similarity = new TreeMap<>(network.layers().tensors());
        similarity.keySet().removeIf(name -> !name.startsWith(SIMILARITY));
        similarity.values().removeIf(tensor -> tensor.length() == 0);
        boolean similar = !similarity.isEmpty();
        List<String> kinds = new ArrayList<>(Collections.nCopies(count, "silent"));
        FloatTensor weights = FloatTensor.zeros(count, pools);
        IntStream.range(0, pools)
                .forEach(pool -> units.synapsesFrom(pool, (unit, weight) -> {
                    weights.set(unit * pools + pool, weight);
                    kinds.set(unit, similar ? "similarity" : units.setSize(unit) > 0 ? "one-example" : "class");
                }));
        add("readout_weights", weights, "[unit, pool] the weight of the pool's synapse on the conjunction unit");
        FloatTensor biases = FloatTensor.zeros(count);
        IntStream.range(0, count).forEach(unit -> biases.set(unit, units.bias(unit)));
        add("readout_biases", biases, "[unit] what the tonic input adds to a class's sum");
        add("labels", units.labels(), "[unit] the conjunction unit's label");
        add("readout_kind", kinds, "[unit] how it responds: one-example, class, similarity or silent");
        float[] inhibition = {(float) network.description().readout().inhibition()};
        add("inhibition", FloatTensor.of(inhibition, 1), "what a one-example unit loses for each foreign active pool");
        float[] fullDrive = {units.fullDrive()};
        add("full_drive", FloatTensor.of(fullDrive, 1), "the sum that is a perfect match to a class; 0 under softmax");
        for (Map.Entry<String, Tensor> tensor : similarity.entrySet()) {
            write(tensor.getKey().replace('/', '_'), tensor.getValue(), "[pool, dimension] the learned similarity");
        }
    }

    /** Writes a tensor that was made for the purpose, and closes it. */
    private void add(String name, Tensor array, String meaning) throws IOException {
        try (array) {
            write(name, array, meaning);
        }
    }

    private void add(String name, List<String> texts, String meaning) throws IOException {
        Npy.write(texts, archive.entry(name + ".npy"));
        listing.add(name, Integer.toString(texts.size()), meaning);
    }

    private void write(String name, Tensor array, String meaning) throws IOException {
        Npy.write(array, archive.entry(name + ".npy"));
        listing.add(name, StringUtils.join(array.shape(), 'x').replace("x", " x "), meaning);
    }
}
