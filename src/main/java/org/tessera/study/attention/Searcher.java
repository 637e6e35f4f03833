package org.tessera.study.attention;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tessera.conjunction.Conjunctions;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.measure.SceneScore;
import org.tessera.network.Attention;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.pooling.Code;
import org.tessera.stimulus.Scene;
import org.tessera.stimulus.Stimulus;

/** A strategy for reporting what is in a scene. It sees only the image; the true contents are used for its score. */
@FunctionalInterface
interface Searcher {
    SceneScore search(Scene scene);

    static Searcher attending(Network network, Attention attention, int tolerance) {
        return scene -> SceneScore.of(
                scene, network.find(List.of(trial(scene)), attention).get(0), tolerance);
    }

    /** No attention: the pools gather from the whole retina, and the conjunction unit that responds most wins. */
    static Searcher byWinner(Network network) {
        return scene -> {
            String said = network.recognize(List.of(trial(scene))).get(0).label();
            return SceneScore.ofLabels(scene, said.isEmpty() ? List.of() : List.of(said));
        };
    }

    /**
     * No inhibition: a shape is reported if all its pools are active together (§3.1), in any window of a size. With the
     * size of the retina, that is without attention.
     */
    static Searcher bySubset(Network network, Size window) {
        List<Position> corners = Region.of(network.retina())
                .placesFor(window, network.description().scale());
        return scene -> {
            Trial whole = trial(scene);
            List<Trial> looks = corners.stream()
                    .map(at -> whole.attending(Region.of(at, window)))
                    .toList();
            Stream<String> reported = network.layers().codes(looks).stream()
                    .distinct()
                    .flatMap(code -> subsets(network.layers().conjunctions(), code));
            return SceneScore.ofLabels(scene, reported.distinct().toList());
        };
    }

    static Trial trial(Scene scene) {
        return new Trial(
                Stimulus.named("scene", scene.image().pattern()), scene.image().at());
    }

    private static Stream<String> subsets(Conjunctions units, Code code) {
        int[] shared = new int[units.labels().size()];
        for (int k = 0; k < code.size(); k++) {
            units.synapsesFrom(code.pool(k), (unit, weight) -> shared[unit]++);
        }
        return IntStream.range(0, shared.length)
                .filter(unit -> shared[unit] > 0 && shared[unit] == units.setSize(unit))
                .mapToObj(units.labels()::get);
    }
}
