package org.tessera.study.objects;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.commons.collections4.ListUtils;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Names;
import org.tessera.experiment.Control;
import org.tessera.measure.PixelClassifier;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.pooling.Joins;

/** The {@code test} section of an experiment on a class. Each control is taught the same crops, with the same copies. */
record CropTesting(
        @Key(or = "[apart, shuffled, plain, pixels]", means = "the controls that are run")
        List<String> controls) {
    static final String PIXELS = "pixels";

    private static final Control PLAIN = changing(
            "plain", "as many pools, each of one fragment cut at random from the class", Description::atRandom);

    private static final List<Control> TWINS = List.of(
            changing("apart", "the same fragments, each in a pool of its own", network -> network.with(Joins.APART)),
            changing(
                    "shuffled",
                    "the same fragments, dealt among the pools at random",
                    network -> network.with(Joins.SHUFFLED)),
            PLAIN);

    CropTesting {
        List<String> known = ListUtils.union(TWINS.stream().map(Control::name).toList(), List.of(PIXELS));
        controls = controls.stream()
                .map(name -> InputException.at("controls", () -> Names.oneOf(name, known)))
                .toList();
    }

    private static Control changing(String name, String means, UnaryOperator<Description> change) {
        return new Control(name, means, main -> main.with(change.apply(main.network())));
    }

    /** Teaches each control, and gives what one of two tests finds of it, by name. */
    <T> Map<String, T> run(TaughtClass main, Function<Network, T> ofNetwork, Function<PixelClassifier, T> ofPixels) {
        Map<String, T> found = new LinkedHashMap<>();
        for (String name : controls) {
            found.put(
                    name,
                    TWINS.stream()
                            .filter(control -> control.name().equals(name))
                            .findFirst()
                            .map(control -> control.equals(PLAIN)
                                    ? main.afresh(control, ofNetwork)
                                    : main.beside(control, ofNetwork))
                            .orElseGet(() -> main.onPixels(ofPixels)));
        }
        return found;
    }
}
