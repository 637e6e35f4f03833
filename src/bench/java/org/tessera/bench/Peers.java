package org.tessera.bench;

import static org.tessera.bench.Cost.brief;
import static org.tessera.bench.Meter.tessera;
import static org.tessera.bench.Section.tenfold;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.tessera.bench.Section.Row;
import org.tessera.core.Settings;
import org.tessera.io.Trees;
import org.tessera.report.ResultFolder;

/** Tessera beside other programs that do the same work, and beside its targets. */
final class Peers {
    static final Map<String, Call.Work> WORKS = Map.of("foldiak", PeerWork::foldiak);

    private static final double MNIST_ACCURACY = 0.98;
    private static final int CELLS = 1000;
    private static final int SPIKING_REPEATS = 9;
    private static final double LONGEST_START = 0.5;

    private final Meter meter;
    private final Inputs inputs;
    private final Optional<Path> python;

    private final Optional<Path> cnn;

    /** It takes minutes, so two rows share one run. */
    private Optional<Cost> cnnCost = Optional.empty();

    Peers(Meter meter, Inputs inputs, Optional<Path> python, Optional<Path> cnn) {
        this.meter = meter;
        this.inputs = inputs;
        this.python = python;

        this.cnn = cnn;
    }

    Section section() {
        List<Integer> once = List.of(1);
        return new Section(
                "Beside the peers",
                List.of("tessera", "peer", "result", "target", "met", "MB", "peer's MB", "outcome; the peer's"),
                List.of(
                        new Row("mnist-wired", "digits", List.of(70_000), n -> mnist("wired", 2)),
                        new Row("mnist-learned", "digits", List.of(70_000), n -> mnist("contiguity", 1)),
                        new Row("foldiak", "frames", tenfold(1_000_000), this::foldiak),
                        new Row("spiking", "cells", List.of(CELLS, 3 * CELLS), this::spiking),
                        new Row("help", "command", once, n -> start(tessera("--help"), 0)),
                        new Row("config-error", "command", once, n -> configError()),
                        new Row("cold-start", "shape", once, this::coldStart)));
    }

    private List<String> foldiak(int frames) throws Exception {
        Cost theirs = python(Inputs.shipped("src/bench/foldiak.py"), frames, Inputs.SEED.value());
        Cost ours = meter.call("foldiak", frames);
        return rates(frames, ours, theirs, theirs.number("seconds ([0-9.]+)"), 10, theirs.number("purity ([0-9.]+)"));
    }

    private static List<String> rates(
            int frames, Cost ours, Cost theirs, double theirSeconds, int target, double share) {
        return ListUtils.union(
                List.of(
                        brief(frames / ours.seconds() / 1e6) + " M frames/s",
                        brief(frames / theirSeconds / 1e6) + " M frames/s"),
                verdict(
                        theirSeconds / ours.seconds(),
                        target,
                        true,
                        ours,
                        theirs,
                        ours.printed() + "; " + Naming.percent(share)));
    }

    private List<String> mnist(String rule, int target) throws Exception {
        Path digits = inputs.mnist();
        if (cnnCost.isEmpty()) {
            cnnCost = Optional.of(python(given(cnn, "--cnn"), digits));
        }
        Cost theirs = cnnCost.orElseThrow();
        Path out = inputs.fresh("");
        Cost ours = meter.run(tessera(
                "run {} --data {} --seed {} --set training.rule={} --out {}",
                Inputs.shipped("configs/digits-quick.yaml"),
                digits.getParent(),
                Inputs.SEED.value(),
                rule,
                out));
        double accuracy = summary(out, "metrics", "accuracy");
        double theirSeconds = theirs.number("([0-9.]+) CPU s");
        String outcome = Naming.percent(accuracy) + " anywhere; " + Naming.percent(theirs.number("anywhere ([0-9.]+)"));
        return ListUtils.union(
                List.of(brief(ours.cpuSeconds()) + " CPU s", brief(theirSeconds) + " CPU s"),
                verdict(theirSeconds / ours.cpuSeconds(), target, accuracy >= MNIST_ACCURACY, ours, theirs, outcome));
    }

    private List<String> spiking(int cells) throws Exception {
        Cost theirs = python(Inputs.shipped("src/bench/brian2_benchmark.py"), cells / CELLS, SPIKING_REPEATS);
        Path out = inputs.fresh("");
        Cost ours = meter.run(tessera(
                "run {} --seed {} --set scale={} --set repeats={} --set record=false --out {}",
                Inputs.shipped("configs/spiking-benchmark.yaml"),
                Inputs.SEED.value(),
                cells / CELLS,
                SPIKING_REPEATS,
                out));
        double seconds = summary(out, "seconds", "simulation");
        double theirSeconds = theirs.number("seconds ([0-9.]+)");
        double spikes = summary(out, "metrics", "excitatory_spikes");
        double theirSpikes = theirs.number("spikes ([0-9]+)");
        boolean alike = Math.abs(spikes / theirSpikes - 1) < 0.1
                && summary(out, "metrics", "step_ms") == theirs.number("step_ms ([0-9.]+)");
        return ListUtils.union(
                List.of(brief(seconds) + " s", brief(theirSeconds) + " s"),
                verdict(
                        theirSeconds / seconds,
                        5,
                        alike,
                        ours,
                        theirs,
                        String.format("%,.0f spikes; %,.0f", spikes, theirSpikes)));
    }

    private List<String> configError() throws Exception {
        return start(tessera("run {} --set training.frame=1 --out {}", Features.CONFIG, inputs.fresh("")), 2);
    }

    private List<String> start(List<String> command, int status) throws Exception {
        Cost cost = meter.median(command, status);
        String met = met(cost.seconds() < LONGEST_START);
        return List.of(cost.seconds() + " s", "", "", "under " + LONGEST_START + " s", met, megabytes(cost), "", "");
    }

    private List<String> coldStart(int shapes) throws Exception {
        Cost ours = meter.median(
                tessera("recognize {} {} --at {}", inputs.taught(), inputs.probes(shapes), Inputs.SHOWN_AT), 0);
        Cost theirs = meter.median(Meter.java(OnlyNd4j.class), 0);
        double more = ours.seconds() - theirs.seconds();
        return List.of(
                ours.seconds() + " s",
                theirs.seconds() + " s",
                String.format("%+.2f s", more),
                "at most +1 s",
                met(more <= 1),
                megabytes(ours),
                megabytes(theirs),
                "");
    }

    /** The cells after the two figures. A speed meets its target only if the outcome is sound. */
    private static List<String> verdict(
            double times, int target, boolean sound, Cost ours, Cost theirs, String outcome) {
        return List.of(
                brief(times) + "×",
                target + "×",
                met(sound && times >= target),
                megabytes(ours),
                megabytes(theirs),
                outcome);
    }

    private static String met(boolean met) {
        return met ? "yes" : "**no**";
    }

    private static String megabytes(Cost cost) {
        return String.format("%,d", cost.megabytes());
    }

    private Cost python(Object... arguments) throws Exception {
        return meter.run(Stream.concat(
                        Stream.of(given(python, "--python")),
                        Stream.of(arguments).map(String::valueOf))
                .toList());
    }

    private static String given(Optional<Path> path, String option) {
        return path.orElseThrow(() -> new Section.Skipped(option))
                .toAbsolutePath()
                .toString();
    }

    private static double summary(Path result, String section, String key) {
        Map<?, ?> summary = Trees.readYaml(result.resolve(ResultFolder.SUMMARY));
        return ((Number) Settings.asMap(summary.get(section)).get(key)).doubleValue();
    }
}
