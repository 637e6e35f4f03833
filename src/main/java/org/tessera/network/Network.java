package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.stream.IntStream;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.tessera.conjunction.Conjunctions;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.F1;
import org.tessera.pooling.Code;
import org.tessera.pooling.Contiguity;
import org.tessera.pooling.Rule;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Exposure;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.Tensors;

/**
 * Fragment detectors (F1), the pools that they converge on (F2), and conjunction units. It {@linkplain #learn learns}
 * its fragments and pools from drift, is {@linkplain #teach taught} stimuli at one place, and
 * {@linkplain #recognize recognises} them anywhere. Drift may follow teaching, and the lessons stay good.
 *
 * <p>Showing it a stimulus changes nothing, and may be done from many threads. Learning and teaching may not. It holds
 * native memory until it is closed.
 */
public final class Network implements AutoCloseable {
    private final Layers layers;

    Network(Layers layers) {
        this.layers = layers;
    }

    /** A network that has learned nothing. All its randomness follows from the seed. */
    public static Network build(Description description, Seed seed) {
        return new Network(new Layers(description, History.start(seed), List.of(), new Tensors()));
    }

    /** Learns from drift by the {@link Contiguity} rule. */
    public void learn(Drift drift) {
        learn(drift, Contiguity.DEFAULT);
    }

    /**
     * Learns fragments from the drifting patterns, then pools from their drift. Another call goes on from there. No
     * rule is applied to a {@linkplain Description#isWired wired} network.
     */
    public void learn(Drift drift, Rule rule) {
        Rule applied = description().isWired() ? new Wired() : rule;
        history().requireCanGoOnBy(applied);
        Rounds.run(this, drift, applied, frames -> layers.learn(drift.frames(frames), applied));
    }

    /**
     * Learns as {@link #learn} does, except that F1 gains a detector for a new fragment only at the positions where it
     * is seen (§3.1). Confine the drift to a region to practise at one place.
     */
    public void practise(Drift drift, Rule rule) {
        List<F1> f1s = layers.stages().stream().map(Stage::f1).toList();
        List<Integer> known = f1s.stream().map(F1::units).toList();
        layers.learnFragments(drift);
        IntStream.range(0, f1s.size()).forEach(k -> f1s.get(k).awaitFrom(known.get(k)));
        note(History.Purpose.PRACTISE, drift.patterns(), drift.swept(retina()).centre());
        learn(drift, rule);
    }

    /** Learns from exposures by the {@link Contiguity} rule. */
    public void expose(List<Exposure> exposures) {
        expose(exposures, Contiguity.DEFAULT);
    }

    /**
     * Shows the exposures in turn, round after round, to the rule that trained it. The rule is told how the eye moved,
     * and not whether the stimulus changed. Any conjunction units are {@linkplain Layers#fixReadout held fixed}.
     */
    public void expose(List<Exposure> exposures, Rule rule) {
        layers.expose(exposures, rule);
    }

    /** Cuts synapses from F1 to the pools. Any conjunction units are {@linkplain Layers#fixReadout held fixed}. */
    public Lesion.Damage lesion(Lesion lesion) {
        return layers.lesion(lesion);
    }

    /**
     * Lets any stage of informative fragments choose them by labelled examples. Drift reads no labels, so such a stage
     * refuses to drift until it has had this.
     */
    public void study(List<Stimulus> examples) {
        if (layers.hierarchy.needsLabels()) {
            layers.study(examples);
            note(History.Purpose.STUDY, Stimulus.patternsOf(examples), new Position(0, 0));
        }
    }

    /**
     * Learns what makes two stimuli alike, from several examples each of other labels than those to be taught. From
     * then on, conjunction units respond by that similarity.
     */
    public void learnSimilarity(List<Stimulus> examples, Position at) {
        layers.lessons.requireFree();
        List<Code> codes = layers.codes(Trial.of(examples, List.of(at)));
        Seed seed = history().seed().derive("similarity");
        layers.conjunctions()
                .learnSimilarity(Stimulus.labelsOf(examples), codes, layers.pools(), seed, layers.progress);
        note(History.Purpose.SIMILARITY, Stimulus.patternsOf(examples), at);
    }

