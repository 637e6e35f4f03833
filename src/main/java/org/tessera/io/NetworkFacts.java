package org.tessera.io;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tessera.core.Parameters;
import org.tessera.core.Settings;
import org.tessera.network.Network;
import org.tessera.network.Stage;
import org.tessera.pooling.F2;
import org.tessera.tensor.FloatTensor;

/** What {@code tessera inspect} prints about a saved network: what it is and how it was made, as maps and lists. */
public final class NetworkFacts {
    private NetworkFacts() {}

    /** Loads the whole file, so damage anywhere in it is found. */
    public static Map<String, Object> of(Path file) {
        NetworkFile.Opened opened = NetworkFile.open(file);
        Map<String, Object> facts =
                Settings.map("format", opened.format(), "written-by", "tessera " + opened.version());
        try (Network network = opened.network()) {
            facts.putAll(Parameters.write(network.description()));
            Map<?, ?> plans = Settings.asMap(facts.remove("stages"));
            Map<String, Object> stages = new LinkedHashMap<>();
            for (Stage stage : network.layers().stages()) {
                stages.put(
                        stage.plan().name(),
                        withCounts(Settings.asMap(plans.get(stage.plan().name())), stage));
            }
            Map<String, Object> tensors = new LinkedHashMap<>();
            network.layers().tensors().forEach((name, tensor) -> {
                String type = tensor instanceof FloatTensor ? "float32" : "int32";
                tensors.put(name, Settings.map("type", type, "shape", List.of(tensor.size(0), tensor.size(1))));
            });
            List<String> labels = network.layers().conjunctions().labels();
            facts.putAll(Settings.map("stages", stages, "conjunction-units", labels.size(), "labels", labels));
            facts.put("seed", network.history().seed().value());
            facts.put(
                    "history",
                    network.history().steps().stream().map(Parameters::write).toList());
            facts.put("tensors", tensors);
        }
        return facts;
    }

    private static Map<Object, Object> withCounts(Map<?, ?> plan, Stage stage) {
        F2 f2 = stage.f2();
        BitSet inUse = new BitSet();
        long connected = 0;
        for (int unit = 0; unit < f2.units(); unit++) {
            if (f2.owner(unit) != F2.NONE) {
                inUse.set(f2.owner(unit));
                connected++;
            }
        }
        Map<Object, Object> facts = new LinkedHashMap<>(plan);
        facts.put("fragment-types", stage.f1().library().size());
        facts.put("f1-units", f2.units());
        facts.put("f1-units-in-pools", connected);
        facts.put("pools-in-use", inUse.cardinality());
        return facts;
    }
}
