package org.tessera.study.attention;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.tessera.core.Cores;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Parameters;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.experiment.Control;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Pretraining;
import org.tessera.experiment.Protocol;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.experiment.StimulusSets;
import org.tessera.io.Table;
import org.tessera.network.Attention;
import org.tessera.network.Network;
import org.tessera.network.Sighting;
import org.tessera.plot.Chart;
import org.tessera.plot.Figure;
import org.tessera.plot.Panel;
import org.tessera.plot.SceneDrawing;
import org.tessera.stimulus.Scene;
import org.tessera.stimulus.SceneFamily;
import org.tessera.stimulus.Stimulus;

/** Shapes that were taught at one place are to be found, named and placed in scenes, with attention and without. */
@Kind(name = "attention", means = "shapes are found, named and placed in scenes")
public record SceneSearch(
        @Key(placing = Key.Placing.INLINE, means = "the network, its training, and where stimuli are taught")
        Pretraining preparation,

        @Key(or = "5", in = "[1, 10000]", means = "how many shapes are in a scene")
        int shapes,

        @Key(
                or = "1000",
                in = "[2, 100000]",
                means = "how many scenes each condition, and each point of a curve, is given")
        int scenes,

        @Key(or = "1", in = "[0, )", means = "how far a reported place may be from the true one, along each axis")
        int tolerance,

        @Key(in = "(0, 1]", means = "the least score that is reported; by default, as in `tessera find`")
        Optional<Double> criterion,

        @Key(name = "curves", means = "the levels of clutter, window size and occlusion that are tested")
        SearchCurves levels)
        implements Experiment {
    private static final int MOST_POSITIONS = 100_000_000;
    private static final double OCCLUSION_DRAWN = 0.15;
    private static final double LENIENCE = 0.7;
    private static final List<String> EXAMPLES = List.of("Plain", "With clutter", "Occluded");

    /** One point of a curve: who searches, and in what scenes. */
    private record CurvePoint(String variable, Number level, Map<String, Searcher> who, SceneFamily family) {}

    public SceneSearch {
        Parameters.check(SceneSearch.class, preparation, shapes, scenes, tolerance, criterion, levels);
        Size retina = preparation.network().retina();
        int most = MOST_POSITIONS / retina.area();
        require(scenes <= most, "scenes must be from 2 to %,d on this retina, not %,d", most, scenes);
        int widest = Math.min(retina.width(), retina.height());
        for (int side : levels.window()) {
            require(side <= widest, "curves: a window must be from 1 to %d, not %d", widest, side);
        }
    }

    @Override
    public Setup setup() {
        return preparation.setup();
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        Result result = new Result(seed);
        StimulusSets sets = setup().stimuli().load(seed);
        Protocol protocol = preparation.protocol(sets, seed);
        Seed layouts = seed.derive("scenes");
        List<Scene> examples = Stream.of(
                        plain(), plain().clutter(levels.windowClutter()), plain().occlusion(OCCLUSION_DRAWN))
                .map(family -> family.draw(sets.tested(), sets.familiar(), layouts))
                .toList();
        try (Network network = Network.build(setup().network(), seed)) {
            protocol.train(network, result, progress);
            network.teach(sets.taught(), preparation.taughtAt());
            report(
                    result.timed("conditions", () -> conditions(network, protocol, sets, layouts)),
                    result.timed("curves", () -> curves(network, sets, layouts, progress)),
                    result);
            result.metric("taught", network.layers().conjunctions().labels().size());
            result.network(network, sets.tested());
            List<Panel> drawn = IntStream.range(0, examples.size())
                    .mapToObj(k -> example(EXAMPLES.get(k), examples.get(k), network))
                    .toList();
            String title =
                    "Shapes (dashed) and the windows that the network found (blue; orange for a false conjunction)";
            Figure figure = Figure.grid(title, drawn, drawn.size(), 280, 280);
            result.figure("scenes", figure.captioned("One scene of each kind, searched with a window of attention."));
        }
        return result;
    }

    private static void report(List<SceneBlock> plain, List<SceneBlock> curves, Result result) {
        result.describe("Shapes were taught at one place, then put several to a scene. Accuracy is the share that were"
                + " both named and placed; without attention they can only be named.");
        result.explain(Map.of(
                "attention", "a window searches the scene",
                "attention-lenient", "the same, with a lower criterion",
                "no-attention", "the whole retina at once; the unit that responds most is reported",
                "no-attention-subset", "the whole retina at once; every unit whose pools are all active is reported",
                "untrained", "no drift",
                "untaught-shapes", "scenes of shapes that were never taught"));
        plain.forEach(block -> block.addHeadline(result));
        Table points =
                result.tableOf("curves", "variable", "level", "condition", "scenes", "measure", "value", "low", "high");
        curves.forEach(block -> block.addPoints(points));
        if (!curves.isEmpty()) {
            result.figure("curves", Chart.named("search", Map.of(), points));
        }
        ListUtils.union(plain, curves).forEach(block -> block.addTrials(result));
    }

    /** Every searcher on plain scenes, and two controls: pools only at the taught place, and untaught shapes. */
    private List<SceneBlock> conditions(Network network, Protocol protocol, StimulusSets sets, Seed seed) {
        List<Scene> shown = draw(plain(), sets.tested(), sets, seed);
        List<SceneBlock> blocks = new ArrayList<>(SceneBlock.of("none", 0, searchers(network, sets), shown));
        Control untrained = Control.untrained(Region.of(preparation.taughtAt(), sets.extent()));
        blocks.addAll(untrained.run(network, protocol, twin -> {
            twin.teach(sets.taught(), preparation.taughtAt());
            return control(untrained.name(), twin, shown);
        }));
        List<Stimulus> strangers = sets.familiar().stream()
                .filter(stimulus -> !network.layers().conjunctions().knows(stimulus.label()))
                .toList();
        if (strangers.size() >= shapes) {
            blocks.addAll(control("untaught-shapes", network, draw(plain(), strangers, sets, seed)));
        }
        return blocks;
    }

    private List<SceneBlock> control(String name, Network network, List<Scene> shown) {
        return SceneBlock.of("none", 0, Map.of(name, Searcher.attending(network, attention(), tolerance)), shown);
    }

    private List<SceneBlock> curves(Network network, StimulusSets sets, Seed seed, Progress progress) {
        Map<String, Searcher> all = searchers(network, sets);
        List<CurvePoint> points = new ArrayList<>();
        levels.clutter().forEach(scraps -> points.add(new CurvePoint("clutter", scraps, all, plain().clutter(scraps))));
        levels.overlay().forEach(scraps -> points.add(new CurvePoint("overlay", scraps, all, plain().overlay(scraps))));
        for (int side : levels.window()) {
            Size window = new Size(side, side);
            Map<String, Searcher> who = attending(network, attention().window(window), sets);
            if (levels.windowSubset()) {
                who.put("window-subset", Searcher.bySubset(network, window));
            }
            points.add(new CurvePoint("window", side, who, plain().clutter(levels.windowClutter())));
        }
        levels.occlusion()
                .forEach(share -> points.add(new CurvePoint("occlusion", share, all, plain().occlusion(share))));
        Function<CurvePoint, List<SceneBlock>> search = point ->
                SceneBlock.of(point.variable, point.level, point.who, draw(point.family, sets.tested(), sets, seed));
        return Cores.map(points, search, "Searching scenes", progress).stream()
                .flatMap(List::stream)
                .toList();
    }

    private Map<String, Searcher> searchers(Network network, StimulusSets sets) {
        Map<String, Searcher> all = attending(network, attention(), sets);
        all.put("no-attention", Searcher.byWinner(network));
        all.put("no-attention-subset", Searcher.bySubset(network, network.retina()));
        return all;
    }

    /** Two searchers: one at the criterion, and one at a lower one, which misses less and errs more. */
    private Map<String, Searcher> attending(Network network, Attention how, StimulusSets sets) {
        double lenient = LENIENCE * how.criterionFor(sets.tested().get(0).pattern());
        Map<String, Searcher> both = new LinkedHashMap<>();
        both.put("attention", Searcher.attending(network, how, tolerance));
        both.put("attention-lenient", Searcher.attending(network, how.criterion(lenient), tolerance));
        return both;
    }

    private List<Scene> draw(SceneFamily family, List<Stimulus> targets, StimulusSets sets, Seed seed) {
        return IntStream.range(0, scenes)
                .mapToObj(k -> family.draw(targets, sets.familiar(), seed.derive(k)))
                .toList();
    }

    private Panel example(String caption, Scene scene, Network network) {
        List<Sighting> found =
                network.find(List.of(Searcher.trial(scene)), attention()).get(0);
        return SceneDrawing.of(scene, found, network.retina(), caption);
    }

    private SceneFamily plain() {
        return SceneFamily.of(preparation.network().retina(), shapes);
    }

    private Attention attention() {
        return new Attention(Optional.empty(), criterion);
    }
}
