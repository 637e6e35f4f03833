package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.tessera.conjunction.Conjunctions;
import org.tessera.conjunction.Recognition;
import org.tessera.conjunction.Similarity;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Detections;
import org.tessera.fragment.Detector;
import org.tessera.fragment.F1;
import org.tessera.fragment.Frame;
import org.tessera.fragment.Library;
import org.tessera.pooling.Code;
import org.tessera.pooling.Contiguity;
import org.tessera.pooling.DriftFrames;
import org.tessera.pooling.F2;
import org.tessera.pooling.Rule;
import org.tessera.pooling.Wired;
import org.tessera.search.Footprints;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.Tensor;
import org.tessera.tensor.Tensors;

/**
 * Fragment detectors (F1), the pools that they converge on (F2), and conjunction units. It {@linkplain #learn learns}
 * its fragments and pools from drift, is {@linkplain #teach taught} stimuli at one place, and
 * {@linkplain #recognize recognises} them anywhere.
 *
 * <p>Showing it a stimulus changes nothing, and may be done from many threads. Learning and teaching may not. It holds
 * native memory until it is closed.
 */
public final class Network implements AutoCloseable {
    private final Description description;
    private final Tensors tensors;
    private final Hierarchy hierarchy;
    private final Lessons lessons;
    private Lens lens;
 private History history;
    private Progress progress = Progress.SILENT;
    private Familiar familiar = Familiar.NONE;

    /** The patterns that last drifted, which need not be searched for new fragments again. */
    private record Familiar(List<Pattern> patterns, String fingerprint) {
        static final Familiar NONE = new Familiar(List.of(), "");
    }

    private Network(Description description, History history, List<String> labels, Tensors tensors) {
        this.description = description;
        this.history = history;
        this.tensors = tensors;
        lens = new Lens(description);
 hierarchy = new Hierarchy(description, tensors);
        lessons = new Lessons(description, hierarchy, labels, tensors);
    }

    /** A network that has learned nothing. All its randomness follows from the seed. */
    public static Network build(Description description, Seed seed) {
        return new Network(description, History.start(seed), List.of(), new Tensors());
    }

    /** A network put together again from what was saved of it. It takes charge of the tensors. */
    public static Network restore(Description description, History history, List<String> labels, Tensors tensors) {
        Map<String, Tensor> saved = Map.copyOf(tensors.all());
        Network network = new Network(description, history, labels, tensors);
        require(tensors.all().entrySet().containsAll(saved.entrySet()), "its tensors do not fit its description");
        network.stages().forEach(stage -> stage.f2().check());
        return network;
    }

    /** A network with this one's seed and fragments of the retina, and nothing else learned: the start of a control. */
    public Network twin(boolean scrambled) {
        return twin(description.scrambled(scrambled));
    }

    /** A twin that is described otherwise. Each of its stages has the fragments of its namesake here. */
    public Network twin(Description other) {
        Tensors copies = new Tensors();
        other.stages().stream()
                .filter(stage -> !stage.isStacked())
                .flatMap(stage -> Stream.of(Library.TENSORS, F2.JOINS).map(name -> stage.name() + "/" + name))
                .forEach(start -> tensors.copy(start, copies));
        Network twin = new Network(other, History.start(history.seed()), List.of(), copies);
        twin.lens = lens.fits(other) ? lens : twin.lens;
 twin.hierarchy.shareDetections(hierarchy);
        return twin;
    }

    /** A network that has learned all that this one has, and goes its own way from here. */
    public Network copy() {
        List<String> labels = conjunctions().labels();
        Tensors copies = new Tensors();
        tensors.copy("", copies);
        return new Network(description, history, labels, copies);
    }

    /** Sends news of long work to a listener. */
    public void reportTo(Progress listener) {
        progress = listener;
    }

    /** Takes the randomness of all that follows from another seed. */
    public void reseed(Seed seed) {
        history = history.seed(seed);
    }

    /** Learns from drift by the {@link Contiguity} rule. */
    public void learn(Drift drift) {
        learn(drift, Contiguity.DEFAULT);
    }

    /**
     * Learns fragments from the drifting patterns, then pools from their drift. Another call goes on from there, and
     * lessons stay good. No rule is applied to a {@linkplain Description#isWired wired} network.
     */
    public void learn(Drift drift, Rule rule) {
        Rule applied = description.isWired() ? new Wired() : rule;
        history.requireCanGoOnBy(applied);
        Rounds.run(this, drift, applied, frames -> learnPart(drift.frames(frames), applied));
    }

