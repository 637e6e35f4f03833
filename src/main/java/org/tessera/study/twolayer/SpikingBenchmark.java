package org.tessera.study.twolayer;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Key.Placing;
import org.tessera.core.Kind;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.recording.Electrodes;
import org.tessera.spiking.Population;
import org.tessera.study.twolayer.Bands.Transform;

/** Times the two-layer network as it learns from one pass over its stimuli. Building the network is not timed. */
@Kind(name = "spiking-benchmark", means = "measures how long two layers of spiking cells take to simulate")
public record SpikingBenchmark(
        @Key(placing = Placing.INLINE, means = "the network and its stimuli")
        TwoLayerSetup unscaled,

        @Key(or = "1", in = "[1, 1000]", means = "multiplies the number of cells, and divides each weight, by this")
        int scale,

        @Key(means = "how the stimuli are shown") OnePass training,

        @Key(
                or = "1",
                in = "[1, 1000]",
                means = "how many runs to take the median time of; only the first pays for Java's compiler")
        int repeats,

        @Key(name = "record", or = "true", means = "whether to run once more, untimed, for the spikes and figures")
        boolean recorded)
        implements Experiment {
    private static final int TRANSFORMS_DRAWN = 2;

    record OnePass(
            @Key(or = "100", in = "(0, )", means = "how long each transform is shown")
            double transformMs) {}

    private record TimedPass(double seconds, double cpuSeconds, long excitatorySpikes, Table layers) {}

    public SpikingBenchmark {
        TwoLayerSetup model = InputException.at("at scale " + scale, () -> unscaled.scaled(scale));
        training = new OnePass(model.shownMs("training", training.transformMs));
        model.clock().steps("the whole run", model.stimuli().all().length * training.transformMs);
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        TwoLayerSetup model = unscaled.scaled(scale);
        List<TimedPass> passes = new ArrayList<>();
        progress.report("Repeats", 0, repeats);
        while (passes.size() < repeats) {
            passes.add(model.use(seed, network -> timedPass(network, model.stimuli())));
            progress.report("Repeats", passes.size(), repeats);
        }
        double median = median(passes, TimedPass::seconds);
        int frames = model.stimuli().all().length;

        Result result = new Result(seed);
        model.report(result, frames * training.transformMs, passes.get(0).excitatorySpikes(), median);
        result.metric("frames", frames);
        result.spent("training", median);
        result.spent("simulation_cpu", median(passes, TimedPass::cpuSeconds));
        result.describe("The spikes of each layer in one pass of learning. The times are in summary.json.");
        result.figure(
                "stimuli", model.stimuli().sheet(model.network().excitatory().count()));
        result.table("layers", passes.get(0).layers());
        if (recorded) {
            result.table("spikes", model.use(seed, network -> recordedPass(network, model.stimuli(), result)));
        }
        return result;
    }

    private static double median(List<TimedPass> passes, ToDoubleFunction<TimedPass> time) {
        return StatUtils.percentile(passes.stream().mapToDouble(time).toArray(), 50);
    }

    private TimedPass timedPass(TwoLayers network, Bands stimuli) {
        // The whole process's CPU time, so that it includes the threads of Java's compiler.
        OperatingSystemMXBean process = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        long cpuStart = process.getProcessCpuTime();
        long start = System.nanoTime();
        for (Transform transform : stimuli.all()) {
            stimuli.show(transform, network, training.transformMs);
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        double cpuSeconds = (process.getProcessCpuTime() - cpuStart) / 1e9;
        Table layers = Table.of("layer", "cells", "spikes", "rate_hz");
        for (Population layer : network.circuit().populations()) {
            double rateHz = 1000.0
                    * layer.spikeCount()
                    / layer.size()
                    / network.circuit().timeMs();
            layers.add(layer.name(), layer.size(), layer.spikeCount(), rateHz);
        }
        return new TimedPass(seconds, cpuSeconds, network.excitatorySpikes(), layers);
    }

    private Table recordedPass(TwoLayers network, Bands stimuli, Result result) {
        Electrodes electrodes = new Electrodes(network.circuit(), layer -> 0);
        Transform[] transforms = stimuli.all();
        for (int k = 0; k < transforms.length; k++) {
            stimuli.show(transforms[k], network, training.transformMs);
            // Over the whole run, single spikes could not be told apart.
            if (k + 1 == Math.min(TRANSFORMS_DRAWN, transforms.length)) {
                electrodes.figures("as learning begins").forEach(result::figure);
            }
        }
        return electrodes.addTo(Electrodes.table());
    }
}
