package org.tessera.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tessera.core.Parameters;
import org.tessera.core.Settings;
import org.tessera.network.Stage;
import org.tessera.pooling.F2;
import org.tessera.pooling.Joins;

/**
 * What a saved network is and how it was made, as a tree of maps and lists. It makes no tensor, so ND4J does not start,
 * and it passes on the settings of whatever stages and steps the file has.
 */
public final class NetworkFacts {
    private static final String WIRING = "/f2/owners";
    private static final int CHUNK = 1 << 16;

    private final Map<String, Object> tensors = new LinkedHashMap<>();
    private final Map<String, Connections> wiring = new HashMap<>();

    private final Map<String, IntBuffer> joins = new HashMap<>();

    private record Connections(int types, long units, long connected, BitSet pools) {
        static final Connections NONE = new Connections(0, 0, 0, new BitSet());

        /** From the pool of each F1 unit, which is negative if it has none. */
        static Connections read(int types, InputStream cells) throws IOException {
            long units = 0;
            long connected = 0;
            BitSet pools = new BitSet();
            for (byte[] chunk = cells.readNBytes(CHUNK); chunk.length > 0; chunk = cells.readNBytes(CHUNK)) {
                IntBuffer owners =
                        ByteBuffer.wrap(chunk).order(ByteOrder.nativeOrder()).asIntBuffer();
                for (; owners.hasRemaining(); units++) {
                    int pool = owners.get();
                    if (pool >= 0) {
                        connected++;
                        pools.set(pool);
                    }
                }
            }
            return new Connections(types, units, connected, pools);
        }
    }

    private NetworkFacts() {}

    /** Reads the whole file, so damage anywhere in it is found. */
    public static Map<String, Object> of(Path file) {
        NetworkFacts facts = new NetworkFacts();
        return NetworkFile.read(file, facts::note, facts::tree);
    }

    private Map<String, Object> tree(NetworkFile.Manifest manifest) {
        Map<String, Object> description = Parameters.write(manifest.description());
        Map<?, ?> plans = Settings.asMap(description.remove("stages"));
        Map<String, Object> stages = new LinkedHashMap<>();
        for (Stage.Plan plan : manifest.description().stages()) {
            Connections own = wiring.getOrDefault(plan.name() + WIRING, Connections.NONE);
            Map<Object, Object> stage = new LinkedHashMap<>(Settings.asMap(plans.get(plan.name())));
            stage.putAll(Settings.map(
                    "fragment-types", own.types(),
                    "f1-units", own.units(),
                    "f1-units-in-pools", own.connected(),
                    "pools-in-use", poolsInUse(plan, own.pools())));
            stages.put(plan.name(), stage);
        }
        Map<String, Object> tree =
                Settings.map("format", manifest.format(), "written-by", "tessera " + manifest.version());
        tree.putAll(description);
        tree.putAll(Settings.map(
                "stages", stages,
                "conjunction-units", manifest.labels().size(),
                "labels", manifest.labels(),
                "seed", manifest.history().seed().value(),
                "history",
                        manifest.history().steps().stream()
                                .map(Parameters::write)
                                .toList(),
                "tensors", tensors));
        return tree;
    }

    /** The wiring holds each fragment's own pool, and an equivalence joins those. */
    private long poolsInUse(Stage.Plan plan, BitSet own) {
        IntBuffer rows = joins.get(plan.name() + "/" + F2.JOINS);
        return rows == null || plan.joins() == Joins.APART
                ? own.cardinality()
                : own.stream()
                        .map(pool -> 2 * pool < rows.limit() ? rows.get(2 * pool) : pool)
                        .distinct()
                        .count();
    }

    private void note(String name, InputStream npy) throws IOException {
        Npy.Matrix matrix = Npy.Matrix.read(npy, name);
        List<Integer> shape = List.of(matrix.rows(), matrix.columns());
        tensors.put(name, Settings.map("type", matrix.floats() ? "float32" : "int32", "shape", shape));
        if (name.endsWith(WIRING)) {
            wiring.put(name, Connections.read(matrix.rows(), npy));
        } else if (name.endsWith(F2.JOINS)) {
            joins.put(
                    name,
                    ByteBuffer.wrap(npy.readAllBytes())
                            .order(ByteOrder.nativeOrder())
                            .asIntBuffer());
        }
    }
}
