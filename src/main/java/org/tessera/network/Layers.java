package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tessera.conjunction.Conjunctions;
import org.tessera.conjunction.Similarity;
import org.tessera.core.InputException;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.fragment.Detections;
import org.tessera.fragment.Detector;
import org.tessera.fragment.F1;
import org.tessera.fragment.Frame;
import org.tessera.fragment.Library;
import org.tessera.pooling.Code;
import org.tessera.pooling.DriftFrames;
import org.tessera.pooling.F2;
import org.tessera.pooling.Rule;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Exposure;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.Tensor;
import org.tessera.tensor.Tensors;

/**
 * The inside of a {@link Network}: its F1, pools and conjunction units, for recording from them and for building
 * controls. A program that only trains, teaches and tests does not need it.
 */
public final class Layers {
    final Description description;
    final Tensors tensors;
    final Hierarchy hierarchy;
    final Lessons lessons;
    History history;
    Progress progress = Progress.SILENT;
    private Lens lens;

    /** The patterns of the last drift, and their digest. They need not be searched for new fragments again. */
    private List<Pattern> familiar = List.of();

    private String digest = "";

    Layers(Description description, History history, List<String> labels, Tensors tensors) {
        this.description = description;
        this.history = history;
        this.tensors = tensors;
        lens = new Lens(description);
        hierarchy = new Hierarchy(description, tensors);
        lessons = new Lessons(description, hierarchy, labels, tensors);
    }

    /** Rebuilds a saved network. The network then owns the tensors, and closes them. */
    public static Network restore(Description description, History history, List<String> labels, Tensors tensors) {
        Map<String, Tensor> saved = Map.copyOf(tensors.all());
        Layers layers = new Layers(description, history, labels, tensors);
        require(tensors.all().entrySet().containsAll(saved.entrySet()), "its tensors do not fit its description");
        layers.stages().forEach(stage -> stage.f2().check());
        return new Network(layers);
    }

    /**
     * Makes a <i>twin</i> for a control: a network with the same seed and a copy of this one's fragments, but no
     * learned pooling over position and no lessons. Stages are matched by name.
     */
    public Network twin(Description other) {
        Tensors copies = new Tensors();
        other.stages().stream()
                .filter(stage -> !stage.isStacked())
                .flatMap(stage -> Stream.of(Library.TENSORS, F2.JOINS).map(name -> stage.name() + "/" + name))
                .forEach(start -> tensors.copy(start, copies));
        Layers twin = new Layers(other, History.start(history.seed()), List.of(), copies);
        twin.lens = lens.fits(other) ? lens : twin.lens;
        twin.hierarchy.shareDetections(hierarchy);
        return new Network(twin);
    }

    /**
     * Learns the fragments in a drift's patterns, and starts a pool with one synapse for each, but shows no frames.
     * {@link Network#learn} does this first, so call it only to time it, or to see a network before its pools grow.
     */
    public void learnFragments(Drift drift) {
        if (!drift.patterns().equals(familiar)) {
            hierarchy.learnFragments(lens.image(drift), history.seed(), progress);
            familiar = drift.patterns();
            digest = History.fingerprint(familiar);
            lessons.outdate();
        }
    }

    /** Learns from a drift whose length is set. */
    void learn(Drift drift, Rule rule) {
        learnFragments(drift);
        if (!history.lastSpell().map(History.Spell::rule).orElse(rule.name()).equals(rule.name())) {
            stages().forEach(stage -> stage.f2().forgetRule());
        }
        Map<String, DriftFrames.Mark> reached = hierarchy.learn(lens.image(drift), rule, history, progress);
        history = history.afterDrift(drift, digest, drift.swept(description.retina()), rule, reached);
        lessons.outdate();
        if (description.readout().similarity() != Similarity.OVERLAP
                && !hierarchy.needsLabels()
                && !lessons.areFixed()) {
            Seed seed = history.seed().derive("similarity");
            conjunctions().learnSimilarity(Sequences.codes(drift, description.retina(), this::codes), pools(), seed);
        }
    }

