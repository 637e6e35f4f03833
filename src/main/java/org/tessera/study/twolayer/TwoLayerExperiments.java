package org.tessera.study.twolayer;

import org.tessera.core.Settings;
import org.tessera.experiment.Experiment;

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
