package org.tessera.study.twolayer;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tessera.core.Cores;
import org.tessera.core.Names;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Result;
import org.tessera.spiking.SpikeRecorder;
import org.tessera.spiking.TwoLayers;
import org.tessera.study.twolayer.Bands.Transform;

/**
 * Evans and Stringer's (2012) experiment: STDP makes output cells answer every transform of one stimulus and none of
 * another. Each condition starts from the same weights, on the same run of seeds.
 *
 * @param controls other orders to train in, beside the untrained network
 * @param recorded whether to keep the first seed's test spikes, and draw them
 */
record EvansStringer(
        TwoLayerSetup model,
        StdpTraining training,
        double testMs,
        List<Presentation> controls,
        int seeds,
        boolean recorded)
        implements Experiment {
    static final String TRAINED = "trained";
    static final String UNTRAINED = "untrained";

    private static final int MAX_SEEDS = 1000;

    /** One network, trained and tested. Its seconds and spikes are those of both. */
    record Run(
            String condition,
            Seed seed,
            Tuning tuning,
            long excitatorySpikes,
            double trainingSeconds,
            double seconds) {}

    private record Job(String condition, StdpTraining training, Seed seed, boolean kept) {}

    private record Finished(Run run, Optional<float[]> weights) {}

    EvansStringer {
        require(seeds >= 1 && seeds <= MAX_SEEDS, "seeds must be from 1 to %,d", MAX_SEEDS);
        require(
                model.stimuli().count() >= 2 && model.stimuli().transforms() >= 2,
                "stimuli: invariance needs a count of at least 2, with at least 2 transforms");
        model.clock().steps("the whole test", model.stimuli().all().length * testMs);
    }

    static EvansStringer from(Settings settings) {
        TwoLayerSetup model = TwoLayerSetup.from(settings);
        return new EvansStringer(
                model,
                settings.section("training", training -> StdpTraining.from(training, model)),
                settings.section("test", test -> model.transformMs(test, 250)),
                settings.get(
                        "controls",
                        List.of("shuffled"),
                        list -> Settings.asList(
                                list, name -> Names.constant(Settings.asText(name), Presentation.class))),
                settings.integer("seeds", 5),
                settings.flag("record", true));
    }

    @Override
    public Result run(Seed first, Progress progress) {
        List<Finished> finished = Cores.map(jobs(first), this::run, "Networks", progress);
        List<Run> runs = finished.stream().map(Finished::run).toList();
        Result result = new Result(first);
        InvarianceReport.write(runs, model.stimuli(), result);

        result.describe(
                "Two layers of spiking cells learned by STDP. Cells at maximum are the output cells that carry full"
                        + " information about the stimulus, over its transforms. Each row is the mean of " + seeds
                        + " seeds, with " + model.stimuli().all().length + " trials for each.");
        result.figure(
                "stimuli", model.stimuli().sheet(model.network().excitatory().count()));
        List<Run> main = runs.subList(0, seeds);
        long frames = training.frames(model.stimuli());
        result.metric("frames", seeds * frames);
        result.spent("training", main.stream().mapToDouble(Run::trainingSeconds).sum());
        model.report(
                result,
                seeds * (frames * training.transformMs() + model.stimuli().all().length * testMs),
                main.stream().mapToLong(Run::excitatorySpikes).sum(),
                main.stream().mapToDouble(Run::seconds).sum());
        Portrait portrait = new Portrait(model.stimuli(), testMs, runs.get(0).tuning());
        finished.get(0)
                .weights()
                .ifPresent(learned ->
                        result.table("spikes", model.use(first, network -> portrait.take(network, learned, result))));
        return result;
    }

    private List<Job> jobs(Seed first) {
        Map<String, StdpTraining> conditions = new LinkedHashMap<>();
        conditions.put(TRAINED, training);
        conditions.put(UNTRAINED, training.none());
        controls.forEach(order -> conditions.put(Names.of(order), training.in(order)));
        List<Job> jobs = new ArrayList<>();
        conditions.forEach((name, own) -> {
            for (int k = 0; k < seeds; k++) {
                jobs.add(new Job(name, own, Seed.of(first.value() + k), recorded && jobs.isEmpty()));
            }
        });
        return jobs;
    }

    private Finished run(Job job) {
        Bands stimuli = model.stimuli();
        return model.use(job.seed(), network -> {
            long start = System.nanoTime();
            long spikes = job.training().apply(network, stimuli, job.seed().derive("order"));
            double trainingSeconds = (System.nanoTime() - start) / 1e9;
            double[][][] counts = new double[network.output().size()][stimuli.count()][stimuli.transforms()];
            spikes += test(network, counts);
            double seconds = (System.nanoTime() - start) / 1e9;
            return new Finished(
                    new Run(job.condition(), job.seed(), new Tuning(stimuli, counts), spikes, trainingSeconds, seconds),
                    job.kept() ? Optional.of(network.feedForward().weights().toArray()) : Optional.empty());
        });
    }

    /** Fills in each output cell's count for each transform, and returns the spikes of all excitatory cells. */
    private long test(TwoLayers network, double[][][] counts) {
        SpikeRecorder output = network.circuit().recordSpikes(network.output());
        long spikes = 0;
        for (Transform shown : model.stimuli().all()) {
            model.stimuli().probe(shown, network, testMs);
            int[] fired = output.countsByCell();
            for (int cell = 0; cell < fired.length; cell++) {
                counts[cell][shown.stimulus()][shown.index()] += fired[cell];
            }
            spikes += network.excitatorySpikes();
        }
        return spikes;
    }
}
