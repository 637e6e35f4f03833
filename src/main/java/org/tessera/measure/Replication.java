package org.tessera.measure;

import java.util.List;
import java.util.stream.Stream;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.network.Trial;
import org.tessera.stimulus.Stimulus;

/**
 * Full replication (§1.1): a detector for the whole sample at each place where it was taught, and a MAX over them. The
 * mismatch is 1 less the cosine between the probe's pixels and the best detector's.
 *
 * @param practised the places that have detectors, besides the one at which the sample is shown
 */
public record Replication(List<Position> practised) implements Account {
    public Replication {
        practised = List.copyOf(practised);
    }

    @Override
    public double[] mismatches(List<Comparison> comparisons) {
        return comparisons.stream().mapToDouble(this::mismatch).toArray();
    }

    private double mismatch(Comparison comparison) {
        Stimulus sample = comparison.sample().stimulus();
        Trial probe = comparison.probe();
        Region shown = Region.of(probe.at(), probe.stimulus().pattern().size());
        return Stream.concat(Stream.of(comparison.sample().at()), practised.stream())
                .filter(place ->
                        shown.overlaps(Region.of(place, sample.pattern().size())))
                .mapToDouble(place -> mismatch(new Trial(sample, place), probe))
                .min()
                .orElse(1);
    }

    /** The mismatch between a probe and a single whole-shape detector. */
    static double mismatch(Trial detector, Trial probe) {
        PixelTemplates template = new PixelTemplates(List.of(detector.stimulus()), detector.at());
        return 1 - template.recognize(probe).score();
    }
}
