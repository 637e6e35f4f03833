package org.tessera.study.attention;

import static org.tessera.core.InputException.require;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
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
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Frame;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.measure.Jumbles;
import org.tessera.network.Description;
import org.tessera.network.Layers;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.plot.Chart;
import org.tessera.plot.Drawing;
import org.tessera.plot.Figure;
import org.tessera.plot.Panel;
import org.tessera.plot.Rows;
import org.tessera.plot.Sheets;
import org.tessera.pooling.Code;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Stimulus;

/**
 * The problem of rearrangement (§3.1). Each shape is taught at one place, and shown at another both whole and with its
 * parts jumbled, to the network and to one whose fragments do not overlap.
 */
@Kind(name = "jumbling", means = "shapes are told from their own parts, rearranged")
public record Jumbling(
        @Key(placing = Key.Placing.INLINE, means = "the network, its training, and where stimuli are taught")
        Pretraining preparation,

        @Key(
                or = "0.6",
                in = "(0, 1]",
                means = "the least response of a shape's unit that counts as accepting a stimulus")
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
        StimulusSets sets = setup().stimuli().load(seed);
        List<Trial> moved = IntStream.range(0, sets.tested().size())
                .mapToObj(k ->
                        elsewhere(sets.tested().get(k), seed.derive("places").derive(k)))
                .toList();
        Jumbles jumbles = Jumbles.of(moved, Jumbles.USUAL_TILES, seed.derive("jumbles"));
        require(!jumbles.whole().isEmpty(), "none of the test stimuli can be jumbled");
        Protocol protocol = preparation.protocol(sets, seed);
        Protocol plain = disjoint(protocol);
        result.describe("Each shape was taught at one place, then shown at another both whole and jumbled. Its unit"
                + " should accept only the whole one. The control has fragments that do not overlap.");
        try (Network network = Network.build(protocol.network(), seed);
                Network control = Network.build(plain.network(), seed)) {
            protocol.train(network, result, progress);
            network.teach(sets.taught(), preparation.taughtAt());
            test("overlapping", network, network.layers()::codes, jumbles, result);
            result.network(network, sets.tested());

            plain.train(control);
            Layers layers = control.layers();
            List<Code> lessons = tiled(control, Trial.of(sets.taught(), List.of(preparation.taughtAt())));
            layers.conjunctions()
                    .teach(Stimulus.labelsOf(sets.taught()), lessons, layers.pools(), seed, Progress.SILENT);
            test("disjoint", control, trials -> tiled(control, trials), jumbles, result);
        }
        result.figure("jumbling", Chart.named("jumbling", Map.of(), trialsOf(result)));
        Figure pairs = Rows.of(List.of(drawn(jumbles.whole(), "whole"), drawn(jumbles.jumbled(), "jumbled")))
                .figure("The same parts in another arrangement");
        result.figure("jumbles", pairs.captioned("Some of the test stimuli, each above its jumble."));
        return result;
    }

    /**
     * The control, whose fragments do not overlap: single segments, or for pictures the network's own fragments when
     * {@linkplain #tiled read as tiles}. Its pools are wired, so that no failure can be put down to learning.
     */
    private static Protocol disjoint(Protocol main) {
        Fragments fragments = main.drift().patterns().get(0) instanceof LineShape
                ? new Fragments.Orientations()
                : main.network().stages().get(0).fragments();
        Description network = Description.of(main.network().retina(), fragments);
        return main.with(network).with(main.drift().frames(1)).with(new Wired());
    }

    /** F2's responses if only those F1 units count that tile the stimulus from its corner, without overlap. */
    private static List<Code> tiled(Network network, List<Trial> trials) {
        int tile = network.description().stages().get(0).fragments().span().orElseThrow();
        Iterator<Trial> shown = trials.iterator();
        return network.layers().show(trials, frames -> {
            Frame all = frames.get(0);
            Position corner = shown.next().at();
            Frame tiles = new Frame();
            for (int k = 0; k < all.size(); k++) {
                if ((all.x(k) - corner.x()) % tile == tile / 2 && (all.y(k) - corner.y()) % tile == tile / 2) {
                    tiles.add(all.unit(k), all.x(k), all.y(k), all.strength(k));
                }
            }
            return network.layers().code(List.of(tiles));
        });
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

    private void test(
            String fragments,
            Network network,
            Function<List<Trial>, List<Code>> coding,
            Jumbles jumbles,
            Result result) {
        Table conditions = result.tableOf(
                "conditions", "fragments", "stimulus", "trials", "accepted", "low", "high", "mean_response");
        String prefix = conditions.rows().isEmpty() ? "" : Result.prefix(fragments);
        Jumbles.Responses to = jumbles.shownTo(trials -> ownUnit(network, trials, coding.apply(trials)));
        result.metric(prefix + "accuracy", to.toldApart(criterion));
        for (boolean whole : new boolean[] {true, false}) {
            String stimulus = whole ? "whole" : "jumbled";
            double[] each = whole ? to.whole() : to.jumbled();
            Estimate accepted = whole ? to.wholeAccepted(criterion) : to.jumbledAccepted(criterion);
            result.metric(prefix + stimulus + "_accepted", accepted);
            conditions.add(fragments, stimulus, each.length, accepted, StatUtils.mean(each));
            for (int k = 0; k < each.length; k++) {
                Trial trial = jumbles.whole().get(k);
                String shape = trial.stimulus().name();
                trialsOf(result).add(fragments, stimulus, shape, trial.at(), each[k], each[k] >= criterion);
            }
        }
    }

    private static Table trialsOf(Result result) {
        return result.tableOf("trials", "fragments", "stimulus", "shape", "x", "y", "response", "accepted");
    }
}
