package org.tessera.experiment;

import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.io.Table;
import org.tessera.network.Network;
import org.tessera.network.Reach;
import org.tessera.plot.MapFigures;
import org.tessera.stimulus.Drift;

/** How training went, as a result gives it: the {@link Reach} of a trained network, in all and over the retina. */
final class ReachReport {
    private ReachReport() {}

    static void write(Network network, Drift drift, Result result) {
        Reach.of(network, drift).ifPresent(reach -> write(reach, network.retina(), result));
}

private static void write(Reach reach, Size retina, Result result) {
Table table = Table.of("x", "y", "share");
        Region.of(retina).placesFor(new Size(1, 1)).forEach(at -> table.add(at.x(), at.y(), reach.share(at)));
        result.metric("reach", reach.share());
        result.metric("blind_positions", reach.blind().size());
        result.figure("reach", MapFigures.reach(table, reach.summary()));
    }
}
