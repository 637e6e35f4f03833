package org.tessera.study.attention;

import static org.tessera.core.InputException.require;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tessera.conjunction.Conjunctions;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Parameters;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Pretraining;
import org.tessera.experiment.Protocol;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.experiment.StimulusSets;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.measure.Jumbles;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.plot.Chart;
import org.tessera.plot.Drawing;
import org.tessera.plot.Panel;
import org.tessera.plot.Rows;
import org.tessera.plot.Sheets;
import org.tessera.pooling.Code;
import org.tessera.stimulus.Stimulus;

/**
 * The problem of rearrangement (§3.1). Each shape is taught at one place, and shown at another both whole and with its
 * parts jumbled, to the network and to one whose fragments do not overlap.
 */
@Kind(name = "jumbling", means = "shapes are told from their own parts, rearranged")
public record Jumbling(
        @Key(placing = Key.Placing.INLINE, means = "the network, its drift and the place of its lessons")
        Pretraining preparation,

        @Key(or = "0.6", in = "(0, 1]", means = "the response at which a shape's unit accepts what it is shown")
        double criterion)
        implements Experiment {
    public Jumbling {
        Parameters.check(Jumbling.class, preparation, criterion);
        require(
                preparation.network().stages().get(0).fragments().span().isPresent(),
                "network: parts cannot be laid side by side as disjoint fragments; use patches or binary squares");
    }

    @Override
    public Setup setup() {
        return preparation.setup();
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        Result result = new Result(seed);
        StimulusSets material = setup().stimuli().load(seed);
        List<Trial> moved = IntStream.range(0, material.tested().size())
                .mapToObj(k -> elsewhere(
                        material.tested().get(k), seed.derive("places").derive(k)))
                .toList();
        Jumbles jumbles = Jumbles.of(moved, Jumbles.USUAL_TILES, seed.derive("jumbles"));
        require(!jumbles.whole().isEmpty(), "none of the test stimuli can be jumbled");
        Protocol protocol = preparation.protocol(material, seed);
        Protocol plain = DisjointFragments.beside(protocol);
        Map<String, Jumbles.Responses> responses = new LinkedHashMap<>();
        try (Network network = Network.build(protocol.network(), seed);
                Network control = Network.build(plain.network(), seed)) {
            protocol.train(network, result, progress);
            network.teach(material.taught(), preparation.taughtAt());
            responses.put(
                    "overlapping",
                    jumbles.shownTo(
                            trials -> ownUnit(network, trials, network.layers().codes(trials))));
            result.network(network);
            plain.train(control);
            DisjointFragments disjoint = new DisjointFragments(control);
            disjoint.teach(material.taught(), preparation.taughtAt());
            responses.put("disjoint", jumbles.shownTo(trials -> ownUnit(control, trials, disjoint.codes(trials))));
        }
        result.figure("stimuli", Sheets.stimuli(material.tested()));
        report(jumbles.whole(), responses, result);
        result.figure(
                "jumbles",
                Rows.of(List.of(drawn(jumbles.whole(), "whole"), drawn(jumbles.jumbled(), "jumbled")))
                        .figure("The same parts in another arrangement")
                        .captioned("Some of the test stimuli, each above its jumble."));
        return result;
    }

    private static List<Panel> drawn(List<Trial> trials, String caption) {
        return trials.stream()
                .limit(Sheets.COLUMNS)
                .map(trial -> Drawing.of(trial.stimulus().pattern(), caption))
                .toList();
    }

    private Trial elsewhere(Stimulus shape, Seed seed) {
        List<Position> places = Region.of(preparation.network().retina())
                .placesFor(shape.pattern().size(), preparation.network().scale())
                .stream()
                .filter(at -> !at.equals(preparation.taughtAt()))
                .toList();
        require(!places.isEmpty(), "'%s' leaves no other place on the retina to test at", shape.name());
        return new Trial(shape, places.get(seed.random().nextInt(places.size())));
    }

    private static double[] ownUnit(Network network, List<Trial> trials, List<Code> codes) {
        Conjunctions units = network.layers().conjunctions();
        return IntStream.range(0, codes.size())
                .mapToDouble(k -> units.respond(codes.get(k))[
                        units.unit(trials.get(k).stimulus().label())])
                .toArray();
    }

    private void report(List<Trial> shown, Map<String, Jumbles.Responses> responses, Result result) {
        result.describe(
                "Each shape was taught at one place, then shown at another both whole and jumbled. Its unit should"
                        + " accept only the whole one. The control has fragments that do not overlap.");
        Table conditions = result.tableOf(
                "conditions", "fragments", "stimulus", "trials", "accepted", "low", "high", "mean_response");
        Table trials = Table.of("fragments", "stimulus", "shape", "x", "y", "response", "accepted");
        responses.forEach((fragments, to) -> {
            String prefix = fragments.equals("overlapping") ? "" : Result.prefix(fragments);
            result.metric(prefix + "accuracy", to.toldApart(criterion));
            for (boolean whole : new boolean[] {true, false}) {
                String stimulus = whole ? "whole" : "jumbled";
                double[] each = whole ? to.whole() : to.jumbled();
                Estimate accepted = whole ? to.wholeAccepted(criterion) : to.jumbledAccepted(criterion);
                result.metric(prefix + stimulus + "_accepted", accepted);
                conditions.add(
                        fragments,
                        stimulus,
                        each.length,
                        accepted,
                        Estimate.mean(each).value());
                for (int k = 0; k < each.length; k++) {
                    Position at = shown.get(k).at();
                    String shape = shown.get(k).stimulus().name();
                    trials.add(fragments, stimulus, shape, at.x(), at.y(), each[k], each[k] >= criterion);
                }
            }
        });
        result.table("trials", trials);
        result.figure("jumbling", Chart.named("jumbling", Map.of(), trials));
    }
}
