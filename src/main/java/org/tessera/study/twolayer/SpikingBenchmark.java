package org.tessera.study.twolayer;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import org.tessera.core.InputException;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.recording.Electrodes;
import org.tessera.spiking.Population;
import org.tessera.spiking.TwoLayers;
import org.tessera.study.twolayer.Bands.Transform;

/**
 * Times the two-layer network as it learns from one pass over its stimuli. The same simulation is repeated from a
 * fresh network and the median is reported, since the first repeats also pay for the JVM's compiler.
 *
 * @param recorded whether to run once more, untimed, for the spikes and figures
 */
record SpikingBenchmark(TwoLayerSetup model, double transformMs, int repeats, boolean recorded) implements Experiment {
    private static final int MAX_REPEATS = 1000;
    private static final int MAX_SCALE = 1000;
    private static final int TRANSFORMS_DRAWN = 2;

    private record Pass(double seconds, long excitatorySpikes, Table layers) {}

    SpikingBenchmark {
        require(repeats >= 1 && repeats <= MAX_REPEATS, "repeats must be from 1 to %,d", MAX_REPEATS);
        model.clock().steps("the whole run", model.stimuli().all().length * transformMs);
    }

    static SpikingBenchmark from(Settings settings) {
        TwoLayerSetup model = TwoLayerSetup.from(settings);
        int scale = settings.integer("scale", 1);
        require(scale >= 1 && scale <= MAX_SCALE, "scale must be from 1 to %,d", MAX_SCALE);
        return new SpikingBenchmark(
                InputException.at("at scale " + scale, () -> model.scaled(scale)),
                settings.section("training", training -> model.transformMs(training, 100)),
                settings.integer("repeats", 25),
                settings.flag("record", true));
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        List<Pass> passes = new ArrayList<>();
        progress.report("Repeats", 0, repeats);
        while (passes.size() < repeats) {
            passes.add(model.use(seed, this::timedPass));
            progress.report("Repeats", passes.size(), repeats);
        }
        double[] seconds = passes.stream().mapToDouble(Pass::seconds).toArray();
        double median = StatUtils.percentile(seconds, 50);
        int frames = model.stimuli().all().length;

        Result result = new Result(seed);
        model.report(result, frames * transformMs, passes.get(0).excitatorySpikes(), median);
        result.metric("frames", frames);
        result.spent("training", median);
        result.spent("first_simulation", seconds[0]);
        result.spent("fastest_simulation", StatUtils.min(seconds));
        result.spent("slowest_simulation", StatUtils.max(seconds));
        result.describe("The spikes of each layer in one pass of learning. The times are in summary.json.");
        result.figure(
                "stimuli", model.stimuli().sheet(model.network().excitatory().count()));
        result.table("layers", passes.get(0).layers());
        if (recorded) {
            result.table("spikes", model.use(seed, network -> recordedPass(network, result)));
        }
        return result;
    }

    private Pass timedPass(TwoLayers network) {
        long start = System.nanoTime();
        for (Transform transform : model.stimuli().all()) {
            model.stimuli().show(transform, network, transformMs);
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        Table layers = Table.of("layer", "cells", "spikes", "rate_hz");
        for (Population layer : network.circuit().populations()) {
            double rateHz = 1000.0
                    * layer.spikeCount()
                    / layer.size()
                    / network.circuit().timeMs();
            layers.add(layer.name(), layer.size(), layer.spikeCount(), rateHz);
        }
        return new Pass(seconds, network.excitatorySpikes(), layers);
    }

    private Table recordedPass(TwoLayers network, Result result) {
        Electrodes electrodes = new Electrodes(network.circuit(), layer -> 0);
        Transform[] transforms = model.stimuli().all();
        for (int k = 0; k < transforms.length; k++) {
            model.stimuli().show(transforms[k], network, transformMs);
            // Over the whole run, single spikes could not be told apart.
            if (k + 1 == Math.min(TRANSFORMS_DRAWN, transforms.length)) {
                electrodes.figures("as learning begins").forEach(result::figure);
            }
        }
        return electrodes.addTo(Electrodes.table());
    }
}
