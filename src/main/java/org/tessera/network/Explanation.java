package org.tessera.network;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Position;
import org.tessera.core.Size;
import org.tessera.fragment.F1;
import org.tessera.fragment.Frame;
import org.tessera.pooling.Code;
import org.tessera.search.Field;
import org.tessera.stimulus.Pyramid;

/**
 * Why a conjunction unit responds as it does: the fragments that support it, and where they matched (Figure 2).
 *
 * @param seen the trial as it lay on the retina
 * @param given the size of the stimulus before it was fitted to the retina, if it was
 * @param supports the strongest first
 */
public record Explanation(Trial seen, Size given, Recognition answer, List<Support> supports) {
    /**
     * The F1 unit that drives a pool most strongly.
     *
     * @param at the pixel that it is centred on
     * @param side the width of its fragment, in pixels
     * @param share its pool's fraction of the total support
     */
    public record Support(Stage stage, int type, Position at, int side, float strength, double share) {}

    /** Explains the network's answer. If there is no answer, the list of supports is empty. */
    public static Explanation of(Network network, Trial trial) {
        return of(network, trial, network.layers().conjunctions()::recognize);
    }

    /** Explains one label's response, whether or not it wins. */
    public static Explanation of(Network network, Trial trial, String label) {
        int unit = network.layers().conjunctions().unit(label);
        return of(
                network,
                trial,
                code -> new Recognition(label, network.layers().conjunctions().respond(code)[unit]));
    }

    private static Explanation of(Network network, Trial trial, Function<Code, Recognition> answering) {
        Trial seen = network.description().crops().isPresent()
                ? network.layers().lens().image(trial)
                : trial;
        return network.layers()
                .show(List.of(trial), frames -> {
                    Code code = network.layers().code(frames);
                    Recognition answer = answering.apply(code);
                    List<Support> supports = answer.label().isEmpty()
                            ? List.of()
                            : supports(
                                    network,
                                    frames,
                                    code,
                                    network.layers().conjunctions().unit(answer.label()));
                    return new Explanation(seen, trial.stimulus().pattern().size(), answer, supports);
                })
                .get(0);
    }

    private static List<Support> supports(Network network, List<Frame> frames, Code code, int unit) {
        Code support = network.layers().conjunctions().support(code, unit);
        double total = IntStream.range(0, support.size())
                .mapToDouble(support::activity)
                .sum();
        Map<Integer, Support> byPool = new TreeMap<>();
        network.layers().hierarchy.inputs(frames, stage -> true, input -> {
            if (support.responseOf(input.pool()) > 0 && input.strength() == code.responseOf(input.pool())) {
                byPool.putIfAbsent(input.pool(), support(network, input, support.responseOf(input.pool()) / total));
            }
        });
        return byPool.values().stream()
                .sorted(Comparator.comparingDouble(each -> -each.share))
                .toList();
    }

    private static Support support(Network network, Field.ActiveUnit input, double share) {
        Stage stage = network.layers().stages().get(input.stage());
        F1 f1 = stage.f1();
        int type = f1.typeOf(input.unit());
        int scale = network.description().scale();
        int level = f1.pyramid()
                .levelAt(stage.f2().placeOf(input.unit()) / f1.retina().width());
        return new Support(
                stage,
                type,
                new Position(input.x() * scale + scale / 2, input.y() * scale + scale / 2),
                (int) Math.round(f1.library().side(type) * scale * Pyramid.growth(level)),
                input.strength(),
                share);
    }
}
