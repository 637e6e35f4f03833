package org.tessera.study.objects;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Names;
import org.tessera.experiment.Control;
import org.tessera.measure.PixelClassifier;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.pooling.Joins;

/** The {@code test} section of an experiment on a class. Each control is taught the same crops and copies. */
record CropTesting(
        @Key(
                or = "[apart, shuffled, plain, pixels]",
                means = "the controls that are run: each fragment in its own pool (`apart`), fragments pooled at random"
                        + " (`shuffled`), fragments cut at random (`plain`), and a classifier of raw `pixels`")
        List<String> controls) {
    static final String PIXELS = "pixels";

    private static final Control APART =
            Control.ofNetwork("apart", "the same fragments, each in a pool of its own", main -> main.with(Joins.APART));
    private static final Control PLAIN = Control.ofNetwork(
            "plain", "as many pools, each of one fragment cut at random from the class", Description::atRandom);

    CropTesting {
        List<String> known = List.of(APART.name(), Control.DEALT.name(), PLAIN.name(), PIXELS);
        controls = controls.stream()
                .map(name -> InputException.at("controls", () -> Names.oneOf(name, known)))
                .toList();
    }

    /**
     * Teaches and tests each control. The test is given in two forms: for a network, and for a classifier of pixels.
     */
    <T> Map<String, T> run(TaughtClass main, Function<Network, T> ofNetwork, Function<PixelClassifier, T> ofPixels) {
        Map<String, T> found = new LinkedHashMap<>();
        for (String name : controls) {
            found.put(
                    name,
                    switch (name) {
                        case PIXELS -> main.onPixels(ofPixels);
                        case "plain" -> main.afresh(PLAIN, ofNetwork);
                        default -> main.beside(name.equals(APART.name()) ? APART : Control.DEALT, ofNetwork);
                    });
        }
        return found;
    }
}
