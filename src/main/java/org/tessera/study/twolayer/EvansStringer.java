package org.tessera.study.twolayer;

import static org.tessera.core.InputException.require;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tessera.core.Key;
import org.tessera.core.Key.Placing;
import org.tessera.core.Kind;
import org.tessera.core.Names;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Factorial;
import org.tessera.experiment.Factorial.Case;
import org.tessera.experiment.Factorial.Replicates;
import org.tessera.experiment.Result;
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

        @Key(means = "how they are shown afterwards") Probing test,

        @Key(or = "[shuffled]", means = "other orders to train in; the untrained network is always tested")
        List<Presentation> controls,

        @Key(or = "5", in = "[1, 1000]", means = "how many seeds each condition is run on, counting up from seed")
        int seeds,

        @Key(name = "record", or = "true", means = "whether to write the first seed's spikes, and draw them")
        boolean recorded)
        implements Experiment {
    static final String TRAINED = "trained";

    record Probing(
            @Key(or = "250", in = "(0, )", means = "the length of a test trial")
            double transformMs) {}

    /** One network, trained and tested. Its seconds and spikes are those of both. */
    record Tested(
            Seed seed,
            Tuning tuning,
            long excitatorySpikes,
            double trainingSeconds,
            double seconds,
            Optional<float[]> weights) {}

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
        List<Replicates<Tested>> conditions = new Factorial<>(orders, seeds).run(first, this::trainAndTest, progress);
        Result result = new Result(first);
        InvarianceReport.write(conditions, model.stimuli(), result);

        result.describe(
                "Two layers of spiking cells learned by STDP. Cells at maximum are the output cells that carry full"
                        + " information about the stimulus, over its transforms. Each row is the mean of " + seeds
                        + " seeds, with " + model.stimuli().all().length + " trials for each.");
        result.figure(
                "stimuli", model.stimuli().sheet(model.network().excitatory().count()));
        List<Tested> main = conditions.get(0).results();
        long frames = training.frames(model.stimuli());
        result.metric("frames", seeds * frames);
        result.spent(
                "training", main.stream().mapToDouble(Tested::trainingSeconds).sum());
        model.report(
                result,
                seeds
                        * (frames * model.shownMs("training", training.transformMs())
                                + model.stimuli().all().length * test.transformMs),
                main.stream().mapToLong(Tested::excitatorySpikes).sum(),
                main.stream().mapToDouble(Tested::seconds).sum());
        Portrait portrait =
                new Portrait(model.stimuli(), test.transformMs, main.get(0).tuning());
        main.get(0)
                .weights()
                .ifPresent(learned ->
                        result.table("spikes", model.use(first, network -> portrait.take(network, learned, result))));
        return result;
    }

    private Tested trainAndTest(Case<StdpTraining> job) {
        Bands stimuli = model.stimuli();
        return model.use(job.seed(), network -> {
            long start = System.nanoTime();
            long spikes = job.condition().apply(network, stimuli, job.seed().derive("order"));
            double trainingSeconds = (System.nanoTime() - start) / 1e9;
            double[][][] counts = new double[network.output().size()][stimuli.count()][stimuli.transforms()];
            spikes += test(network, counts);
            double seconds = (System.nanoTime() - start) / 1e9;
            Optional<float[]> weights = recorded && job.first() && job.name().equals(TRAINED)
                    ? Optional.of(network.feedForward().weights().toArray())
                    : Optional.empty();
            return new Tested(job.seed(), new Tuning(stimuli, counts), spikes, trainingSeconds, seconds, weights);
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
}
