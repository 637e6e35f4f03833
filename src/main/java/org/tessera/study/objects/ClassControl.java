package org.tessera.study.objects;

import java.util.List;
import java.util.function.Function;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.experiment.SharedKeys;
import org.tessera.measure.PixelClassifier;
import org.tessera.network.ClassFinder;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.pooling.Joins;
import org.tessera.stimulus.Stimulus;

/** What a network of informative fragments is set beside. Each is taught the same crops, with the same copies. */
enum ClassControl {
    /** The same fragments, each in a pool of its own. */
    APART,
    /** The same fragments, dealt among the pools at random. */
    SHUFFLED,
    /** As many pools, each of one fragment cut at random from the class. */
    PLAIN,
    PIXELS;

    static List<ClassControl> from(Settings test) {
        return SharedKeys.controls(test, ClassControl.class);
    }

    /** The crops with the copies that a network was taught. */
    static List<Stimulus> lessons(Network main, List<Stimulus> crops) {
        Seed seed = main.history().seed().derive("teaching");
        return main.description().crops().orElseThrow().lessons(crops, List.of(), main.retina(), seed);
    }

    /** Teaches this control, and gives what one of two tests finds of it. */
    <T> T run(
            Network main, List<Stimulus> crops, Function<Network, T> ofNetwork, Function<PixelClassifier, T> ofPixels) {
        Description description = main.description();
        Seed seed = main.history().seed();
        if (this == PIXELS) {

            try (PixelClassifier pixels =
                    new PixelClassifier(lessons(main, crops), main.retina(), description.readout(), seed)) {
                return ofPixels.apply(pixels);
            }
        }
        try (Network control = this == PLAIN
                ? Network.build(description.atRandom(), seed)
                : main.twin(description.with(this == APART ? Joins.APART : Joins.SHUFFLED))) {
            if (this == PLAIN) {
                List<String> classes = ClassFinder.classesOf(main);
                WiredNetwork.watching(
                        control,
                        crops.stream()
                                .filter(crop -> classes.contains(crop.label()))
                                .toList());
            }
            control.teach(crops, WiredNetwork.CORNER);
            return ofNetwork.apply(control);
        }
    }
}
