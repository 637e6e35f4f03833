package org.tessera.experiment;

import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.io.Table;
import org.tessera.network.Network;
import org.tessera.network.Rounds;
import org.tessera.plot.Chart;
import org.tessera.pooling.Rule;
import org.tessera.recording.FieldGrowth;
import org.tessera.recording.PoolAnimation;
import org.tessera.recording.PoolGrowth;
import org.tessera.stimulus.Drift;

/** Trains the main network, pausing to measure its learning curve and to take snapshots of its growing pools. */
final class WatchedTraining {
    private final Network network;
    private final Drift drift;
    private final Rule rule;
    private final Testing testing;
    private final TransferTask test;
    private final LearningCurve curve;
    private final PoolGrowth growth;
    private final FieldGrowth field;
    private final Optional<PoolAnimation> animation;
    private long watchingNanos;

    WatchedTraining(Network network, Protocol protocol, Testing testing, TransferTask test) {
        this.network = network;
        drift = protocol.drift();
        rule = protocol.rule();
        this.testing = testing;
        this.test = test;
        curve = new LearningCurve(network, test);
        growth = new PoolGrowth(network);
        field = new FieldGrowth(network, test.stimuli().tested().get(0));
        animation = drift.path().isRecorded() && !network.description().isWired()
                ? Optional.of(new PoolAnimation(network, drift.patterns()))
                : Optional.empty();
    }

    /** Trains and tests the network, which is left taught. */
    Condition run(Result result, Progress progress) {
        long started = System.nanoTime();
        Rounds.run(network, drift, rule, frames -> show(frames, progress));
        result.spent("training", (System.nanoTime() - started - watchingNanos) / 1e9);
        snap(network.history().asked());
        return curve.end(Condition.ofMain(network, List.of(test)));
    }

    /** Adds the figures of the pools' growth. The network must have been taught. */
    void report(Result result) {
        FieldFigure.report(network, field, test, result);
        Table snapshots = growth.table();
        result.table("growth", snapshots);
        Position fovea = drift.swept(network.retina()).centre();
        result.figure("pool-growth", Chart.named("growth", Map.of("fovea", Chart.place(fovea)), snapshots));
        animation.ifPresent(pools -> result.animation("pools-growing", pools.frames()));
    }

    private void snap(long frames) {
        growth.snap(frames);
        field.snap(frames);
        animation.ifPresent(pools -> pools.snap(frames));
    }

    private void show(long frames, Progress progress) {
        long from = network.history().asked();
        long to = from + frames;
        List<Long> points = points(from, to);
        NavigableSet<Long> stops = PoolGrowth.stops(to);
        stops.addAll(points);
        for (long stop : stops.tailSet(from, frames == 0)) {
            long before = network.history().asked();
            watchingNanos -= System.nanoTime();
            if (points.contains(before)) {
                curve.measure();
            }
            snap(before);
            watchingNanos += System.nanoTime();
            network.reportTo((task, shown, part) -> progress.report(task, before + shown, to));
            network.learn(drift.frames(stop - before), rule);
            network.reportTo(Progress.SILENT);
        }
    }

    /** When to measure the learning curve. Drift with no set length is measured at the start of each round. */
    private List<Long> points(long from, long to) {
        if (drift.length().isPresent()) {
            return testing.curve(to);
        }
        return testing.curvePoints() > 1 ? List.of(from) : List.of();
    }
}