    private void learnPart(Drift drift, Rule rule) {
        learnFragments(drift);
        if (!history.lastSpell().map(History.Spell::rule).orElse(rule.name()).equals(rule.name())) {
            stages().forEach(stage -> stage.f2().forgetRule());
        }
        Map<String, DriftFrames.Mark> reached = hierarchy.learn(lens.image(drift), rule, history, progress);
        history = history.afterDrift(drift, familiar.fingerprint(), drift.swept(retina()), rule, reached);
        lessons.outdate();
        if (description.readout().similarity() != Similarity.OVERLAP && !hierarchy.needsLabels()) {
            conjunctions()
                    .learnSimilarity(
                            Sequences.codes(this, drift),
                            pools(),
                            history.seed().derive("similarity"));
        }
    }

    /**
     * Learns as {@link #learn} does, except that F1 gains a detector for a new fragment only at the positions where it
     * is seen (§3.1). Confine the drift to a region to practise at one place.
     */
    public void practise(Drift drift, Rule rule) {
        List<Integer> known = stages().stream().map(stage -> stage.f1().units()).toList();
        learnFragments(drift);
        IntStream.range(0, known.size()).forEach(k -> stages().get(k).f1().awaitFrom(known.get(k)));
        history = history.after(
                History.Purpose.PRACTISE,
                drift.patterns(),
                drift.swept(retina()).centre());
        learn(drift, rule);
    }

    /** The first part of {@link #learn}: gains detectors, and a pool with one synapse for each, but shows no frame. */
    public void learnFragments(Drift drift) {
        if (!drift.patterns().equals(familiar.patterns())) {
            hierarchy.learnFragments(lens.image(drift), history.seed(), progress);
            familiar = new Familiar(drift.patterns(), History.fingerprint(drift.patterns()));
            lessons.outdate();
        }
    }

    /**
     * Shows stimuli at one place, and gives each label a conjunction unit. What was taught before is kept, and a label
     * that comes again gains any new examples. A wired network learns whatever else it lacks from its first lesson.
     *
     * @return the stimuli that drove no pool, and so taught nothing
     */
    public List<Stimulus> teach(List<Stimulus> stimuli, Position at) {
        require(stimuli.stream().noneMatch(stimulus -> stimulus.label().isEmpty()), "a label cannot be empty");
        List<Stimulus> shown = lessons.withCopies(stimuli, history.seed());
        if (description.isWired()
                && (pools() == 0 || hierarchy.needsLabels() || conjunctions().needsSimilarity())) {
            study(Crops.studied(shown));
            learn(Drift.of(stimuli).frames(0));
        }
        Lessons.Outcome outcome = lessons.give(lens.images(Trial.of(shown, List.of(at))), stimuli, history.seed(), progress);
        history = outcome.isNew() ? history.after(History.Purpose.TEACH, Stimulus.patternsOf(stimuli), at) : history;
        return outcome.unseen();
    }

    /**
     * Learns what makes two stimuli alike, from several examples each of other labels than those to be taught. From
     * then on, conjunction units respond by that similarity.
     */
    public void learnSimilarity(List<Stimulus> examples, Position at) {
        List<String> labels = Stimulus.labelsOf(examples);
        List<Code> codes = codes(Trial.of(examples, List.of(at)));
        conjunctions().learnSimilarity(labels, codes, pools(), history.seed().derive("similarity"), progress);
        history = history.after(History.Purpose.SIMILARITY, Stimulus.patternsOf(examples), at);
    }

    /** Lets any stage of informative fragments choose them by labelled examples. Parts must, before any drift. */
    public void study(List<Stimulus> examples) {
        if (hierarchy.needsLabels()) {
            List<Stimulus> seen = examples.stream().map(lens::studied).toList();
            hierarchy.chains().forEach(chain -> chain.study(seen, history.seed()));
            familiar = Familiar.NONE;
            history = history.after(History.Purpose.STUDY, Stimulus.patternsOf(examples), new Position(0, 0));
        }
    }

    /** Drops every conjunction unit. */
    public void forgetLessons() {
        lessons.forget();
        history = history.withoutLessons();
    }

