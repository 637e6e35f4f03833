package org.tessera.study.twolayer;

import java.util.Arrays;
import java.util.Comparator;
import org.tessera.core.Seed;
import org.tessera.study.twolayer.Bands.Transform;

/** The order in which an epoch shows the transforms, each once. The network gets no labels, only this order. */
enum Presentation {
    /** A stimulus at a time, shifting step by step: neighbours in time are neighbours in space. */
    SEQUENTIAL,
    /** A stimulus at a time, jumping about: only time links its transforms. */
    JUMPING,
    /** The stimuli by turns, each shifting step by step: only overlap links their transforms. */
    INTERLEAVED,
    /** Any transform of any stimulus next. */
    SHUFFLED;

    Transform[] epoch(Bands stimuli, Seed seed) {
        Transform[] all = stimuli.all();
        Comparator<Transform> byStimulus = Comparator.comparingInt(Transform::stimulus);
        Comparator<Transform> byIndex = Comparator.comparingInt(Transform::index);
        // The sort is stable, so whatever it leaves tied stays in random order.
        Comparator<Transform> order = switch (this) {
            case SEQUENTIAL -> byStimulus.thenComparing(byIndex);
            case JUMPING -> byStimulus;
            case INTERLEAVED -> byIndex.thenComparing(byStimulus);
            case SHUFFLED -> Comparator.comparingInt(unused -> 0);
        };
        return Arrays.stream(seed.permutation(all.length))
                .mapToObj(k -> all[k])
                .sorted(order)
                .toArray(Transform[]::new);
    }
}
