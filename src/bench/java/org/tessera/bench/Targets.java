package org.tessera.bench;

import static org.tessera.bench.Api.counted;
import static org.tessera.bench.Cost.brief;
import static org.tessera.bench.Meter.tessera;
import static org.tessera.bench.Meter.words;

import java.nio.file.Path;
import java.text.DecimalFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.apache.commons.collections4.ListUtils;
import org.tessera.bench.Section.Row;
import org.tessera.io.Trees;

/**
 * Tessera beside a peer, the released version or a smaller input. Each side has a line, and the last line gives the
 * verdict: tessera's time as a multiple of the other's. A target is met only if both sides reach their accuracy.
 */
final class Targets {
    private static final int FILM_SECONDS = 60;
    private static final double SOUND = 0.99;
    private static final double NEARLY = 0.005;
    private static final double SPIKES_DIFFER = 0.1;

    private final Meter meter;
    private final Inputs inputs;
    private final Tools tools;
    private final Learners learners;

    /** Two rows share one run of it. */
    private Optional<Outcome> cnn = Optional.empty();

    Targets(Meter meter, Inputs inputs, Tools tools, Learners learners) {
        this.meter = meter;
        this.inputs = inputs;
        this.tools = tools;
        this.learners = learners;
    }

    Section section() {
        return new Section(
                "targets",
                "Targets",
                List.of("what ran", "CPU s", "clock s", "MB", "accuracy", "ratio", "target", "met"),
                List.of(
                        new Row("digits-quick", this::quickDigits),
                        new Row("digits-accurate", this::accurateDigits),
                        new Row("lines", table -> race("lines", "C++", table)),
                        new Row("movie", table -> race("movie", "NumPy and C++", table)),
                        new Row("film", this::film),
                        new Row("spiking-equal", table -> spiking("equal", 0, table)),
                        new Row("spiking-unequal", table -> spiking("unequal", 0.5, table)),
                        new Row("retina-256", this::largeRetina),
                        new Row("classes", this::classes),
                        new Row("library", table -> growth("library", 2000, "fragment types", table)),
                        new Row("main-job", this::mainJob)));
    }

    private void quickDigits(Consumer<List<String>> table) throws Exception {
        Outcome theirs = cnn(table);
        table.accept(verdict("tessera", digits("digits-quick"), theirs, Learners.DIGITS, 0.5));
    }

    private void accurateDigits(Consumer<List<String>> table) throws Exception {
        Outcome theirs = cnn(table);
        table.accept(verdict("tessera", digits("digits-accurate"), theirs, theirs.accuracy(), 1));
    }

    private Outcome cnn(Consumer<List<String>> table) throws Exception {
        Learner peer = learners.named("cnn");
        if (cnn.isEmpty()) {
            cnn = Optional.of(peer.timed());
        }
        table.accept(line("CNN, " + counted(peer.frames(), "digits shown"), cnn.orElseThrow()));
        return cnn.orElseThrow();
    }

    private Outcome digits(String name) throws Exception {
        Path config = Inputs.shipped("configs/" + name + ".yaml");
        return experiment(tessera("run {} --data {}", config, tools.data("")));
    }

    /** The whole of each process, and then the learning alone. */
    private void race(String name, String language, Consumer<List<String>> table) throws Exception {
        Learner peer = learners.named(name + "-peer");
        Learner tessera = learners.named(name);
        Outcome theirs = peer.timed();
        table.accept(line(language + ", " + counted(peer.frames(), "frames"), theirs));
        Outcome ours = tessera.timed();
        table.accept(verdict("tessera, " + counted(tessera.frames(), "frames"), ours, theirs, tessera.goal(), 0.5));
        // On a movie the two draw the line between finding fragments and learning in different places.
        if (name.equals("lines")) {
            table.accept(line(language + ", the learning alone", theirs.learning()));
            table.accept(verdict("tessera, the same", ours.learning(), theirs.learning(), tessera.goal(), 0.5));
        }
    }

    private void film(Consumer<List<String>> table) throws Exception {
        Cost cost = meter.run(tessera(
                "train {} --stimuli {} --seed {} --out {} --force",
                Inputs.shipped("configs/video.yaml"),
                inputs.video(FILM_SECONDS),
                Inputs.SEED.value(),
                inputs.filmNetwork()));
        Outcome ours = learners.job("film-test", 1000, Inputs.SEED);
        double wired = ours.whole().number("wired ([0-9.]+)%") / 100;
        String accuracy = Naming.percent(ours.accuracy()) + "; wired pools " + Naming.percent(wired);
        table.accept(ListUtils.union(
                measured("tessera, " + FILM_SECONDS + " s of film", cost, accuracy),
                judged(
                        cost.seconds() / FILM_SECONDS,
                        1,
                        "by the clock, within " + goal(NEARLY) + " of wired",
                        ours.reaches(wired - NEARLY))));
    }

    /** Only the simulation is timed, on both sides. Tessera's CPU time includes Java's compiling as it goes. */
    private void spiking(String weights, double spread, Consumer<List<String>> table) throws Exception {
        spiking(1, weights, spread, table);
        spiking(3, weights, spread, table);
    }

