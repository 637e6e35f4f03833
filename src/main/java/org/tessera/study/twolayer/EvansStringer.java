package org.tessera.study.twolayer;

import static org.tessera.core.InputException.require;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.ArraySorter;
import org.tessera.core.Key;
import org.tessera.core.Key.Placing;
import org.tessera.core.Kind;
import org.tessera.core.Names;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Factorial;
import org.tessera.experiment.Factorial.Case;
import org.tessera.experiment.Replicates;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.plot.Chart;
import org.tessera.spiking.SpikeRecorder;
import org.tessera.study.twolayer.Bands.Transform;

/**
 * Evans and Stringer's (2012) experiment: STDP makes output cells answer every transform of one stimulus and none of
 * another. Each condition starts from the same weights, on the same run of seeds.
 */
@Kind(name = "evans-stringer", means = "two layers of spiking cells learn invariance by STDP")
public record EvansStringer(
        @Key(placing = Placing.INLINE, means = "the network and its stimuli")
        TwoLayerSetup model,

        @Key(means = "how the stimuli are shown while STDP is on")
        StdpTraining training,

        @Key(means = "how they are shown in the test, with STDP off")
        Probing test,

        @Key(or = "[shuffled]", means = "other orders to train in; the untrained network is always tested")
        List<Presentation> controls,

        @Key(or = "5", in = "[1, 1000]", means = "how many seeds each condition is run on, counting up from seed")
        int seeds,

        @Key(
                name = "record",
                or = "true",
                means = "whether to write the first seed's spikes, and draw its rasters and voltages")
        boolean recorded)
        implements Experiment {
    private static final String TRAINED = "trained";
    private static final double ANY = Double.POSITIVE_INFINITY;

    record Probing(
            @Key(or = "250", in = "(0, )", means = "the length of a test trial")
            double transformMs) {}

    public EvansStringer {
        Bands stimuli = model.stimuli();
        require(
                stimuli.count() >= 2 && stimuli.transforms() >= 2,
                "stimuli: invariance needs a count of at least 2, with at least 2 transforms");
        model.clock()
                .steps(
                        "the whole of training",
                        training.frames(stimuli) * model.shownMs("training", training.transformMs()));
        test = new Probing(model.shownMs("test", test.transformMs));
        model.clock().steps("the whole test", stimuli.all().length * test.transformMs);
    }

    @Override
    public Result run(Seed first, Progress progress) {
        Map<String, StdpTraining> orders = new LinkedHashMap<>();
        orders.put(TRAINED, training);
        orders.put("untrained", training.none());
        controls.forEach(order -> orders.put(Names.of(order), training.in(order)));
        List<Replicates> conditions = new Factorial<>(orders, seeds).run(first, this::trainAndTest, progress);

        Result result = new Result(first);
        result.describe(
                "Two layers of spiking cells learned by STDP. Cells at maximum are the output cells that carry full"
                        + " information about the stimulus, over its transforms. Each row is the mean of " + seeds
                        + " seeds, with " + model.stimuli().all().length + " trials for each.");
        Table summary = result.tableOf(
                "conditions",
                "condition",
                "cells_at_maximum",
                "low",
                "high",
                "exclusive_cells",
                "multiple_cell_bits",
                "accuracy");
        double mostBits = conditions.get(0).values("maximum_bits")[0];
        conditions.forEach(condition -> summary.add(
                condition.name(),
                condition.record("cells_at_maximum", ANY, result),
                condition.record("exclusive_cells", ANY, result).value(),
                condition.record("multiple_cell_bits", mostBits, result).value(),
                condition.record("accuracy", 1, result).value()));
        result.figure("information", information(conditions, mostBits));
        result.figure(
                "stimuli", model.stimuli().sheet(model.network().excitatory().count()));
        conditions.forEach(condition -> condition.addTo(result));
        return result;
    }

    private Result trainAndTest(Case<StdpTraining> job) {
        Bands stimuli = model.stimuli();
        return model.use(job.seed(), network -> {
            Result run = new Result(job.seed());
            long start = System.nanoTime();
            long spikes = run.timed(
                    "training",
                    () -> job.condition().apply(network, stimuli, job.seed().derive("order")));
            double[][][] counts = new double[network.output().size()][stimuli.count()][stimuli.transforms()];
            spikes += test(network, counts);
            long frames = job.condition().frames(stimuli);
            double shownMs = frames * model.shownMs("training", training.transformMs())
                    + stimuli.all().length * test.transformMs;
            model.report(run, shownMs, spikes, (System.nanoTime() - start) / 1e9);
            run.metric("frames", frames);
            Tuning tuning = new Tuning(stimuli, counts);
            tuning.report(job.name(), job.seed().value(), run);
            if (recorded && job.first() && job.name().equals(TRAINED)) {
                Portrait portrait = new Portrait(stimuli, test.transformMs, tuning);
                run.table("spikes", model.use(job.seed(), untrained -> portrait.take(untrained, network, run)));
            }
            return run;
        });
    }

    /** Fills in each output cell's count for each transform, and returns the spikes of all excitatory cells. */
    private long test(TwoLayers network, double[][][] counts) {
        SpikeRecorder output = network.circuit().recordSpikes(network.output());
        long spikes = 0;
        for (Transform shown : model.stimuli().all()) {
            model.stimuli().probe(shown, network, test.transformMs);
            int[] fired = output.countsByCell();
            for (int cell = 0; cell < fired.length; cell++) {
                counts[cell][shown.stimulus()][shown.index()] += fired[cell];
            }
            spikes += network.excitatorySpikes();
        }
        return spikes;
    }

    /** The information of each seed's best cell, its second best, and so on. */
    private static Chart information(List<Replicates> conditions, double mostBits) {
        Table curves = Table.of("condition", "rank", "bits", "low", "high");
        for (Replicates condition : conditions) {
            List<double[]> ascending = condition.runs().stream()
                    .map(run -> ArraySorter.sort(
                            Objects.requireNonNull(run.tables().get("cells")).numbers("bits")))
                    .toList();
            int cells = ascending.get(0).length;
            for (int rank = 1; rank <= cells; rank++) {
                int place = cells - rank;
                Estimate bits = Estimate.mean(ascending.stream()
                                .mapToDouble(seed -> seed[place])
                                .toArray())
                        .within(0, mostBits);
                curves.add(condition.name(), rank, bits.value(), bits.low(), bits.high());
            }
        }
        return Chart.lines("Single-cell information about the stimulus", curves)
                .x("rank", "output cell, by rank")
                .y("bits", "information (bits)")
                .yRange(0, mostBits)
                .curves("condition")
                .captioned("A cell at the top of the axis tells which stimulus is shown, whatever its transform."
                        + " The measure is the published one, with no correction for the small sample, so"
                        + " compare it with the controls. Intervals are over seeds.");
    }
}