    /** Names a stimulus that is shown with its top-left corner at a position. */
    public Recognition recognize(Stimulus stimulus, Position at) {
        return recognize(List.of(new Trial(stimulus, at))).get(0);
    }

    /** The answer in each trial. Many trials together are quicker than each alone. */
    public List<Recognition> recognize(List<Trial> trials) {
        Conjunctions units = conjunctions();
        return show(trials, frames -> units.recognize(code(frames)));
    }

    /** The taught shapes in a scene whose corner is at a position, with their places, the surest first. */
    public List<Sighting> find(Stimulus scene, Position at) {
        return find(List.of(new Trial(scene, at)), Attention.DEFAULT).get(0);
    }

    /** Searches each trial's scene with a window of attention. It is not told where the shapes are, or how many. */
    public List<List<Sighting>> find(List<Trial> scenes, Attention attention) {
        require(description.crops().isEmpty(), "a network of crops searches scenes with 'tessera detect'");

        return attention.search(scenes, hierarchy, conjunctions(), new Footprints(tensors), progress);
    }

    /** F2's response in each trial. */
    public List<Code> codes(List<Trial> trials) {
        return show(trials, this::code);
    }

    /** F2's responses as a matrix, with a row for each stimulus and a column for each pool. */
    public INDArray encode(List<Stimulus> stimuli, Position at) {
        return Code.matrix(codes(Trial.of(stimuli, List.of(at))), pools()).release();
    }

    /** The response map of the conjunction unit for the stimulus's label. */
    public INDArray responseMap(Stimulus stimulus) {
        return responseMap(new Unit.Conjunction(stimulus.label()), stimulus);
    }

    /** A unit's response with the stimulus's corner at each row and column where all of it is on the retina. */
    public INDArray responseMap(Unit unit, Stimulus stimulus) {
        return ResponseMap.of(this, unit, stimulus).release();
    }

    /** Shows each trial's stimulus, and reads something from each stage's F1 activity, which the next overwrites. */
    public <T> List<T> show(List<Trial> trials, Function<List<Frame>, T> reading) {
        return hierarchy.show(lens.images(trials), reading, progress);
    }

    /** The response of all the pools to each stage's F1 activity. */
    public Code code(List<Frame> frames) {
        return hierarchy.code(frames);
    }

    /** What it was built from. */
    public Description description() {
        return description;
    }

    /** The drift and the lessons that it has had. */
    public History history() {
        return history;
    }

    public Size retina() {
        return description.retina();
    }

    /** Its stages, in the order of the description. */
    public List<Stage> stages() {
        return hierarchy.stages();
    }

    /** The first stage's F1. */
    public F1 f1() {
        return stages().get(0).f1();
    }

    /** The first stage's F2. */
    public F2 f2() {
        return stages().get(0).f2();
    }

    /** How many pools the stages have together. */
    public int pools() {
        return hierarchy.pools();
    }

    /** How many fragment types the stages have together. */
    public int fragmentTypes() {
        return stages().stream().mapToInt(stage -> stage.f1().library().size()).sum();
    }

    /** How many frames of drift it has learned from. Stages that read the retina see the same ones. */
    public long frames() {
        return hierarchy.frames(history);
    }

    /** The first stage's fragments in a pattern. */
    public Detections detect(Pattern pattern) {
        Detector first = hierarchy.chains().get(0).detector();
        return first.detect(List.of(lens.image(pattern)), progress).get(0);
    }

    /** Its conjunction units, until it learns from more drift or {@linkplain #forgetLessons forgets} them. */
    public Conjunctions conjunctions() {
        return lessons.units(history.seed());
    }

    /** Whether its lessons stay good after more drift. They do unless it is from a file that lacks their stimuli. */
    public boolean lessonsFollowDrift() {
        return lessons.followDrift();
    }

    /** What turns stimuli and places into what F1 is shown. */
    public Lens lens() {
        return lens;
    }

    Hierarchy hierarchy() {
        return hierarchy;
    }

    Size cropSize(int unit) {
        return CropSizes.of(tensors, unit);
    }

    /** Everything that it has learned, by name. The tensors are its own, not copies. */
    public Map<String, Tensor> tensors() {
        conjunctions();
        return tensors.all();
    }

    @Override
    public void close() {
        tensors.close();
    }
}
