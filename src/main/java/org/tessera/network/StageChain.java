package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.collections4.IterableUtils;
import org.apache.commons.collections4.IteratorUtils;
import org.jspecify.annotations.Nullable;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.fragment.Detections;
import org.tessera.fragment.Detector;
import org.tessera.fragment.Frame;
import org.tessera.motion.Footage;
import org.tessera.pooling.DriftFrames;
import org.tessera.pooling.Pooling.Experience;
import org.tessera.pooling.Projector;
import org.tessera.pooling.Rule;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftOnLevels;
import org.tessera.stimulus.Pyramid;
import org.tessera.stimulus.Stimulus;

/**
 * A stage that reads the retina, and any that are stacked on it. They learn from the bottom up: a stage stops learning
 * when the next takes its fragments, since those mean nothing if the pools under them change.
 */
final class StageChain {
    /** A stacked stage learns its fragments from this many sweeps, taking one frame from each. */
    private static final int SAMPLED_SWEEPS = 30_000;

    // Reach is measured on at least this many active units, in all and per position, unless the drift is blank.
    private static final int SAMPLED_UNITS = 300_000;
    private static final int SAMPLED_PER_PLACE = 200;

    private final List<Stage> stages;
    private final Detector detector;

    /** Caches the detections in the last footage. They stay valid while the number of fragment types is the same. */
    private record Scanned(Footage footage, int types, List<Detections> views) {}

    private @Nullable Scanned searched;

    StageChain(List<Stage> stages) {
        this.stages = List.copyOf(stages);
        stages.stream()
                .skip(2)
                .forEach(stage -> require(
                        !stage.needsLabels(),
                        "the stage '%s' is chosen by labels, so it needs one that reads the retina just before it",
                        stage.plan().name()));
        detector = new Detector(stages.get(0).f1());
    }

    List<Stage> stages() {
        return stages;
    }

    /** The stage that reads the retina. */
    Stage base() {
        return stages.get(0);
    }

    Pyramid pyramid() {
        return base().f1().pyramid();
    }

    Detector detector() {
        return detector;
    }

    /** Learns the lowest stage's fragments from a drift's patterns, and any equivalence that needs no labels. */
    void learnFragments(Drift whole, Seed seed, Progress progress) {
        Stage base = base();
        DriftOnLevels onLevels = new DriftOnLevels(whole, pyramid());
        Drift drift = onLevels.atMiddle();
        if (base.f1().units() == 0) {
            onLevels.requireLegible();
        }
        Seed own = seed.derive("library").derive(base.plan().name());
        detector.learn(drift.patterns(), own, progress);
        base.awaited()
                .filter(any -> !base.needsLabels())
                .ifPresent(equivalence -> equivalence.pool(
                        new Experience(List.of(), drift.sequences(), List.of(), detector.appearances()),
                        base.f2(),
                        own));
        if (base.f1().units() == 0) {
            require(
                    base.needsLabels(),
                    "the stimuli hold no fragments for the stage '%s'",
                    base.plan().name());
            require(
                    base.isWired(),
                    "the fragments of the stage '%s' are chosen by labels, which drift does not read; 'tessera run'"
                            + " chooses them first, and so does Network.study",
                    base.plan().name());
            return;
        }
        base.grow(drift.swept(base.f1().retina()).centre(), seed);
        for (int level = 1; !drifts() && level < stages.size(); level++) {
            if (stages.get(level).f1().units() == 0 && !stages.get(level).needsLabels()) {
                takeFragments(level, drift, Footage.of(drift, pyramid(), progress), seed);
            }
        }
    }

