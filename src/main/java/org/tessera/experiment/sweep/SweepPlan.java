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
        Function<List<Level>, Job> firstRun = levels -> {
            Config config = sweep.configOf(levels);
            Config.Resolved resolved = config.resolve();
            // An experiment with its own key 'seeds' uses that many in a row, so runs must start that far apart.
            step.accumulateAndGet(Settings.asInt(resolved.settings().getOrDefault("seeds", 1)), Math::max);
            return new Job(
                    levels.stream().map(Level::name).collect(Collectors.joining(" ")),
                    levels.stream().map(Level::value).toList(),
                    Trees.yaml(resolved.settings()),
                    config.data().map(Path::toAbsolutePath).map(Path::toString).orElse(""),
                    config.fingerprint(files),
                    resolved.seed().value());
        };
        Factorial<Job> design = Factorial.crossing(sweep.factors, Level::name, firstRun, sweep.seeds);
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

    /** The contents of {@code sweep.yaml}. The id differs whenever the results might. */
    Map<String, Object> settings() {
        Map<String, Object> varied = new LinkedHashMap<>();
        for (List<Level> levels : sweep.factors) {
            varied.put(levels.get(0).key(), levels.stream().map(Level::value).toList());
        }
        String id = Digests.of(runs.stream().map(run -> run.name() + run.key()).toArray(String[]::new));
        List<Long> numbers = seeds.stream().map(Seed::value).toList();
        return Settings.map("id", Digests.brief(id), "vary", varied, "seeds", numbers);
    }

    /** The id in a {@code sweep.yaml}. It is empty if the file is something else, such as a user's config. */
    static Optional<String> idIn(Map<?, ?> tree) {
        return Optional.of(String.valueOf(tree.get("id")))
                .filter(id -> id.matches("[0-9a-f]{16}") && tree.keySet().equals(Set.of("id", "vary", "seeds")));
    }

    private static String digest(Path source, Path folder) {
        require(Files.exists(source), "%s: no such file", source);
        Path stimuli = source.toAbsolutePath().normalize();
        require(
                !folder.toAbsolutePath().normalize().startsWith(stimuli),
                "%s: is inside the stimuli, where its plots would be read as pictures; choose another folder",
                folder);
        return Digests.ofStimuli(source);
    }
}
