package org.tessera.study.objects;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.experiment.Control;
import org.tessera.experiment.Protocol;
import org.tessera.experiment.Result;
import org.tessera.experiment.Training;
import org.tessera.measure.PixelClassifier;
import org.tessera.network.ClassFinder;
import org.tessera.network.Network;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Stimulus;

/**
 * A main network that has been trained by a protocol, and taught a class by crops.
 *
 * @param label the class that it is tested for
 */
record TaughtClass(Network network, Protocol protocol, List<Stimulus> crops, String label) {
    /** Trains a new network, and teaches it. With no label given, the crops must show just one class. */
    static TaughtClass of(Network network, Training training, List<Stimulus> crops, Optional<String> label, Result result, Progress progress) {
        Protocol protocol = new Protocol(network.description(), List.of(), training.drift(crops, network.history().seed()), training.rule());
        network.reportTo(progress);
        result.timed("training", () -> network.teach(crops, Showing.CORNER));
        List<String> classes = ClassFinder.classesOf(network);
        require(label.isPresent() || classes.size() == 1, "stimuli.label must say which of the %d classes is tested for", classes.size());
        return new TaughtClass(network, protocol, crops, label.orElseGet(() -> classes.get(0)));
    }

    /** The crops with the copies that the network was taught. */
    List<Stimulus> lessons() {
        Seed seed = network.history().seed().derive("teaching");
        return network.description().crops().orElseThrow().lessons(crops, List.of(), network.retina(), seed);
    }

    /**
     * What a test finds of a control that is taught the same.
     *
     * @param ownFragments whether it cuts its own from the crops of the classes, and does not share the main network's
     */
    <T> T beside(Control control, boolean ownFragments, Function<Network, T> test) {
        Protocol changed = control.beside(network, protocol);
        try (Network twin = ownFragments ? Network.build(changed.network(), network.history().seed()) : changed.twinOf(network)) {
            if (ownFragments) {
                List<String> classes = ClassFinder.classesOf(network);
                changed.with(Drift.of(crops.stream().filter(crop -> classes.contains(crop.label())).toList())).train(twin);
            }
            twin.teach(crops, Showing.CORNER);
            return test.apply(twin);
        }
    }

    /** What a test finds of a readout of the pixels that is taught the same. */
    <T> T onPixels(Function<PixelClassifier, T> test) {
        try (PixelClassifier pixels = new PixelClassifier(lessons(), network.retina(), network.description().readout(), network.history().seed())) {
            return test.apply(pixels);
        }
    }
}