    /** Lets each stage that waits for labels learn from these examples. */
    void study(List<Stimulus> given, Seed seed) {
        Stage base = base();
        List<Stimulus> examples = given.stream()
                .map(one ->
                        one.showing(pyramid().view(one.pattern(), 1, pyramid().middle())))
                .toList();
        Position middle = Region.of(base.f1().retina()).centre();
        if (base.needsLabels()) {
            Seed own = seed.derive(base.plan().name());
            detector.learn(Stimulus.patternsOf(examples), own, Progress.SILENT);
            base.awaited()
                    .orElseThrow()
                    .pool(new Experience(List.of(), List.of(), examples, detector.appearances()), base.f2(), own);
        }
        if (stages.size() > 1 && stages.get(1).needsLabels()) {
            learnFragments(Drift.of(examples), seed, Progress.SILENT);
            // The pools may have yet to spread over the retina, so each stands for the fragment that it began with.
            IntUnaryOperator poolOf = unit -> base.f2().poolStartedBy(base.f1().typeOf(unit));
            stages.get(1)
                    .f1()
                    .stacked()
                    .study(
                            examples,
                            this::baseResponses,
                            poolOf,
                            seed.derive(stages.get(1).plan().name()));
            stages.get(1).grow(middle, seed);
        }
    }

    /** The lowest stage's response to each stimulus, shown at the retina's corner. */
    private List<Frame> baseResponses(List<Stimulus> stimuli) {
        List<Frame> frames = new ArrayList<>();
        for (Detections seen : detector.detect(Stimulus.patternsOf(stimuli), Progress.SILENT)) {
            frames.add(new Frame());
            respond(List.of(seen), new Position(0, 0), Region.of(base().f1().retina()), frames.get(frames.size() - 1));
        }
        return frames;
    }

    /** Whether any of these stages learns its pooling over position from drift. */
    boolean drifts() {
        return !stages.stream().allMatch(Stage::isWired);
    }

    private List<Detections> detectionsIn(Footage footage, Progress progress) {
        int types = base().f1().library().size();
        if (searched == null || !searched.footage.equals(footage) || searched.types != types) {
            searched = new Scanned(footage, types, detector.detect(footage.views(), progress));
        }
        return searched.views;
    }

    /** Gives each stage its turn of the drift, allowing for earlier calls, and returns how far each has come. */
    Map<String, DriftFrames.Mark> learn(Drift drift, Footage footage, Rule rule, History history, Progress progress) {
        Map<String, DriftFrames.Mark> marks = new HashMap<>();
        long from = history.asked();
        long to = from + drift.frames();
        List<Stage> starting = startingIn(from, to);
        for (int level = 0; level < stages.size() && (level == 0 || start(level) < to); level++) {
            Stage stage = stages.get(level);
            long start = start(level);
            boolean top = level + 1 == stages.size() || stages.get(level + 1).isWired();
            long end = top ? Long.MAX_VALUE : start(level + 1);
            if (starting.contains(stage)) {
                takeFragments(level, drift, footage, history.seed());
            }
            if (from < end && stage.f2().units() > 0 && !stage.isWired()) {
                Drift share = drift.frames(Math.min(to, end) - Math.max(from, start));
                long before = Math.max(from, start) - from;
                Progress ofAll = (task, done, total) -> progress.report(task, before + done, drift.frames());
                DriftFrames.Mark mark = history.mark(stage.plan().name());
                DriftFrames film = new DriftFrames(
                        new Projector(
                                base().f1(),
                                drift,
                                footage,
                                detectionsIn(footage, progress),
                                history.seed().derive("drift")),
                        share,
                        mark,
                        ofAll);
                require(
                        !rule.startsAfresh() || !stage.f2().isJoined(),
                        "the rule '%s' ties no pool to a fragment, so it cannot train a stage with an equivalence",
                        rule.name());
                Experience seen =
                        new Experience(seenAt(level, film), drift.sequences(), List.of(), detector.appearances());
                rule.pool(seen, stage.f2(), history.seed().derive("rule"));
                marks.put(stage.plan().name(), film.end());
            }
        }
        return marks;
    }

    /** Applies a rule to the highest stage that is learning, given sweeps of the lowest stage's F1 activity. */
    void watch(Iterator<List<Frame>> sweeps, Rule rule, Seed seed) {
        IntStream.range(0, stages.size())
                .filter(level ->
                        !stages.get(level).isWired() && stages.get(level).f2().units() > 0)
                .max()
                .ifPresent(level ->
                        rule.learn(seenAt(level, sweeps), stages.get(level).f2().byFragment(), seed));
    }

