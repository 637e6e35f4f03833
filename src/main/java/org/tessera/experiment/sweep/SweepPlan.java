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
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.experiment.Config;
import org.tessera.experiment.Factorial;
import org.tessera.experiment.sweep.Sweep.Level;
import org.tessera.io.Digests;
import org.tessera.io.Trees;

/** A sweep that has been checked, with its runs in their fixed order: by combination, then by seed. */
record SweepPlan(Sweep sweep, Factorial<Job> design, List<Seed> seeds, List<Job> runs) {

    static SweepPlan of(Sweep sweep, Path folder) {
        Map<Path, String> digests = new HashMap<>();
        Function<Path, String> files = path -> digests.computeIfAbsent(path, source -> digest(source, folder));
        AtomicInteger step = new AtomicInteger(1);
        Factorial<Job> design = Factorial.crossing(
                sweep.factors(),
                Level::name,
                levels -> {
                    Config config = sweep.configOf(levels);
                    Config.Resolved resolved = config.resolve();
                    // Some experiments count up through seeds of their own. Runs that shared any would not be
                    // independent.
                    step.accumulateAndGet(Settings.asInt(resolved.settings().getOrDefault("seeds", 1)), Math::max);
                    return new Job(
                            levels.stream().map(Level::name).collect(Collectors.joining(" ")),
                            levels.stream().map(Level::value).toList(),
                            Trees.yaml(resolved.settings()),
                            config.data()
                                    .map(path -> path.toAbsolutePath().toString())
                                    .orElse(""),
                            config.fingerprint(files),
                            resolved.seed().value());
                },
                sweep.seedCount());
        Map<String, String> named = new HashMap<>();
        design.conditions().forEach((name, job) -> {
            String same = named.put(job.fingerprint(), name);
            require(same == null, "%s and %s are the same experiment", String.valueOf(same), name);
        });
        Seed first = Seed.of(design.conditions().values().iterator().next().seed());
        List<Job> runs = design.cases(first, step.get()).stream()
                .map(each -> each.condition().on(each.seed()))
                .toList();
        return new SweepPlan(sweep, design, design.seedsFrom(first, step.get()), runs);
    }

    /** What the sweep is, for its folder. The id differs whenever the results might. */
    Map<String, Object> settings() {
        Map<String, Object> varied = new LinkedHashMap<>();
        sweep.factors()
                .forEach(levels -> varied.put(
                        levels.get(0).key(), levels.stream().map(Level::value).toList()));
        String id = Digests.of(runs.stream().map(run -> run.name() + run.key()).toArray(String[]::new));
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
