package org.tessera.study.experience;

import static org.tessera.core.InputException.require;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Protocol;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.experiment.Stimuli;
import org.tessera.experiment.StimulusSets;
import org.tessera.experiment.Training;
import org.tessera.io.Table;
import org.tessera.measure.Score;
import org.tessera.network.Description;
import org.tessera.network.Lesion;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.plot.Chart;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Stimulus;

/** A trained and taught network is lesioned, and tested as drift goes on, with its readout held fixed. */
@Kind(name = "lesion", means = "cut synapses, and measure how recognition recovers with further drift")
public record Recovery(
        @Key(means = "the network") Description network,

        @Key(means = "the stimuli: those that drift, and those that are taught and tested")
        Stimuli stimuli,

        @Key(means = "how the pools are learned, before the lesion and after it")
        Training training,

        @Key(means = "which synapses are cut") Lesion lesion,

        @Key(or = "[2, 2]", means = "the position at which stimuli are taught, as [x, y]")
        Position at,

        @Key(
                or = "2",
                in = "[1, 10000]",
                means = "at how many places each stimulus is tested, both inside the lesion and outside")
        int places,

        @Key(in = "[1, 1e12]", means = "the numbers of frames of further drift after which the network is tested")
        List<Long> recovery)
        implements Experiment {

    public Recovery {
        lesion.requireOn(network.retina());
        require(!recovery.isEmpty(), "recovery needs at least one number of frames");
        recovery = recovery.stream().distinct().sorted().toList();
    }

    @Override
    public Setup setup() {
        return new Setup(network, stimuli, training);
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        Result result = new Result(seed);
        StimulusSets sets = result.timed("stimuli", () -> setup().stimuli().load(seed));
        sets.requireChoice();
        Map<String, List<Trial>> trials = trials(sets, seed.derive("test"));
        Protocol protocol = setup().protocol(sets, seed);
        result.describe("Stimuli were taught before the lesion, and the conjunction units were then held fixed.");
        result.explain(Map.of(
                "before", "before the lesion",
                "lesioned", "just after the lesion",
                "main", "after the lesion and further drift",
                "shuffled", "after the lesion and as many shuffled frames",
                "intact", "after the further drift, with no lesion"));
        try (Network main = Network.build(network, seed)) {
            protocol.train(main, result, progress);
            main.teach(sets.taught(), at);
            main.layers().fixReadout();
            result.metric("chance", 1.0 / main.layers().conjunctions().labels().size());
            score("before", main, trials, result);
            try (Network intact = main.copy()) {
                Lesion.Damage damage = InputException.at("lesion", () -> main.lesion(lesion));
                result.metric("synapses_cut", damage.synapses());
                result.metric("pools_lost", damage.poolsLost());
                score("lesioned", main, trials, result);
                try (Network shuffled = main.copy()) {
                    follow("main", main, protocol, trials, result, progress);
                    follow("shuffled", shuffled, protocol.with(Disruption.SHUFFLED), trials, result, progress);
                }
                follow("intact", intact, protocol, trials, result, progress);
            }
            result.network(main, sets.tested());
        }
        return result;
    }

    /** Gives a network the further drift, and tests it before that and after each part. */
    private void follow(
            String name,
            Network subject,
            Protocol protocol,
            Map<String, List<Trial>> trials,
            Result result,
            Progress progress) {
        Table course = result.tableOf("recovery", "condition", "tested", "frames", "accuracy", "low", "high");
        LongConsumer test =
                frames -> trials.forEach((part, own) -> course.add(name, part, frames, Score.accuracy(subject, own)));
        test.accept(0);
        long done = 0;
        for (long total : recovery) {
            Drift more = protocol.drift().frames(total - done);
            result.timed("recovery", () -> subject.learn(more, protocol.rule()));
            done = total;
            test.accept(total);
            progress.report("Further drift (" + name + ")", total, Collections.max(recovery));
        }
        score(name, subject, trials, result);
        result.figure("recovery", Chart.named("recovery", Map.of(), course));
    }

    private static void score(String name, Network subject, Map<String, List<Trial>> trials, Result result) {
        Table table = result.tableOf("conditions", "condition", "tested", "accuracy", "low", "high", "trials");
        trials.forEach((part, own) -> {
            String metric = part.equals("outside") ? "accuracy_outside" : "accuracy";
            result.score(table, metric, name, part, Score.accuracy(subject, own), own.size());
        });
    }

    /** The trials, by where they lie: wholly inside the lesion, wholly clear of it, or anywhere if it has no region. */
    private Map<String, List<Trial>> trials(StimulusSets sets, Seed seed) {
        Size extent = sets.extent();
        List<Position> all = Region.of(network.retina()).placesFor(extent);
        Map<String, List<Position>> parts = new LinkedHashMap<>();
        if (lesion.region().isPresent()) {
            // Both the lesion and a stimulus are rounded to whole F1 positions, so each may reach a little further.
            int slack = 2 * (network.scale() - 1);
            Region near = lesion.region().get().widened(slack, slack);
            parts.put("inside", lesion.region().get().placesFor(extent));
            parts.put("outside", ListUtils.select(all, corner -> !near.overlaps(Region.of(corner, extent))));
        } else {
            parts.put("anywhere", all);
        }
        Map<String, List<Trial>> trials = new LinkedHashMap<>();
        parts.forEach((part, corners) -> {
            String where =
                    lesion.region().map(cut -> part + " the region " + cut).orElse("on the retina");
            require(
                    !corners.isEmpty(),
                    "stimuli of %s do not fit %s; change lesion.region or network.retina",
                    extent,
                    where);
            SplittableRandom random = seed.derive(part).random();
            Function<Stimulus, Stream<Trial>> placed = stimulus ->
                    random.ints(places, 0, corners.size()).mapToObj(k -> new Trial(stimulus, corners.get(k)));
            trials.put(part, sets.tested().stream().flatMap(placed).toList());
        });
        return trials;
    }
}
