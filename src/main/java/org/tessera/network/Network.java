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
 * The model: fragment detectors (F1), the pools that they converge on (F2), and conjunction units.
 *
 * <p>{@linkplain #build Build} one, let it {@linkplain #learn learn} its fragments and pools from unlabelled drift, and
 * {@linkplain #teach teach} it labelled stimuli at one place. It then {@linkplain #recognize recognises} them anywhere.
 * More drift may follow teaching, and nothing is forgotten.
 *
 * <p>Methods that only show stimuli change nothing, and may be called from many threads. Those that learn or teach may
 * not. Close the network to free its native memory.
 */
public final class Network implements AutoCloseable {
    private final Layers layers;

    Network(Layers layers) {
        this.layers = layers;
    }

    /** Builds an untrained network. The seed decides all its random choices. */
    public static Network build(Description description, Seed seed) {
        return new Network(new Layers(description, History.start(seed), List.of(), new Tensors()));
    }

    /** Learns from drift by the {@link Contiguity} rule. */
    public void learn(Drift drift) {
        learn(drift, Contiguity.DEFAULT);
    }

    /**
     * Learns fragments from the drifting patterns, and then pools from their motion. Calling it again continues the
     * training. A {@linkplain Description#isWired wired} network learns only fragments, and ignores the rule.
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
     * Shows the exposures in turn until each has had its repeats. The rule must be the one that trained the network; it
     * is told how the eye moved, but not whether the stimulus changed. Any conjunction units are {@linkplain
     * Layers#fixReadout held fixed}.
     */
    public void expose(List<Exposure> exposures, Rule rule) {
        layers.expose(exposures, rule);
    }

    /** Cuts synapses from F1 to the pools. Any conjunction units are {@linkplain Layers#fixReadout held fixed}. */
    public Lesion.Damage lesion(Lesion lesion) {
        return layers.lesion(lesion);
    }

    /**
     * Chooses fragments from labelled examples, for any stage whose fragments depend on labels. Drift has no labels, so
     * call this before such a network {@linkplain #learn learns}.
     */
    public void study(List<Stimulus> examples) {
        if (layers.hierarchy.needsLabels()) {
            layers.study(examples);
            note(History.Purpose.STUDY, Stimulus.patternsOf(examples), new Position(0, 0));
        }
    }

    /**
     * Learns a measure of similarity, which conjunction units use from then on. Give several examples of each label,
     * and use other labels than those that will be taught.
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
     * Gives a <i>lesson</i>: shows stimuli with their top-left corners at one place, and gives each label a conjunction
     * unit. Earlier lessons are kept, and a known label gains any new examples. A wired network that has no fragments
     * yet takes them from this lesson. Teaching is refused while the units are {@linkplain Layers#fixReadout held
     * fixed}.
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

    /** Removes every conjunction unit, and keeps the fragments and pools. */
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

    /** Finds and locates the taught shapes, best score first, in a scene with its top-left corner at a position. */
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

    /** The {@linkplain #responseMap(Unit, Stimulus) response map} of the conjunction unit for the stimulus's label. */
    public INDArray responseMap(Stimulus stimulus) {
        return responseMap(new Unit.Conjunction(stimulus.label()), stimulus);
    }

    /**
     * A matrix of a unit's responses to the stimulus at every place where it fits wholly on the retina. Rows and
     * columns give the stimulus's top-left corner, in steps of the network's {@linkplain Description#scale scale}.
     */
    public INDArray responseMap(Unit unit, Stimulus stimulus) {
        return ResponseMap.of(this, unit, stimulus).release();
    }

    /** The design that the network was built from. */
    public Description description() {
        return layers.description;
    }

    /** The retina's width and height, in pixels. */
    public Size retina() {
        return description().retina();
    }

    /** The record of the network's drift, lessons and lesions. */
    public History history() {
        return layers.history;
    }

    /** Access to the network's F1, pools and conjunction units. */
    public Layers layers() {
        return layers;
    }

    /** An independent copy, with everything that this network has learned. It must be closed too. */
    public Network copy() {
        List<String> labels = layers.conjunctions().labels();
        Tensors copies = new Tensors();
        layers.tensors.copy("", copies);
        return new Network(new Layers(description(), history(), labels, copies));
    }

    /** Sets the seed for all later random choices. */
    public void reseed(Seed seed) {
        layers.history = history().seed(seed);
    }

    /** Sets the listener that is told the progress of long work. */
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