    /** The reach of each stage that has fragments, in a sample of a drift. */
    List<Reach> reach(Drift drift, Footage footage, Lens lens, Seed seed) {
        long wanted =
                Math.max(SAMPLED_UNITS, (long) SAMPLED_PER_PLACE * pyramid().places());

        List<Reach> all = new ArrayList<>();
        for (int level = 0; level < stages.size() && stages.get(level).f2().units() > 0; level++) {
            Reach reach = new Reach(stages.get(level), lens);
            Iterator<List<Frame>> sweeps = seenAt(level, sweeps(drift, footage, seed.derive("reach"), wanted / 10))
                    .iterator();
            while (reach.counted() < wanted && sweeps.hasNext()) {
                sweeps.next().forEach(reach::add);
            }
            all.add(reach);
        }
        return all;
    }

    /** The frame of drift at which the top stage starts to learn. */
    long lastStart() {
        return start(stages.size() - 1);
    }

    /** The stacked stages that start to learn, and so take their fragments, between these two frames of drift. */
    List<Stage> startingIn(long from, long to) {
        return IntStream.range(1, stages.size())
                .filter(level -> !stages.get(level).isWired() && from <= start(level) && start(level) < to)
                .mapToObj(stages::get)
                .toList();
    }

    /** Fills a frame with the lowest stage's response, inside a window, to a pattern with its corner at a position. */
    void respond(List<Detections> views, Position at, Region window, Frame frame) {
        base().f1().respond(views, at.x(), at.y(), window, frame);
        base().f1().dropAbsent(frame);
    }

    /** The frame of drift at which the stage at a level starts to learn. */
    private long start(int level) {
        return stages.subList(1, level + 1).stream()
                .mapToLong(StageChain::delay)
                .sum();
    }

    /** How many frames the stage below learns from before a stacked one starts. */
    private static long delay(Stage stacked) {
        return stacked.isWired() ? 0 : stacked.plan().fragments().stackedAfter().orElseThrow();
    }

    /** Learns a stacked stage's fragments from single frames of the drift, as pooled by the stage below. */
    private void takeFragments(int level, Drift drift, Footage footage, Seed seed) {
        Stage stage = stages.get(level);
        Iterator<List<Frame>> stills = IteratorUtils.transformedIterator(
                sweeps(drift, footage, seed.derive("sample"), SAMPLED_SWEEPS),
                sweep -> List.of(sweep.get(sweep.size() / 2)));
        stage.f1()
                .stacked()
                .learn(
                        IterableUtils.transformedIterable(seenAt(level - 1, stills), still -> still.get(0)),
                        stages.get(level - 1).f2()::owner);
        stage.grow(drift.swept(stage.f1().retina()).centre(), seed);
    }

    /** Sample sweeps for measuring. They have no disruptions, and do not count as training. */
    private Iterator<List<Frame>> sweeps(Drift drift, Footage footage, Seed seed, long count) {
        return LongStream.range(0, count)
                .mapToObj(new Projector(
                        base().f1(), drift.unspoilt(), footage, detectionsIn(footage, Progress.SILENT), seed)::sweep)
                .iterator();
    }

    /** Sweeps of the lowest stage's frames, as a stage at some level sees them. */
    private Iterable<List<Frame>> seenAt(int level, Iterator<List<Frame>> lowest) {
        if (level == 0) {
            return () -> lowest;
        }
        // Each sweep overwrites these frames, so that drift allocates no memory.
        List<Frame> frames = new ArrayList<>();
        Stage stage = stages.get(level);
        Stage below = stages.get(level - 1);
        return IterableUtils.transformedIterable(seenAt(level - 1, lowest), sweep -> {
            for (int t = 0; t < sweep.size(); t++) {
                if (t == frames.size()) {
                    frames.add(new Frame());
                }
                frames.get(t).moved(sweep.get(t).flow());
                stage.respondTo(below, sweep.get(t), frames.get(t));
            }
            return frames.subList(0, sweep.size());
        });
    }
}
