package org.tessera.experiment.sweep;

import static org.tessera.core.InputException.require;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.experiment.Config;
import org.tessera.experiment.Factorial;
import org.tessera.experiment.sweep.Sweep.Level;
import org.tessera.io.Digests;
import org.tessera.io.Trees;

/** A sweep that has been checked, with its runs in their fixed order: by combination, then by seed. */
record SweepPlan(Sweep sweep, List<Seed> seeds, List<PlannedRun> runs) {
    /** One combination of the varied keys' values, checked. */
    private record Combination(
            List<String> values, Config.Resolved resolved, String yaml, String data, String fingerprint) {
        static Combination of(Sweep sweep, List<Level> levels, Function<Path, String> files) {
            Config config = sweep.configOf(levels);
            Config.Resolved resolved = config.resolve();
            return new Combination(
                    levels.stream().map(Level::value).toList(),
                    resolved,
                    Trees.yaml(resolved.settings()),
                    config.data().map(path -> path.toAbsolutePath().toString()).orElse(""),
                    config.fingerprint(files));
        }

        /** Some experiments count up through seeds of their own. Two runs that shared any would not be independent. */
        int seedsUsed() {
            return Settings.asInt(resolved.settings().getOrDefault("seeds", 1));
        }

        PlannedRun on(String name, Seed seed) {
            return new PlannedRun(
                    (name + " seed=" + seed.value()).strip(), values, new Job(yaml, data, fingerprint, seed.value()));
        }
    }

    static SweepPlan of(Sweep sweep, Path folder) {
        Map<Path, String> digests = new HashMap<>();
        Function<Path, String> files = path -> digests.computeIfAbsent(path, source -> digest(source, folder));
        Factorial<Combination> design = Factorial.crossing(
                sweep.factors(),
                level -> level.key() + "=" + level.value(),
                levels -> Combination.of(sweep, levels, files),
                sweep.seedCount());
        Map<String, String> named = new HashMap<>();
        design.conditions().forEach((name, combination) -> {
            String same = named.put(combination.fingerprint(), name);
            require(same == null, "%s and %s are the same experiment", String.valueOf(same), name);
        });
        List<Combination> all = List.copyOf(design.conditions().values());
        Seed first = all.get(0).resolved().seed();
        int step = all.stream().mapToInt(Combination::seedsUsed).reduce(1, Math::max);
        List<PlannedRun> runs = design.cases(first, step).stream()
                .map(each -> each.condition().on(each.name(), each.seed()))
                .toList();
        return new SweepPlan(sweep, design.seedsFrom(first, step), runs);
    }

    /** What the sweep is, for its folder. The id differs whenever the results might. */
    Map<String, Object> settings() {
        Map<String, Object> varied = new LinkedHashMap<>();
        sweep.factors()
                .forEach(levels -> varied.put(
                        levels.get(0).key(), levels.stream().map(Level::value).toList()));
        String id = Digests.of(
                runs.stream().map(run -> run.name() + run.job().key()).toArray(String[]::new));
        return Settings.map(
                "id", Digests.brief(id),
                "vary", varied,
                "seeds", seeds.stream().map(Seed::value).toList());
    }

    /** The id in what {@link #settings} gave. Empty for anything else, such as a config with the same file name. */
    static Optional<String> idIn(Map<?, ?> tree) {
        return Optional.of(String.valueOf(tree.get("id")))
                .filter(id -> id.matches("[0-9a-f]{16}") && tree.keySet().equals(Set.of("id", "vary", "seeds")));
    }

    private static String digest(Path source, Path folder) {
        require(Files.exists(source), "%s: no such file", source);
        require(
                !folder.toAbsolutePath()
                        .normalize()
                        .startsWith(source.toAbsolutePath().normalize()),
                "%s: is inside the stimuli, where its plots would be read as pictures; choose another folder",
                folder);
        return Digests.ofStimuli(source);
    }
}
