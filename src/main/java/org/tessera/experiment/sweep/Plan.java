package org.tessera.experiment.sweep;

import static org.tessera.core.InputException.require;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tessera.core.InputException;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.experiment.Config;
import org.tessera.experiment.Factorial;
import org.tessera.experiment.sweep.Sweep.Level;
import org.tessera.io.Digests;
import org.tessera.io.Trees;

/** A sweep that has been checked, with its runs in their fixed order: by combination, then by seed. */
record Plan(Sweep sweep, List<Seed> seeds, List<Run> runs) {
    /** A job, with the values of the varied keys that it stands for. */
    record Run(List<Level> levels, Job job) {
        List<String> values() {
            return levels.stream().map(Level::value).toList();
        }

        String name() {
            return (nameOf(levels) + " seed=" + job.seed()).strip();
        }
    }

    private record Combination(List<Level> levels, Config config, Config.Resolved resolved, String fingerprint) {
        /** Some experiments count up through seeds of their own. Two runs that shared any would not be independent. */
        int seedsUsed() {
            return Settings.asInt(resolved.settings().getOrDefault("seeds", 1));
        }
    }

    static Plan of(Sweep sweep, Path folder) {
        List<List<Level>> crossed = Factorial.crossed(sweep.factors());
        Factorial.requireRuns(crossed.size(), sweep.seedCount());
        Map<Path, String> digests = new HashMap<>();
        Function<Path, String> files = path -> digests.computeIfAbsent(path, source -> digest(source, folder));
        Map<String, Combination> combinations = new LinkedHashMap<>();
        for (List<Level> levels : crossed) {
            Combination next = levels.isEmpty()
                    ? check(sweep, levels, files)
                    : InputException.at("with " + nameOf(levels), () -> check(sweep, levels, files));
            Combination same = combinations.put(next.fingerprint(), next);
            if (same != null) {
                throw new InputException(nameOf(same.levels()) + " and " + nameOf(levels) + " are the same experiment");
            }
        }
        Seed first = combinations.values().iterator().next().resolved().seed();
        int step =
                combinations.values().stream().mapToInt(Combination::seedsUsed).reduce(1, Math::max);
        List<Seed> seeds = Factorial.seeds(first, sweep.seedCount(), step);
        List<Run> runs = new ArrayList<>();
        for (Combination each : combinations.values()) {
            String yaml = Trees.yaml(each.resolved().settings());
            String data = each.config()
                    .data()
                    .map(path -> path.toAbsolutePath().toString())
                    .orElse("");
            seeds.forEach(
                    seed -> runs.add(new Run(each.levels(), new Job(yaml, data, each.fingerprint(), seed.value()))));
        }
        return new Plan(sweep, seeds, runs);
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

    private static Combination check(Sweep sweep, List<Level> levels, Function<Path, String> files) {
        Config config = sweep.configOf(levels);
        return new Combination(levels, config, config.resolve(), config.fingerprint(files));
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

    private static String nameOf(List<Level> levels) {
        return levels.stream().map(level -> level.key() + "=" + level.value()).collect(Collectors.joining(" "));
    }
}
