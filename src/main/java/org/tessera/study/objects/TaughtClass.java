package org.tessera.study.objects;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tessera.conjunction.Readout;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.experiment.Control;
import org.tessera.experiment.Protocol;
import org.tessera.experiment.Result;
import org.tessera.experiment.Training;
import org.tessera.measure.PixelClassifier;
import org.tessera.network.ClassFinder;
import org.tessera.network.Crops;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.stimulus.Stimulus;

/**
 * A network that has been trained by a protocol, and taught a class by crops.
 *
 * @param lessons the crops with their copies, as the network is taught them
 * @param label the class that it is tested for
 */
record TaughtClass(
        Network network,
        Training training,
        Protocol protocol,
        List<Stimulus> crops,
        List<Stimulus> lessons,
        String label) {
    /** Refuses a network that is not taught by crops. */
    static void requireCrops(Description network) {
        require(network.crops().isPresent(), "network: this experiment needs a 'crops' section");
    }

    /** Trains a new network, and teaches it. With no label given, the crops must show just one class. */
    static TaughtClass of(
            Network network,
            Training training,
            List<Stimulus> crops,
            Optional<String> label,
            Result result,
            Progress progress) {
        Seed seed = network.history().seed();
        Description description = network.description();
        List<Stimulus> lessons =
                description.crops().orElseThrow().lessons(crops, List.of(), network.retina(), seed.derive("teaching"));
        Protocol protocol =
                new Protocol(description, Crops.studied(lessons), training.drift(crops, seed), training.rule());
        protocol.train(network, result, progress);
        network.reportTo(progress);
        result.timed("teaching", () -> network.teach(crops, Position.ORIGIN));
        List<String> classes = ClassFinder.classesOf(network);
        require(
                label.isPresent() || classes.size() == 1,
                "stimuli.label must say which of the %d classes is tested for",
                classes.size());
        return new TaughtClass(network, training, protocol, crops, lessons, label.orElseGet(() -> classes.get(0)));
    }

    /** Tests a control that has this network's fragments and is taught the same crops. */
    <T> T beside(Control control, Function<Network, T> test) {
        try (Network twin = control.beside(network, protocol).variantOf(network)) {
            twin.teach(crops, Position.ORIGIN);
            return test.apply(twin);
        }
    }

    /** The same for a control that cuts its own fragments, from the crops of the classes alone. */
    <T> T afresh(Control control, Function<Network, T> test) {
        Seed seed = network.history().seed();
        List<String> classes = ClassFinder.classesOf(network);
        List<Stimulus> members =
                crops.stream().filter(crop -> classes.contains(crop.label())).toList();
        Protocol changed = control.beside(network, protocol.with(training.drift(members, seed)));
        try (Network fresh = Network.build(changed.network(), seed)) {
            fresh.learn(changed.drift(), changed.rule());
            fresh.teach(crops, Position.ORIGIN);
            return test.apply(fresh);
        }
    }

    /** The same for the control that reads pixels. */
    <T> T onPixels(Function<PixelClassifier, T> test) {
        Readout readout = network.description().readout();
        Seed seed = network.history().seed();
        try (PixelClassifier pixels = new PixelClassifier(lessons, network.retina(), readout, seed)) {
            return test.apply(pixels);
        }
    }
}