    private void spiking(int scale, String weights, double spread, Consumer<List<String>> table) throws Exception {
        Cost brian = meter.run(tools.python("brian2_benchmark.py", scale, weights));
        double seconds = brian.number("seconds ([0-9.]+)");
        double spikes = brian.number("spikes ([0-9]+)");
        Cost theirs = new Cost(seconds, seconds, brian.megabytes(), "");
        table.accept(unjudged(
                measured("Brian2, " + counted(1000L * scale, "cells"), theirs, counted((long) spikes, "spikes"))));
        Path out = inputs.fresh("");
        Cost whole = meter.run(tessera(
                "run {} --seed {} --set record=false --set scale={} --set network.weight-spread={} --out {}",
                Inputs.shipped("configs/spiking-benchmark.yaml"),
                Inputs.SEED.value(),
                scale,
                spread,
                out));
        Cost ours = new Cost(
                summary(out, "seconds", "simulation"),
                summary(out, "seconds", "simulation_cpu"),
                whole.megabytes(),
                "");
        double ourSpikes = summary(out, "metrics", "excitatory_spikes");
        boolean alike = Math.abs(ourSpikes / spikes - 1) < SPIKES_DIFFER;
        table.accept(ListUtils.union(
                measured("tessera", ours, counted((long) ourSpikes, "spikes")),
                judged(ours.cpuSeconds() / seconds, 0.2, "with spikes within " + goal(SPIKES_DIFFER), alike)));
    }

    private void largeRetina(Consumer<List<String>> table) throws Exception {
        Learner tessera = learners.named("retina-256");
        Outcome theirs = released(table, "drift alone", new Outcome(recorded(83), 0.996), () -> {
            Cost run = meter.run(words(tools.released("src/bench/run"), "retina-256", "--out", inputs.fresh(".md")));
            String[] cells = run.printed()
                    .lines()
                    .filter(line -> line.contains("retina-256"))
                    .findFirst()
                    .orElseThrow()
                    .split("\\|", -1);
            Cost drift = new Cost(
                    Double.parseDouble(cells[3]), Double.parseDouble(cells[4]), Long.parseLong(cells[5].strip()), "");
            return new Outcome(drift, run.accuracy());
        });
        table.accept(verdict(
                "tessera, " + counted(tessera.frames(), "frames"), tessera.timed(), theirs, tessera.goal(), 0.25));
    }

    private void mainJob(Consumer<List<String>> table) throws Exception {
        String config = "configs/line-shapes.yaml";
        Outcome theirs = released(table, "whole", new Outcome(recorded(41), 1), () -> {
            // Its first command builds it.
            meter.run(words(tools.released("bin/tessera"), "--version"));
            return experiment(words(tools.released("bin/tessera"), "run", tools.released(config)));
        });
        table.accept(verdict("tessera", experiment(tessera("run {}", Inputs.shipped(config))), theirs, SOUND, 0.5));
    }

    /** Runs the released version. With no checkout of it, the figure that it published stands in. */
    private static Outcome released(Consumer<List<String>> table, String part, Outcome published, Callable<Outcome> run)
            throws Exception {
        try {
            Outcome outcome = run.call();
            table.accept(line("commit 989932a, " + part, outcome));
            return outcome;
        } catch (Section.Skipped e) {
            String seconds = brief(published.whole().cpuSeconds());
            table.accept(unjudged(List.of("commit 989932a, as published; not run here", seconds, "", "", "")));
            return published;
        }
    }

    private static Cost recorded(double cpuSeconds) {
        return new Cost(cpuSeconds, cpuSeconds, 0, "");
    }

    private void classes(Consumer<List<String>> table) throws Exception {
        inputs.trained();
        growth("classes", 1000, "classes", table);
    }

    /** The work alone is timed, since Java's start would make the smaller input look slow. */
    private void growth(String job, int fewer, String unit, Consumer<List<String>> table) throws Exception {
        Outcome small = learners.job(job, fewer, Inputs.SEED).learning();
        table.accept(line(counted(fewer, unit), small));
        Outcome large = learners.job(job, 10 * fewer, Inputs.SEED).learning();
        table.accept(verdict(counted(10L * fewer, unit), large, small, SOUND, 12));
    }

    /** All of a {@code run} command, with its figures and report. */
    private Outcome experiment(List<String> command) throws Exception {
        Path out = inputs.fresh("");
        Cost cost = meter.run(ListUtils.union(command, words("--seed", Inputs.SEED.value(), "--out", out)));
        return new Outcome(cost, summary(out, "metrics", "accuracy"));
    }

    private static double summary(Path result, String section, String key) {
        Map<?, ?> summary = Trees.readYaml(result.resolve("summary.json"));
        return ((Number) ((Map<?, ?>) summary.get(section)).get(key)).doubleValue();
    }

    private static List<String> line(String what, Outcome outcome) {
        return unjudged(measured(what, outcome.whole(), Naming.percent(outcome.accuracy())));
    }

    private static List<String> verdict(String what, Outcome ours, Outcome theirs, double goal, double most) {
        return ListUtils.union(
                measured(what, ours.whole(), Naming.percent(ours.accuracy())),
                judged(
                        ours.whole().cpuSeconds() / theirs.whole().cpuSeconds(),
                        most,
                        "at " + goal(goal),
                        ours.reaches(goal) && theirs.reaches(goal)));
    }

    private static List<String> measured(String what, Cost cost, String accuracy) {
        return List.of(
                what,
                brief(cost.cpuSeconds()),
                brief(cost.seconds()),
                String.format("%,d", cost.megabytes()),
                accuracy);
    }

    private static List<String> judged(double ratio, double most, String terms, boolean accurate) {
        String met = ratio > most ? "**no**" : accurate ? "yes" : "**no**: accuracy";
        return List.of(brief(ratio), "≤ " + new DecimalFormat().format(most) + " " + terms, met);
    }

    private static List<String> unjudged(List<String> measured) {
        return ListUtils.union(measured, List.of("", "", ""));
    }

    private static String goal(double share) {
        return new DecimalFormat("0.##%").format(share);
    }
}
