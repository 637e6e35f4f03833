package org.tessera.study.attention;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tessera.conjunction.Conjunctions;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.experiment.Config;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Pretraining;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.experiment.StimulusSets;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.network.Attention;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.plot.AttentionFigures;
import org.tessera.plot.Sheets;
import org.tessera.pooling.Code;
import org.tessera.stimulus.Rearrangement;
import org.tessera.stimulus.Stimulus;

/**
 * The problem of rearrangement (§3.1). Each shape is taught at one place, and shown at another both whole and with its
 * parts jumbled, to the network and to one whose fragments do not overlap.
 *
 * @param criterion the response at which a shape's conjunction unit accepts what it is shown
 */
public record Jumbling(Pretraining preparation, double criterion) implements Experiment {
    private static final double CRITERION = 0.6;

    public Jumbling {
        criterion = Attention.DEFAULT.criterion(criterion).criterion().orElseThrow();
        require(
                preparation.setup().network().stages().get(0).fragments().span().isPresent(),
                "network: parts cannot be laid side by side as disjoint fragments; use patches or binary squares");
    }

    public static Jumbling from(Settings settings, Config config) {
        return new Jumbling(Pretraining.from(settings, config), settings.number("criterion", CRITERION));
    }

    @Override
    public Setup setup() {
        return preparation.setup();
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        Result result = new Result(seed);
        StimulusSets material = setup().stimuli().load(seed);
        List<Trial> whole = new ArrayList<>();
        List<Trial> jumbled = new ArrayList<>();
        for (int k = 0; k < material.tested().size(); k++) {
            Stimulus shape = material.tested().get(k);
            Position at = elsewhere(shape, seed.derive("places").derive(k));
            Rearrangement.of(shape.pattern(), seed.derive("jumbles").derive(k)).ifPresent(other -> {
                whole.add(new Trial(shape, at));
                jumbled.add(new Trial(shape.showing(other), at));
            });
        }
        require(!whole.isEmpty(), "none of the test stimuli can be jumbled");
        Table conditions = Table.of("fragments", "stimulus", "trials", "accepted", "low", "high", "mean_response");
        Table trials = Table.of("fragments", "stimulus", "shape", "x", "y", "response", "accepted");
        try (Network network = Network.build(setup().network(), seed);
                DisjointFragments disjoint =
                        new DisjointFragments(setup().network(), preparation.drift(material, seed), seed)) {
            preparation.train(network, material, result, progress);
            network.teach(material.taught(), preparation.taughtAt());
            disjoint.teach(material.taught(), preparation.taughtAt());
            Tally tally = new Tally(criterion, whole, jumbled, conditions, trials, result);
            tally.add("overlapping", "", network.conjunctions(), network::codes);
            tally.add("disjoint", "disjoint_", disjoint.conjunctions(), disjoint::codes);
            result.network(network);
        }
        result.describe(
                "Each shape was taught at one place, then shown at another both whole and jumbled. Its unit should"
                        + " accept only the whole one. The control has fragments that do not overlap.");
        result.table("conditions", conditions);
        result.table("trials", trials);
        result.figure("stimuli", Sheets.stimuli(material.tested()));
        result.figure("jumbling", AttentionFigures.jumbling(trials));
        result.figure("jumbles", AttentionFigures.jumbles(whole, jumbled));
        return result;
    }

    private Position elsewhere(Stimulus shape, Seed seed) {
        List<Position> places =
                Region.of(setup().network().retina()).placesFor(shape.pattern().size());
        places.remove(preparation.taughtAt());
        require(!places.isEmpty(), "'%s' leaves no other place on the retina to test at", shape.name());
        return places.get(seed.random().nextInt(places.size()));
    }

    /** Enters how each kind of fragment does on the same trials. */
    private record Tally(
            double criterion, List<Trial> whole, List<Trial> jumbled, Table conditions, Table trials, Result result) {
        void add(String fragments, String prefix, Conjunctions units, Function<List<Trial>, List<Code>> look) {
            double[] toWhole = responses(whole, units, look);
            double[] toJumbled = responses(jumbled, units, look);
            long told = IntStream.range(0, toWhole.length)
                    .filter(k -> toWhole[k] >= criterion && toJumbled[k] < criterion)
                    .count();
            result.metric(prefix + "accuracy", Estimate.proportion((double) told / toWhole.length, toWhole.length));
            result.metric(prefix + "whole_accepted", enter(fragments, "whole", toWhole));
            result.metric(prefix + "jumbled_accepted", enter(fragments, "jumbled", toJumbled));
        }

        private Estimate enter(String fragments, String stimulus, double[] responses) {
            for (int k = 0; k < responses.length; k++) {
                Trial trial = whole.get(k);
                trials.add(
                        fragments,
                        stimulus,
                        trial.stimulus().name(),
                        trial.at().x(),
                        trial.at().y(),
                        responses[k],
                        responses[k] >= criterion);
            }
            double count = Arrays.stream(responses)
                    .filter(response -> response >= criterion)
                    .count();
            Estimate accepted = Estimate.proportion(count / responses.length, responses.length);
            conditions.add(
                    fragments,
                    stimulus,
                    responses.length,
                    accepted.value(),
                    accepted.low(),
                    accepted.high(),
                    Estimate.mean(responses).value());
            return accepted;
        }

        /** Of the unit for each trial's label. */
        private static double[] responses(
                List<Trial> shown, Conjunctions units, Function<List<Trial>, List<Code>> look) {
            List<Code> codes = look.apply(shown);
            return IntStream.range(0, codes.size())
                    .mapToDouble(k -> units.respond(codes.get(k))[
                            units.unit(shown.get(k).stimulus().label())])
                    .toArray();
        }
    }
}
