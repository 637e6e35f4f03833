package org.tessera.study.attention;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
import org.tessera.network.Attention;
import org.tessera.network.Network;
import org.tessera.plot.AttentionFigures;
import org.tessera.plot.Sheets;
import org.tessera.stimulus.Scene;
import org.tessera.stimulus.SceneFamily;
import org.tessera.stimulus.Stimulus;

/** Shapes that were taught at one place are to be found, named and placed in scenes, with attention and without. */
@Kind(name = "attention", means = "shapes are found, named and placed in scenes")
public record SceneSearch(
        @Key(placing = Key.Placing.INLINE, means = "the network, its drift and the place of its lessons")
        Pretraining preparation,

        @Key(or = "5", in = "[1, 10000]", means = "how many shapes are in a scene")
        int shapes,

        @Key(
                or = "1000",
                in = "[2, 100000]",
                means = "how many scenes each condition, and each point of a curve, is given")
        int scenes,

        @Key(or = "1", in = "[0, )", means = "how far off a place may be, along each axis")
        int tolerance,

        @Key(in = "(0, 1]", means = "the least score that is reported; if not given, as for the command find")
        Optional<Double> criterion,

        @Key(name = "curves", means = "the points of each curve")
        Levels levels)
        implements Experiment {
    private static final int MOST_POSITIONS = 100_000_000;
    private static final double OCCLUSION_DRAWN = 0.15;
    private static final double LENIENCE = 0.7;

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
        StimulusSets material = setup().stimuli().load(seed);
        Protocol protocol = preparation.protocol(material, seed);
        Seed layouts = seed.derive("scenes");
        List<Scene> examples = Stream.of(
                        plain(), plain().clutter(levels.windowClutter()), plain().occlusion(OCCLUSION_DRAWN))
                .map(family -> family.draw(material.tested(), material.familiar(), layouts))
                .toList();
        try (Network network = Network.build(setup().network(), seed)) {
            protocol.train(network, result, progress);
            network.teach(material.taught(), preparation.taughtAt());
            Searches run = new Searches(network, material, layouts);
            List<SceneBlock> headline = result.timed("conditions", () -> run.conditions(protocol));
            List<SceneBlock> curves = result.timed("curves", () -> run.curves(progress));
            SearchReport.write(headline, curves, result);
            result.metric("taught", network.conjunctions().labels().size());
            result.network(network);
            result.figure("stimuli", Sheets.stimuli(material.tested()));
            result.figure(
                    "scenes",
                    AttentionFigures.scenes(
                            List.of("Plain", "With clutter", "Occluded"),
                            examples,
                            network.find(Searcher.trials(examples), attention()),
                            network.retina()));
        }
        return result;
    }

    private SceneFamily plain() {
        return SceneFamily.of(preparation.network().retina(), shapes);
    }

    private Attention attention() {
        return new Attention(Optional.empty(), criterion);
    }

    /** The tests of one taught network. */
    private final class Searches {
        private final Network network;
        private final StimulusSets material;
        private final Seed seed;
        private final Map<String, Searcher> searchers = new LinkedHashMap<>();

        Searches(Network network, StimulusSets material, Seed seed) {
            this.network = network;
            this.material = material;
            this.seed = seed;
            searchers.putAll(attending(attention()));
            searchers.put("no-attention", Searcher.byWinner(network));
            searchers.put("no-attention-subset", Searcher.bySubset(network, network.retina()));
        }

        /** Every searcher on plain scenes, and two controls: pools only at the taught place, and untaught shapes. */
        List<SceneBlock> conditions(Protocol protocol) {
            List<Scene> shown = draw(plain(), material.tested());
            List<SceneBlock> blocks = new ArrayList<>(blocks("none", 0, searchers, shown));
            Protocol none = Control.untrained(Region.of(preparation.taughtAt(), material.extent()))
                    .beside(
                            network,
                            preparation.protocol(material, network.history().seed()));
            Protocol local = Control.untrained(Region.of(preparation.taughtAt(), material.extent()))
                    .change()
                    .apply(protocol);
            try (Network untrained = local.twinOf(network)) {
                local.chooseFragments(untrained);
                untrained.teach(material.taught(), preparation.taughtAt());
                blocks.addAll(blocks(
                        "none", 0, Map.of("untrained", Searcher.attending(untrained, attention(), tolerance)), shown));
            }
            List<Stimulus> strangers = material.familiar().stream()
                    .filter(stimulus -> !network.conjunctions().knows(stimulus.label()))
                    .toList();
            if (strangers.size() >= shapes) {
                blocks.addAll(blocks(
                        "none",
                        0,
                        Map.of("untaught-shapes", Searcher.attending(network, attention(), tolerance)),
                        draw(plain(), strangers)));
            }
            return blocks;
        }

        List<SceneBlock> curves(Progress progress) {
            List<Supplier<List<SceneBlock>>> points = new ArrayList<>();
            levels.clutter()
                    .forEach(scraps -> points.add(point("clutter", scraps, searchers, plain().clutter(scraps))));
            levels.overlay()
                    .forEach(scraps -> points.add(point("overlay", scraps, searchers, plain().overlay(scraps))));
            for (int side : levels.window()) {
                Size window = new Size(side, side);
                Map<String, Searcher> who = attending(attention().window(window));
                if (levels.windowSubset()) {
                    who.put("window-subset", Searcher.bySubset(network, window));
                }
                points.add(point("window", side, who, plain().clutter(levels.windowClutter())));
            }
            levels.occlusion()
                    .forEach(share -> points.add(point("occlusion", share, searchers, plain().occlusion(share))));
            return Cores.map(points, Supplier::get, "Searching scenes", progress).stream()
                    .flatMap(List::stream)
                    .toList();
        }

        /** At the criterion, and at a lower one, which trades misses for false conjunctions. */
        private Map<String, Searcher> attending(Attention how) {
            Map<String, Searcher> both = new LinkedHashMap<>();
            both.put("attention", Searcher.attending(network, how, tolerance));
            both.put(
                    "attention-lenient",
                    Searcher.attending(
                            network,
                            how.criterion(LENIENCE
                                    * how.criterionFor(material.tested().get(0).pattern())),
                            tolerance));
            return both;
        }

        private Supplier<List<SceneBlock>> point(
                String variable, Number level, Map<String, Searcher> who, SceneFamily family) {
            return () -> blocks(variable, level, who, draw(family, material.tested()));
        }

        private List<SceneBlock> blocks(String variable, Number level, Map<String, Searcher> who, List<Scene> shown) {
            return who.entrySet().stream()
                    .map(searcher -> new SceneBlock(
                            variable,
                            level,
                            searcher.getKey(),
                            searcher.getValue().search(shown)))
                    .toList();
        }

        private List<Scene> draw(SceneFamily family, List<Stimulus> targets) {
            return IntStream.range(0, scenes)
                    .mapToObj(k -> family.draw(targets, material.familiar(), seed.derive(k)))
                    .toList();
        }
    }
}
