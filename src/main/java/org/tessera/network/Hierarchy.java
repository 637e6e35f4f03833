package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tessera.core.Cores;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.fragment.Detections;
import org.tessera.fragment.Frame;
import org.tessera.motion.Footage;
import org.tessera.pooling.Code;
import org.tessera.pooling.DriftFrames;
import org.tessera.pooling.F2;
import org.tessera.pooling.Rule;
import org.tessera.search.Field.ActiveUnit;
import org.tessera.search.Spread;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Pyramid;
import org.tessera.tensor.Tensors;

/** All of a network's stages, which turn a stimulus into one {@link Code}. Pools are numbered stage by stage. */
final class Hierarchy {
    private final Pyramid pyramid;
    private final List<Stage> stages;
    private final List<StageChain> chains = new ArrayList<>();

    /** The last drift's footage, kept because training may show one drift in many calls. */
    private @Nullable Footage prepared;

    Hierarchy(Description description, Tensors tensors) {
        pyramid = description.pyramid();
        List<Stage> made = new ArrayList<>();
        description.stages().forEach(plan -> made.add(new Stage(plan, made, description, tensors)));
        stages = List.copyOf(made);
        for (int start = 0, end = 1; start < stages.size(); end++) {
            if (end == stages.size() || !stages.get(end).plan().isStacked()) {
                chains.add(new StageChain(stages.subList(start, end)));
                start = end;
            }
        }
    }

    List<Stage> stages() {
        return stages;
    }

    List<StageChain> chains() {
        return chains;
    }

    int pools() {
        return stages.stream().mapToInt(stage -> stage.f2().pools()).sum();
    }

    /** Learns fragments. Later calls add only to the last stage, since new pools elsewhere would renumber the rest. */
    void learnFragments(Drift drift, Seed seed, Progress progress) {
        for (StageChain chain : chains) {
            Stage base = chain.base();
            if (base.f2().units() == 0 || (chain.drifts() && base.equals(stages.get(stages.size() - 1)))) {
                chain.learnFragments(drift, seed, progress);
            }
        }
    }

    boolean needsLabels() {
        return stages.stream().anyMatch(Stage::needsLabels);
    }

    /** How many frames of drift have been learned from. Chains see the same frames, so these count once. */
    long frames(History history) {
        return chains.stream()
                .mapToLong(chain -> chain.stages().stream()
                        .mapToLong(stage -> history.mark(stage.plan().name()).frames())
                        .sum())
                .max()
                .orElse(0);
    }

    /** Shares cached detections with the stages of the same name in another hierarchy, to save searching again. */
    void shareDetections(Hierarchy other) {
        prepared = other.prepared;
        for (StageChain chain : chains) {
            other.chains.stream()
                    .filter(theirs -> theirs.base()
                            .plan()
                            .name()
                            .equals(chain.base().plan().name()))
                    .forEach(theirs -> chain.detector().shareWith(theirs.detector()));
        }
    }

    /** Learns pools from drift, and returns how far each stage has come. Chains are independent, so run in parallel. */
    Map<String, DriftFrames.Mark> learn(Drift drift, Rule rule, History history, Progress progress) {
        List<StageChain> drifting = drifting();
        if (drifting.isEmpty()) {
            return Map.of();
        }
        Footage footage = footage(drift, progress);
        if (drift.disruptions().isEmpty() && rule.needsMotion()) {
            footage.requireMotion();
        }
        if (history.hasLessons()) {
            drifting.forEach(chain -> chain.startingIn(history.asked(), history.asked() + drift.frames())
                    .forEach(this::requireRoomForPools));
        }
        Map<String, DriftFrames.Mark> marks = new HashMap<>();
        AtomicLongArray shown = new AtomicLongArray(drifting.size());
        Function<Integer, Map<String, DriftFrames.Mark>> learning =
                k -> drifting.get(k).learn(drift, footage, rule, history, (task, done, total) -> {
                    shown.set(k, done);
                    progress.report(
                            task,
                            IntStream.range(0, shown.length())
                                            .mapToLong(shown::get)
                                            .sum()
                                    / shown.length(),
                            total);
                });
        Cores.map(IntStream.range(0, drifting.size()).boxed().toList(), learning, "", Progress.SILENT)
                .forEach(marks::putAll);
        return marks;
    }

    /** Measures the reach of each stage that learns from drift and already has fragments. */
    List<Reach> reach(Drift inPixels, Lens lens, Seed seed) {
        Drift drift = lens.image(inPixels);
        return drifting().stream()
                .flatMap(chain -> chain.reach(drift, footage(drift, Progress.SILENT), lens, seed).stream())
                .toList();
    }

    /** The frame of drift at which the last stacked stage starts to learn. */
    long lastStart() {
        return drifting().stream().mapToLong(StageChain::lastStart).max().orElse(0);
    }

    private List<StageChain> drifting() {
        return chains.stream().filter(StageChain::drifts).toList();
    }

