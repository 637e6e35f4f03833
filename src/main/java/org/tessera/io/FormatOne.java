package org.tessera.io;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tessera.core.Settings;
import org.tessera.fragment.Library;
import org.tessera.network.Description;
import org.tessera.network.Stage;
import org.tessera.pooling.F2;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.IntTensor;
import org.tessera.tensor.Tensors;

/**
 * Brings a network file of format 1 up to format 2. In format 1 each kind of picture fragment had its own tensors, the
 * wiring of subimages held their joined pools, and the labels of background crops were guessed.
 */
final class FormatOne {
    private static final String BACKGROUND =
            "(?i)|bg|backgrounds?|clutter|none|nothing|others?|negs?|negatives?|non.+|(not|no)[-_ ].+";

    private static final int TRAITS = 4;

    private FormatOne() {}

    /** Adds the list of background labels to an old manifest, guessing them as the version that wrote it did. */
    static Map<?, ?> withBackground(Map<?, ?> manifest) {
        if (!(manifest.get("network") instanceof Map<?, ?> network)
                || !(network.get("crops") instanceof Map<?, ?> crops)
                || crops.containsKey("background")
                || !(manifest.get("labels") instanceof List<?> taught)) {
            return manifest;
        }
        List<String> labels = Settings.asList(taught, Settings::asText);
        List<String> classes =
                labels.stream().filter(label -> !label.matches(BACKGROUND)).toList();
        List<String> kept =
                classes.isEmpty() ? labels : Set.copyOf(classes).equals(Set.of("0", "1")) ? List.of("1") : classes;
        List<String> background = Stream.concat(Stream.of("background"), labels.stream())
                .filter(label -> !label.isEmpty() && !kept.contains(label))
                .distinct()
                .toList();
        return with(manifest, "network", with(network, "crops", with(crops, "background", background)));
    }

    private static Map<?, ?> with(Map<?, ?> section, String key, Object value) {
        Map<Object, Object> changed = new LinkedHashMap<>(section);
        changed.put(key, value);
        return changed;
    }

    static void upgrade(Tensors all, Description description) {
        for (Stage.Plan plan : description.stages()) {
            Tensors stage = all.within(plan.name() + "/");
            Tensors library = stage.within(Library.TENSORS);
            if (library.has("patches")) {
                keep(library, rows(library, "patches"), type -> new float[3]);
            } else if (library.has("parts")) {
                // A row holds its samples to a side, its threshold, and then its weights.
                List<float[]> rows = rows(library, "parts");
                keep(
                        library,
                        rows.stream()
                                .map(row -> Arrays.copyOfRange(row, 2, 2 + (int) (row[0] * row[0])))
                                .toList(),
                        type -> new float[] {rows.get(type)[1], 0, 0});
                // Informative parts were chosen, and each left in a pool of its own.
                if (plan.equivalence().isPresent()
                        && rows.size() >= plan.pools().orElse(1)) {
                    int[] own =
                            IntStream.range(0, 2 * rows.size()).map(k -> k / 2).toArray();
                    stage.put(F2.JOINS, IntTensor.of(own, rows.size(), 2));
                }
            } else if (library.has("subimages")) {
                subimages(stage, library, description.retina().area(), description.scrambled());
            }
        }
    }

    /** A row of origins holds the column and row that it was cut at, its pool, and its pool when shuffled. */
    private static void subimages(Tensors stage, Tensors library, int places, boolean scrambled) {
        int[] origins = library.intRows("origins", 4).toArray();
        int types = origins.length / 4;
        keep(library, rows(library, "subimages"), type -> new float[] {0, origins[4 * type], origins[4 * type + 1]});
        if (types > 0) {
            int[] joins = IntStream.range(0, 2 * types)
                    .map(k -> origins[k / 2 * 4 + 2 + k % 2])
                    .toArray();
            stage.put(F2.JOINS, IntTensor.of(joins, types, 2));
        }
        IntTensor owners = stage.intRows("f2/owners", places);
        IntTensor numbering = stage.intRows("f1/numbering", places);
        for (int cell = 0; cell < owners.length(); cell++) {
            int unit = scrambled ? numbering.get(cell) : cell;
            owners.set(unit, owners.get(unit) == F2.NONE ? F2.NONE : cell / places);
        }
    }

    private static List<float[]> rows(Tensors library, String name) {
        int columns = library.all().values().stream()
                .filter(FloatTensor.class::isInstance)
                .mapToInt(only -> only.size(1))
                .findFirst()
                .orElse(1);
        float[] cells = library.floatRows(name, columns).toArray();
        return IntStream.range(0, cells.length / columns)
                .mapToObj(row -> Arrays.copyOfRange(cells, row * columns, (row + 1) * columns))
                .toList();
    }

    /** Replaces the library's tensors, given each fragment's weights, and its threshold, column and row. */
    private static void keep(Tensors library, List<float[]> weights, IntFunction<float[]> rest) {
        library.remove("");
        FloatTensor traits = library.put("traits", FloatTensor.zeros(weights.size(), TRAITS));
        for (int type = 0; type < weights.size(); type++) {
            traits.set(type * TRAITS, (float) Math.sqrt(weights.get(type).length));
            traits.write(type * TRAITS + 1, rest.apply(type), TRAITS - 1);
        }
        weights.stream().collect(Collectors.groupingBy(row -> row.length)).forEach((length, rows) -> {
            FloatTensor matrix =
                    library.put("pictures-" + (int) Math.sqrt(length), FloatTensor.zeros(rows.size(), length));
            IntStream.range(0, rows.size()).forEach(k -> matrix.write(k * length, rows.get(k), length));
        });
    }
}