    /**
     * Shows stimuli at one place, and gives each label a conjunction unit. What was taught before is kept, and a label
     * that comes again gains any new examples. A wired network learns whatever else it lacks from its first lesson.
     * It is refused while the units are {@linkplain Layers#fixReadout held fixed}.
     *
     * @return the stimuli that drove no pool, and so taught nothing
     */
    public List<Stimulus> teach(List<Stimulus> stimuli, Position at) {
        require(stimuli.stream().noneMatch(stimulus -> stimulus.label().isEmpty()), "a label cannot be empty");
        layers.lessons.requireFree();
        Seed seed = history().seed();
        List<Stimulus> shown = layers.asLessons(stimuli);
        if (description().isWired()
                && (layers.pools() == 0
                        || layers.hierarchy.needsLabels()
                        || layers.conjunctions().needsSimilarity())) {
            study(Crops.studied(shown));
            learn(Drift.of(stimuli).frames(0));
        }
        List<Trial> trials = layers.lens().images(Trial.of(shown, List.of(at)));
        Lessons.Outcome outcome = layers.lessons.give(trials, stimuli, seed, layers.progress);
        if (outcome.isNew()) {
            note(History.Purpose.TEACH, Stimulus.patternsOf(stimuli), at);
        }
        return outcome.unseen();
    }

    /** Drops every conjunction unit. */
    public void forgetLessons() {
        layers.lessons.forget();
        layers.history = history().withoutLessons();
    }

    /** Names a stimulus that is shown with its top-left corner at a position. */
    public Recognition recognize(Stimulus stimulus, Position at) {
        return recognize(List.of(new Trial(stimulus, at))).get(0);
    }

    /** The answer in each trial. Many trials together are quicker than each alone. */
    public List<Recognition> recognize(List<Trial> trials) {
        Conjunctions units = layers.conjunctions();
        return layers.show(trials, frames -> units.recognize(layers.code(frames)));
    }

    /** The taught shapes in a scene whose corner is at a position, with their places, the surest first. */
    public List<Sighting> find(Stimulus scene, Position at) {
        return find(List.of(new Trial(scene, at)), Attention.DEFAULT).get(0);
    }

    /** Searches each trial's scene with a window of attention. It is not told where the shapes are, or how many. */
    public List<List<Sighting>> find(List<Trial> scenes, Attention attention) {
        require(description().crops().isEmpty(), "a network of crops searches scenes with 'tessera detect'");
        require(
                description().levels() == 1,
                "a window of attention has one size, so a network with several 'levels' cannot search scenes");
        return attention.search(scenes, layers);
    }

    /** F2's responses as a matrix, with a row for each stimulus and a column for each pool. */
    public INDArray encode(List<Stimulus> stimuli, Position at) {
        return Code.matrix(layers.codes(Trial.of(stimuli, List.of(at))), layers.pools())
                .release();
    }

    /** The response map of the conjunction unit for the stimulus's label. */
    public INDArray responseMap(Stimulus stimulus) {
        return responseMap(new Unit.Conjunction(stimulus.label()), stimulus);
    }

    /**
     * A unit's response with the stimulus's corner at each row and column where all of it is on the retina. Rows and
     * columns are the network's {@linkplain Description#scale scale} apart.
     */
    public INDArray responseMap(Unit unit, Stimulus stimulus) {
        return ResponseMap.of(this, unit, stimulus).release();
    }

    /** What it was built from. */
    public Description description() {
        return layers.description;
    }

    /** Its retina's width and height, in pixels. */
    public Size retina() {
        return description().retina();
    }

    /** The drift and the lessons that it has had. */
    public History history() {
        return layers.history;
    }

    /** Its F1, pools and conjunction units. */
    public Layers layers() {
        return layers;
    }

    /** A network that has learned all that this one has, and goes its own way from here. */
    public Network copy() {
        List<String> labels = layers.conjunctions().labels();
        Tensors copies = new Tensors();
        layers.tensors.copy("", copies);
        return new Network(new Layers(description(), history(), labels, copies));
    }

    /** Takes the randomness of all that follows from another seed. */
    public void reseed(Seed seed) {
        layers.history = history().seed(seed);
    }

    /** Sends news of long work to a listener. */
    public void reportTo(Progress listener) {
        layers.progress = listener;
    }

    @Override
    public void close() {
        layers.tensors.close();
    }

    private void note(History.Purpose purpose, List<Pattern> patterns, Position at) {
        layers.history = history().after(purpose, patterns, at);
    }
}