    private Footage footage(Drift drift, Progress progress) {
        if (prepared == null || !prepared.isOf(drift)) {
            prepared = Footage.of(drift, pyramid, progress);
        }
        return prepared;
    }

    /** Conjunction units know pools by number, and new pools in a stage renumber those of the stages after it. */
    private void requireRoomForPools(Stage starting) {
        List<Stage> later = stages.subList(stages.indexOf(starting) + 1, stages.size());
        require(
                starting.plan().pools().isPresent()
                        || later.stream().allMatch(stage -> stage.f2().pools() == 0),
                "the stage '%s' would gain its pools after teaching, and spoil the lessons; train before you teach",
                starting.plan().name());
    }

    <T> List<T> show(List<Trial> trials, Function<List<Frame>, T> reading, Progress progress) {
        Region whole = Region.of(pyramid.retina());
        List<Pattern> patterns =
                trials.stream().map(trial -> trial.stimulus().pattern()).toList();
        List<List<List<Detections>>> detected = chains.stream()
                .map(chain -> chain.detector().detectAtEachLevel(patterns, progress))
                .toList();
        List<Frame> frames = Stream.generate(Frame::new).limit(stages.size()).toList();
        List<T> readings = new ArrayList<>(trials.size());
        for (int k = 0; k < trials.size(); k++) {
            for (int t = 0; t < chains.size(); t++) {
                Frame lowest = frames.get(stages.indexOf(chains.get(t).base()));
                chains.get(t)
                        .respond(
                                detected.get(t).get(k),
                                trials.get(k).at(),
                                trials.get(k).window().orElse(whole),
                                lowest);
                lowest.saw(trials.get(k).shareSeen(detected.get(t).get(k), lowest.size()));
            }
            restack(frames);
            readings.add(reading.apply(frames));
            progress.report("Showing stimuli", k + 1L, trials.size());
        }
        return readings;
    }

    /** Reports each active F1 unit that drives a pool, in the stages that read the retina. */
    void inputs(List<Frame> frames, Consumer<ActiveUnit> listener) {
        inputs(frames, stage -> !stage.plan().isStacked(), listener);
    }

    /** Reports each active F1 unit that drives a pool, in the stages that pass the test. */
    void inputs(List<Frame> frames, Predicate<Stage> heeded, Consumer<ActiveUnit> listener) {
        for (int s = 0; s < stages.size(); s++) {

            Frame frame = frames.get(s);
            int active = heeded.test(stages.get(s)) ? frame.size() : 0;
            F2 f2 = stages.get(s).f2();
            int firstPool = stages.get(s).firstPool();
            for (int k = 0; k < active; k++) {
                int pool = f2.owner(frame.unit(k));
                if (pool != F2.NONE) {
                    Position at = pyramid.onRetina(frame.x(k), frame.y(k));
                    listener.accept(
                            new ActiveUnit(s, frame.unit(k), at.x(), at.y(), frame.strength(k), firstPool + pool));
                }
            }
        }
    }

    /** Where the {@link #inputs} lie. */
    Spread spread(List<Frame> frames) {
        Spread spread = new Spread();
        inputs(frames, input -> spread.add(input.x(), input.y()));
        return spread;
    }

    /** Fills the frame of each stacked stage from that of the stage below. */
    void restack(List<Frame> frames) {
        for (int s = 1; s < stages.size(); s++) {
            if (stages.get(s).plan().isStacked()) {
                stages.get(s).respondTo(stages.get(s - 1), frames.get(s - 1), frames.get(s));
            }
        }
    }

    Code code(List<Frame> frames) {
        Code code = stages.get(0).f2().respond(frames.get(0));
        for (int k = 1; k < stages.size(); k++) {
            code = code.followedBy(
                    stages.get(k).f2().respond(frames.get(k)), stages.get(k).firstPool());
        }
        return code.seeing(seen(frames));
    }

    /**
     * The codes to teach for one stimulus: its full code and, with three or more levels, its codes without the finest
     * third of the levels and without the coarsest. A smaller or larger copy lacks those views, so must not need them.
     */
    List<Code> codesAtOtherSizes(List<Frame> frames) {
        int third = pyramid.levels() / 3;
        return third == 0
                ? List.of(code(frames))
                : List.of(
                        code(frames), code(frames, third, pyramid.levels()), code(frames, 0, pyramid.levels() - third));
    }

    private Code code(List<Frame> frames, int fromLevel, int toLevel) {
        return code(frames.stream()
                .map(frame -> frame.inRows(y -> pyramid.levelAt(y) >= fromLevel && pyramid.levelAt(y) < toLevel))
                .toList());
    }

    /** The share of a stimulus that was seen by the stage that saw least. */
    static float seen(List<Frame> frames) {
        float least = 1;
        for (Frame frame : frames) {
            least = Math.min(least, frame.seen());
        }
        return least;
    }
}
