package org.tessera.study.experience;

import static org.tessera.core.InputException.require;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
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
import org.tessera.network.Description;
import org.tessera.network.Lesion;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.plot.Sheets;
import org.tessera.stimulus.Disruption;

/** A trained and taught network is lesioned, and tested as drift goes on, with its readout held fixed. */
@Kind(name = "lesion", means = "cut synapses, and follow recognition as further drift mends them")
public record Recovery(
        @Key(means = "the network") Description network,
        @Key(means = "what drifts, is taught and is tested") Stimuli stimuli,

        @Key(means = "how the pools are learned, before the lesion and after it")
        Training training,

        @Key(means = "which synapses are cut") Lesion lesion,

        @Key(or = "[2, 2]", means = "the one place where stimuli are taught")
        Position at,

        @Key(or = "2", in = "[1, 10000]", means = "at how many places each is tested, inside any region and outside it")
        int places,

        @Key(in = "[1, 1e12]", means = "after how many frames of further drift there is a test")
        List<Long> recovery)
        implements Experiment {
    private static final String MAIN = "main";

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
        RecoveryCourse course = new RecoveryCourse(result, trials, recovery);
        try (Network main = Network.build(network, seed)) {
            protocol.train(main, result, progress);
            main.teach(sets.taught(), at);
            main.layers().fixReadout();
            result.metric("chance", 1.0 / main.layers().conjunctions().labels().size());
            course.note("before", main);
            try (Network intact = main.copy()) {
                Lesion.Damage damage = InputException.at("lesion", () -> main.lesion(lesion));
                result.metric("synapses_cut", damage.synapses());
                result.metric("pools_lost", damage.poolsLost());
                course.note("lesioned", main);
                try (Network shuffled = main.copy()) {
                    course.follow(MAIN, main, protocol, progress);
                    course.follow("shuffled", shuffled, protocol.with(Disruption.SHUFFLED), progress);
                }
                course.follow("intact", intact, protocol, progress);
            }
            result.figure("stimuli", Sheets.stimuli(sets.tested()));
            result.network(main);
        }
        return result;
    }

    /** By where they lie: wholly inside the lesion's region, wholly clear of it, or if it has none, anywhere. */
    private Map<String, List<Trial>> trials(StimulusSets sets, Seed seed) {
        Size extent = sets.extent();
        List<Position> all = Region.of(network.retina()).placesFor(extent);
        Map<String, List<Position>> parts = new LinkedHashMap<>();
        lesion.region()
                .ifPresentOrElse(
                        region -> {
                            parts.put("inside", region.placesFor(extent));
                            parts.put(
                                    "outside",
                                    all.stream()
                                            .filter(corner -> !near(region).overlaps(Region.of(corner, extent)))
                                            .toList());
                        },
                        () -> parts.put("anywhere", all));
        Map<String, List<Trial>> trials = new LinkedHashMap<>();
        parts.forEach((part, corners) -> {
            require(
                    !corners.isEmpty(),
                    "stimuli of %s do not fit %s; change lesion.region or network.retina",
                    extent,
                    lesion.region()
                            .map(region -> part + " the region " + region)
                            .orElse("on the retina"));
            SplittableRandom random = seed.derive(part).random();
            trials.put(
                    part,
                    sets.tested().stream()
                            .flatMap(stimulus -> random.ints(places, 0, corners.size())
                                    .mapToObj(k -> new Trial(stimulus, corners.get(k))))
                            .toList());
        });
        return trials;
    }

    /** A lesion takes whole positions, and a stimulus goes to one, so each may reach beyond its own pixels. */
    private Region near(Region region) {
        int slack = 2 * (network.scale() - 1);
        return new Region(
                region.x() - slack, region.y() - slack, region.width() + 2 * slack, region.height() + 2 * slack);
    }
}
