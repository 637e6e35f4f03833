package org.tessera.bench;

import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.tessera.core.Size;
import org.tessera.fragment.Detections;
import org.tessera.fragment.Fragments;
import org.tessera.io.StimulusFiles;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.pooling.Foldiak;
import org.tessera.stimulus.Bars;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.Stimulus;

/** Tessera's side of the comparisons with {@link Peers} that have no command of their own. */
final class PeerWork {
    static final int DIGIT_RETINA = 48;

    private static final int DIGITS = 21_000;
    private static final int DIGIT_TYPES = 512;

    private PeerWork() {}

    /** Where {@link #digits} leaves the fragments of every digit, so that the peer learns from the very same. */
    static Path events(Inputs inputs) {
        return inputs.folder().resolve("events.txt");
    }

    static String digits(Inputs inputs, int frames, Call call) throws Exception {
        List<Stimulus> digits = List.copyOf(StimulusFiles.read(inputs.mnist().resolve("train-images-idx3-ubyte.gz"))
                .subList(0, DIGITS));
        Description description =
                Description.of(new Size(DIGIT_RETINA, DIGIT_RETINA), new Fragments.Patches(DIGIT_TYPES, 7, 2, 0.4));
        Network network = Network.build(description, Inputs.SEED);
        String outcome = Growth.drift(network, digits, frames, call);
        try (Writer out = Files.newBufferedWriter(events(inputs))) {
            out.write(network.fragmentTypes() + " " + digits.size());
            for (Stimulus digit : digits) {
                Detections found = network.detect(digit.pattern());
                out.write("\n" + found.count());
                for (int k = 0; k < found.count(); k++) {
                    out.write(" " + found.type(k) + " " + found.at(k).x() + " "
                            + found.at(k).y());
                }
            }
        }
        return outcome;
    }

    /** Its outcome is the share of units that have their pool's commonest orientation. */
    static String foldiak(Inputs inputs, int frames, Call call) throws Exception {
        Network network = Inputs.network("orientations.yaml");
        Drift drift = Drift.of(Bars.ofLength(8)).path(DriftPath.BROADSIDE).frames(frames);
        network.learnFragments(drift);
        call.during(() -> network.learn(drift, Foldiak.DEFAULT));
        int[][] counts = new int[network.pools()][network.fragmentTypes()];
        for (int unit = 0; unit < network.f1().units(); unit++) {
            counts[network.f2().owner(unit)][network.f1().typeOf(unit)]++;
        }
        double pure = Stream.of(counts).mapToInt(NumberUtils::max).sum();
        return Naming.percent(pure / network.f1().units()) + " pure";
    }
}