    /** Learns from exposures. The rule must be the one that the network was last trained with. */
    void expose(List<Exposure> exposures, Rule rule) {
        require(!description.isWired(), "the pools of this network are wired, so no exposure can change them");
        String own = history.lastSpell()
                .orElseThrow(() -> new InputException("this network has no pools to expose; train it first"))
                .rule();
        require(own.equals(rule.name()), "this network learns by the rule '%s', not by '%s'", own, rule.name());
        Saccades saccades = new Saccades(exposures, description, lens);
        fixReadout();
        hierarchy
                .chains()
                .forEach(chain ->
                        chain.watch(saccades.sweeps(chain), rule, history.seed().derive("rule")));
        history = history.afterExposure(saccades.patterns());
    }

    /** Refuses exposures that this network could not be shown. Call it to find such mistakes before a long training. */
    public void requireCanSee(List<Exposure> exposures) {
        new Saccades(exposures, description, lens);
    }

    Lesion.Damage lesion(Lesion lesion) {
        lesion.requireFits(this);
        fixReadout();
        history = history.afterLesion(lesion);
        return lesion.cut(
                this, history.seed().derive("lesion").derive(history.steps().size()));
    }

    /**
     * Freezes the conjunction units. They are then not retaught after drift, so a test shows how the pools have
     * changed. This is saved with the network, and lasts until {@link Network#forgetLessons}.
     */
    public void fixReadout() {
        lessons.fix(history.seed());
    }

    /** Whether the conjunction units are {@linkplain #fixReadout held fixed}. */
    public boolean isReadoutFixed() {
        return lessons.areFixed();
    }

    /** Lets each stage whose fragments are chosen by labels choose them from these examples. */
    void study(List<Stimulus> examples) {
        List<Stimulus> seen = examples.stream().map(lens::studied).toList();
        hierarchy.chains().forEach(chain -> chain.study(seen, history.seed()));
        familiar = List.of();
    }

    /**
     * Runs each trial, and applies {@code reading} to F1's activity, which is one frame for each stage. The next trial
     * overwrites those frames.
     */
    public <T> List<T> show(List<Trial> trials, Function<List<Frame>, T> reading) {
        return hierarchy.show(lens.images(trials), reading, progress);
    }

    /** The pools' response to F1's activity, which is one frame for each stage. */
    public Code code(List<Frame> frames) {
        return hierarchy.code(frames);
    }

    /** F2's response in each trial. */
    public List<Code> codes(List<Trial> trials) {
        return show(trials, this::code);
    }

    /** The fragments that the first stage finds in a pattern at the finest level, located in F1's positions. */
    public Detections detect(Pattern pattern) {
        Detector first = hierarchy.chains().get(0).detector();
        return first.detect(List.of(lens.image(pattern)), progress).get(0);
    }

    /** Converts between the stimuli's pixels and F1's positions. */
    public Lens lens() {
        return lens;
    }

    /** The number of a unit in the first stage's F1. */
    public int numberOf(Unit.Local unit) {
        return f1().unit(unit.type(), lens.image(unit.at()));
    }

    /** The stages, in the order of the description. */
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

    /** How many frames of drift the network has learned from. */
    public long frames() {
        return hierarchy.frames(history);
    }

    /** The conjunction units. Ask for them again after more drift, or after the lessons are forgotten. */
    public Conjunctions conjunctions() {
        return lessons.units(history.seed());
    }

    /** The stimuli as they are taught: crops are fitted to the retina, and followed by their altered copies. */
    public List<Stimulus> asLessons(List<Stimulus> stimuli) {
        return lessons.withCopies(stimuli, history.seed());
    }

    /** Whether the lessons can be retaught after more drift. They cannot if the network's file lacks their stimuli. */
    public boolean lessonsFollowDrift() {
        return lessons.followDrift();
    }

    /** Everything that has been learned, by name. The tensors are the network's own, not copies. */
    public Map<String, Tensor> tensors() {
        conjunctions();
        return tensors.all();
    }
}
