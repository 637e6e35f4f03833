package org.tessera.bench;

import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.tessera.network.Network;
import org.tessera.pooling.Foldiak;
import org.tessera.stimulus.Bars;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftPath;

/** Tessera's side of the comparisons with {@link Peers} that have no command of their own. */
final class PeerWork {
    private PeerWork() {}

    /** Its outcome is the share of units that have their pool's commonest orientation. */
    static String foldiak(Inputs inputs, int frames, Call call) throws Exception {
        Network network = Inputs.network("orientations.yaml");
        Drift drift = Drift.of(Bars.ofLength(8)).path(DriftPath.BROADSIDE).frames(frames);
        network.layers().learnFragments(drift);
        call.during(() -> network.learn(drift, Foldiak.DEFAULT));
        int[][] counts = new int[network.layers().pools()][network.layers().fragmentTypes()];
        for (int unit = 0; unit < network.layers().f1().units(); unit++) {
            counts[network.layers().f2().owner(unit)][network.layers().f1().typeOf(unit)]++;
        }
        double pure = Stream.of(counts).mapToInt(NumberUtils::max).sum();
        return Naming.percent(pure / network.layers().f1().units()) + " pure";
    }
}
