package org.tessera.experiment.twolayer;

import org.tessera.experiment.Experiment;
import org.tessera.core.Settings;

/** The experiments of this package, as configs describe them. */
public final class TwoLayerExperiments {
    private TwoLayerExperiments() {}

    public static Experiment evansStringer(Settings settings) {
        return EvansStringer.from(settings);
    }

    public static Experiment benchmark(Settings settings) {
        return SpikingBenchmark.from(settings);
    }
}
