package org.tessera.study.attention;

import java.util.List;
import java.util.stream.IntStream;
import org.tessera.conjunction.Conjunctions;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.measure.SceneScore;
import org.tessera.network.Attention;
import org.tessera.network.Network;
import org.tessera.network.Sighting;
import org.tessera.network.Trial;
import org.tessera.pooling.Code;
import org.tessera.stimulus.Scene;
import org.tessera.stimulus.Stimulus;

/** A way of saying what is in a scene. It is shown the image alone; the truth is used only to score it. */
@FunctionalInterface
interface Searcher {
    List<SceneScore> search(List<Scene> scenes);

    static Searcher attending(Network network, Attention attention, int tolerance) {
        return scenes -> {
            List<List<Sighting>> found = network.find(trials(scenes), attention);
            return IntStream.range(0, scenes.size())
                    .mapToObj(k -> SceneScore.of(scenes.get(k), found.get(k), tolerance))
                    .toList();
        };
    }

    /** No attention: the pools gather from the whole retina, and the conjunction unit that responds most wins. */
    static Searcher byWinner(Network network) {
        return scenes -> scored(
                scenes,
                network.recognize(trials(scenes)).stream()
                        .map(said -> said.label().isEmpty() ? List.<String>of() : List.of(said.label()))
                        .toList());
    }

    /**
     * No inhibition: a shape is reported if all its pools are active together (§3.1), in any window of a size. With the
     * size of the retina, that is without attention.
     */
    static Searcher bySubset(Network network, Size window) {
        List<Region> windows = Region.of(network.retina()).placesFor(window).stream()
                .map(at -> Region.of(at, window))
                .toList();
        return scenes -> scored(
                scenes,
                trials(scenes).stream()
                        .map(trial -> network
                                .codes(windows.stream().map(trial::attending).toList())
                                .stream()
                                .distinct()
                                .flatMap(code -> subsets(network.conjunctions(), code).stream())
                                .distinct()
                                .toList())
                        .toList());
    }

    static List<Trial> trials(List<Scene> scenes) {
        return scenes.stream()
                .map(scene -> new Trial(
                        Stimulus.named("scene", scene.image().pattern()),
                        scene.image().at()))
                .toList();
    }

    private static List<String> subsets(Conjunctions units, Code code) {
        int[] shared = new int[units.labels().size()];
        for (int k = 0; k < code.size(); k++) {
            units.synapsesFrom(code.pool(k), (unit, weight) -> shared[unit]++);
        }
        return IntStream.range(0, shared.length)
                .filter(unit -> shared[unit] > 0 && shared[unit] == units.setSize(unit))
                .mapToObj(units.labels()::get)
                .toList();
    }

    private static List<SceneScore> scored(List<Scene> scenes, List<List<String>> labels) {
        return IntStream.range(0, scenes.size())
                .mapToObj(k -> SceneScore.ofLabels(scenes.get(k), labels.get(k)))
                .toList();
    }
}
