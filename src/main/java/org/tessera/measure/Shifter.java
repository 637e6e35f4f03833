package org.tessera.measure;

import java.util.List;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.network.Trial;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;

/**
 * A normalised representation (§1.1): the input is shifted until the box round its ink is centred, and a single
 * whole-shape detector looks at it there. The mismatch is as in {@link Replication}.
 */
public record Shifter() implements Account {
    @Override
    public double[] mismatches(List<Comparison> comparisons) {
        return comparisons.stream()
                .mapToDouble(pair -> Replication.mismatch(centred(pair.sample()), centred(pair.probe())))
                .toArray();
    }

    private static Trial centred(Trial trial) {
        Pattern pattern = trial.stimulus().pattern();
        Region box = pattern instanceof Picture picture ? picture.ink(0) : Region.of(pattern.size());
        return new Trial(
                trial.stimulus(), new Position(-box.x() - (box.width() - 1) / 2, -box.y() - (box.height() - 1) / 2));
    }
}
