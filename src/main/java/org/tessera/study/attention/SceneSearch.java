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
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.experiment.Config;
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

/**
 * Shapes that were taught at one place are to be found, named and placed in scenes, with attention and without.
 *
 * @param count how many scenes each condition, and each point of a curve, is given
 * @param tolerance how far off a place may be, along each axis
 */
public record SceneSearch(
        Pretraining preparation, SceneFamily plain, int count, int tolerance, Attention attention, Levels levels)
        implements Experiment {
    private static final int MOST_SCENES = 100_000;
    private static final int MOST_POSITIONS = 100_000_000;
    private static final double OCCLUSION_DRAWN = 0.15;
    private static final double LENIENCE = 0.7;

    public SceneSearch {
        int most = Math.min(MOST_SCENES, MOST_POSITIONS / plain.size().area());
        require(count >= 2 && count <= most, "scenes must be from 2 to %,d on this retina, not %,d", most, count);
        require(tolerance >= 0, "tolerance must be at least 0, not %d", tolerance);
    }

    public static SceneSearch from(Settings settings, Config config) {
        Pretraining preparation = Pretraining.from(settings, config);
        SceneFamily plain = SceneFamily.of(preparation.setup().network().retina(), settings.integer("shapes", 5));
        return new SceneSearch(
                preparation,
                plain,
                settings.integer("scenes", 1000),
                settings.integer("tolerance", 1),
                new Attention(Optional.empty(), settings.optional("criterion", Settings::asNumber)),
                settings.section("curves", keys -> Levels.from(keys, plain)));
    }

    @Override
    public Setup setup() {
        return preparation.setup();
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        Result result = new Result(seed);
        StimulusSets material = setup().stimuli().load(seed);
        Seed layouts = seed.derive("scenes");
        List<Scene> examples = Stream.of(plain, levels.windowScenes(), plain.occlusion(OCCLUSION_DRAWN))
                .map(family -> family.draw(material.tested(), material.familiar(), layouts))
                .toList();
        try (Network network = Network.build(setup().network(), seed)) {
            preparation.train(network, material, result, progress);
            network.teach(material.taught(), preparation.taughtAt());
            Run run = new Run(network, material, layouts);
            List<SceneBlock> headline = result.timed("conditions", run::conditions);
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
                            network.find(Searcher.trials(examples), attention),
                            plain.size()));
        }
        return result;
    }

    /** The tests of one taught network. */
    private final class Run {
        private final Network network;
        private final StimulusSets material;
        private final Seed seed;
        private final Map<String, Searcher> searchers = new LinkedHashMap<>();

        Run(Network network, StimulusSets material, Seed seed) {
            this.network = network;
            this.material = material;
            this.seed = seed;
            searchers.putAll(attending(attention));
            searchers.put("no-attention", Searcher.byWinner(network));
            searchers.put("no-attention-subset", Searcher.bySubset(network, network.retina()));
        }

        /** Every searcher on plain scenes, and two controls: pools only at the taught place, and untaught shapes. */
        List<SceneBlock> conditions() {
            List<Scene> scenes = draw(plain, material.tested());
            List<SceneBlock> blocks = new ArrayList<>(blocks("none", 0, searchers, scenes));
            Protocol none = Control.untrained(Region.of(preparation.taughtAt(), material.extent()))
                    .beside(
                            network,
                            preparation.protocol(material, network.history().seed()));
            try (Network untrained = none.twinOf(network)) {
                none.chooseFragments(untrained);
                untrained.teach(material.taught(), preparation.taughtAt());
                blocks.addAll(blocks(
                        "none", 0, Map.of("untrained", Searcher.attending(untrained, attention, tolerance)), scenes));
            }
            List<Stimulus> strangers = material.familiar().stream()
                    .filter(stimulus -> !network.conjunctions().knows(stimulus.label()))
                    .toList();
            if (strangers.size() >= plain.shapes()) {
                blocks.addAll(blocks(
                        "none",
                        0,
                        Map.of("untaught-shapes", Searcher.attending(network, attention, tolerance)),
                        draw(plain, strangers)));
            }
            return blocks;
        }

        List<SceneBlock> curves(Progress progress) {
            List<Supplier<List<SceneBlock>>> points = new ArrayList<>();
            levels.clutter().forEach(scraps -> points.add(point("clutter", scraps, searchers, plain.clutter(scraps))));
            levels.overlay().forEach(scraps -> points.add(point("overlay", scraps, searchers, plain.overlay(scraps))));
            for (int side : levels.window()) {
                Size window = new Size(side, side);
                Map<String, Searcher> who = attending(attention.window(window));
                if (levels.windowSubset()) {
                    who.put("window-subset", Searcher.bySubset(network, window));
                }
                points.add(point("window", side, who, levels.windowScenes()));
            }
            levels.occlusion()
                    .forEach(share -> points.add(point("occlusion", share, searchers, plain.occlusion(share))));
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

        private List<SceneBlock> blocks(String variable, Number level, Map<String, Searcher> who, List<Scene> scenes) {
            return who.entrySet().stream()
                    .map(searcher -> new SceneBlock(
                            variable,
                            level,
                            searcher.getKey(),
                            searcher.getValue().search(scenes)))
                    .toList();
        }

        private List<Scene> draw(SceneFamily family, List<Stimulus> targets) {
            return IntStream.range(0, count)
                    .mapToObj(k -> family.draw(targets, material.familiar(), seed.derive(k)))
                    .toList();
        }
    }
}
