package org.tessera.workbench;

import static org.tessera.core.InputException.require;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.core.Names;
import org.tessera.core.Parameters;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.experiment.Stimuli;
import org.tessera.experiment.Training;
import org.tessera.network.History;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.pooling.F2;
import org.tessera.recording.PoolGrowth;
import org.tessera.recording.PoolMap;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Stimulus;

/**
 * Repeats a saved network's first training on a twin (a copy with untrained pools), so that the explorer can show the
 * pools growing. A network's file does not hold its stimuli, so they are given or {@linkplain StandIns generated}.
 */
public final class Replay {
    private static final int WATCHED = 12;
    private static final int SAMPLED_STIMULI = 100;

    /**
     * What is about to be replayed.
     *
     * @param sameStimuli whether they are the very ones that the saved network learned from
     */
    public record Announcement(String rule, long frames, int stimuli, boolean sameStimuli) {}

    /**
     * The twin's first stage after some frames of drift.
     *
     * @param connected the share of its F1 units that drive a pool
     */
    public record Snapshot(long frames, double connected, List<PoolMap> pools) {}

    private final Network saved;
    private final Optional<History.Step> spell;
    private final Seed seed;
    private final Stimuli stimuli;

    /** The replay of a network, which is only read. */
    public Replay(Network saved, Optional<Stimuli> given) {
        this.saved = saved;
        spell = saved.history().steps().stream()
                .filter(step -> step.spell().isPresent())
                .findFirst();
        seed = spell.map(step -> Seed.of(step.seed())).orElse(saved.history().seed());
        int familiar = spell.map(History.Step::stimuli).orElse(1);
        stimuli = given.orElseGet(() -> StandIns.of(saved, familiar));
    }

    /** Stimuli of the kind that drifts, to try the network on. */
    public List<Stimulus> examples() {
        return stimuli.load(seed).tested();
    }

    /**
     * Trains the twin, and says whether it ended with exactly the saved network's wiring. The watcher receives each
     * snapshot with the twin, which it may use only during that call.
     */
    public boolean run(Consumer<Announcement> planned, BiConsumer<Snapshot, Network> watcher, Progress progress) {
        require(spell.isPresent(), "this network has never watched drift, so there is no growth to replay");
        Map<?, ?> step = Parameters.write(spell.orElseThrow());
        Training training = InputException.at("its training cannot be replayed", () -> training(step));
        List<Stimulus> familiar = stimuli.familiar(seed);
        Drift drift = (training.path().isRecorded() && !stimuli.isFilm()
                        ? Parameters.with(training, "camera", Map.of())
                        : training)
                .drift(familiar, seed);
        for (Disruption disruption : Disruption.values()) {
            drift = Boolean.TRUE.equals(step.get(Names.of(disruption))) ? drift.with(disruption) : drift;
        }
        try (Network twin = saved.layers().twin(saved.description())) {
            twin.reseed(seed);
            twin.reportTo(progress);
            twin.learn(drift.frames(0), training.rule());
            boolean same = twin.history().steps().get(0).sha256().equals(step.get("sha256"));
            planned.accept(new Announcement(training.rule().name(), drift.frames(), familiar.size(), same));
            List<Integer> watched = watched(twin, familiar);
            watcher.accept(snapshot(twin, 0, watched), twin);
            long done = 0;
            for (long stop : PoolGrowth.stops(drift.frames()).tailSet(0L, false)) {
                twin.learn(drift.frames(stop - done), training.rule());
                done = stop;
                watcher.accept(snapshot(twin, done, watched), twin);
            }
            return IntStream.range(0, saved.layers().stages().size())
                    .allMatch(k -> sameWiring(
                            saved.layers().stages().get(k).f2(),
                            twin.layers().stages().get(k).f2()));
        }
    }

    /** Rebuilds the config's {@code training} section from a step of the network's history. */
    private static Training training(Map<?, ?> step) {
        Map<@Nullable Object, @Nullable Object> section = new LinkedHashMap<>();
        List.of("rule", "frames", "path", "region", "looming").forEach(key -> section.put(key, step.get(key)));
        Map<?, ?> parameters = new LinkedHashMap<>(Settings.asMap(step.get("parameters")));
        Object spiking = parameters.remove("spiking");
        if (spiking != null) {
            section.putAll(Map.of("units", "spiking", "spiking", spiking));
        }
        if (!parameters.isEmpty()) {
            section.put(step.get("rule"), parameters);
        }
        return Parameters.read(section, Training.class);
    }

    /** Picks pools to show, ranging from common fragments to rare ones. Pool n starts with fragment type n. */
    private static List<Integer> watched(Network twin, List<Stimulus> familiar) {
        List<Stimulus> sample = familiar.subList(0, Math.min(familiar.size(), SAMPLED_STIMULI));
        int[] seen = new int[twin.layers().f2().pools()];
        twin.layers().show(Trial.of(sample, List.of(new Position(0, 0))), frames -> {
            IntStream.range(0, frames.get(0).size())
                    .map(k -> twin.layers().f1().typeOf(frames.get(0).unit(k)))
                    .filter(type -> type < seen.length)
                    .forEach(type -> seen[type]++);
            return seen;
        });
        List<Integer> ranked = IntStream.range(0, seen.length)
                .filter(pool -> seen[pool] > 0 || seen.length <= WATCHED)
                .boxed()
                .sorted(Comparator.comparingInt(pool -> -seen[pool]))
                .toList();
        int count = Math.min(WATCHED, ranked.size());
        return IntStream.range(0, count)
                .mapToObj(k -> ranked.get(k + (ranked.size() - count) * k * k / (count * count)))
                .toList();
    }

    private static Snapshot snapshot(Network twin, long frames, List<Integer> watched) {
        F2 f2 = twin.layers().f2();
        long connected = IntStream.range(0, f2.units())
                .filter(unit -> f2.owner(unit) != F2.NONE)
                .count();
        return new Snapshot(
                frames,
                (double) connected / f2.units(),
                PoolMap.of(twin.layers().stages().get(0), watched));
    }

    private static boolean sameWiring(F2 first, F2 second) {
        return first.units() == second.units()
                && IntStream.range(0, first.units()).allMatch(unit -> first.owner(unit) == second.owner(unit));
    }
}
