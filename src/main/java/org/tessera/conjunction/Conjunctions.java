package org.tessera.conjunction;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tessera.core.InputException;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.pooling.Code;
import org.tessera.tensor.Tensors;

/** A conjunction unit for each label, in the order of teaching. Each responds from 0 to 1. */
public final class Conjunctions {
    /** The start of the names of its tensors. */
    public static final String TENSORS = "conjunctions/";

    /** The label of a counter-example, to which no unit should respond. */
    public static final String NONE = "";

    /** Is told of a synapse onto a unit. */
    @FunctionalInterface
    public interface SynapseVisitor {
        void accept(int unit, float weight);
    }

    private final Readout readout;
    private final Tensors tensors;
    private final Examples examples;
    private final LearnedSimilarity similarity;
    private final List<String> labels = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private ConjunctionUnits units;

    /** For each unit, the most that F1 saw of any of its examples. */
    private float[] seen;

    /** The units that are kept in these tensors, with these labels. */
    public Conjunctions(Readout readout, List<String> labels, Tensors tensors) {
        this.readout = readout;
        this.tensors = tensors;
        labels.forEach(this::unitFor);
        examples = Examples.in(tensors);
        similarity = new LearnedSimilarity(readout, tensors);
        arrange(classes -> new ClassWeights(tensors, classes));
    }

    /** Refuses lessons, read from a file, that do not belong with so many labels and pools. */
    public static void check(Tensors tensors, int labels, int pools) {
        new Examples(tensors).check(labels, pools);
    }

    /** Drops the lessons from these tensors. A stage may be named "conjunctions" too, and what it has learned stays. */
    public static void forget(Tensors tensors) {
        List.copyOf(tensors.within(TENSORS).all().keySet()).stream()
                .filter(name -> !name.substring(TENSORS.length()).contains("/"))
                .forEach(tensors::remove);
    }

    /** Each unit's label, in the order of teaching. */
    public List<String> labels() {
        return Collections.unmodifiableList(labels);
    }

    /** Whether a label has a unit. */
    public boolean knows(String label) {
        return numbers.containsKey(label);
    }

    /** The number of a label's unit. */
    public int unit(String label) {
        Integer unit = numbers.get(label);
        if (unit == null) {
            throw new InputException("'" + label + "' has not been taught");
        }
        return unit;
    }

    /** Whether teaching a label this code would change anything. */
    public boolean isNew(String label, Code code) {
        return !knows(label) || (code.size() > 0 && !examples.unitsTaught(code).contains(unit(label)));
    }

    /**
     * Adds examples, each a label and a code, to those taught before. A unit learns nothing from an empty code, or from
     * one that it has had.
     *
     * @return the indexes of those that were added
     */
    public List<Integer> teach(List<String> names, List<Code> codes, int pools, Seed seed, Progress progress) {
        List<Integer> taught = names.stream()
                .map(name -> name.equals(NONE) ? -1 : unitFor(name))
                .toList();
        Set<Map.Entry<Integer, Code>> met = new HashSet<>();
        List<Integer> added = IntStream.range(0, codes.size())
                .filter(k -> codes.get(k).size() > 0
                        && met.add(Map.entry(taught.get(k), codes.get(k)))
                        && !examples.unitsTaught(codes.get(k)).contains(taught.get(k)))
                .boxed()
                .toList();
        examples.add(
                added.stream().map(taught::get).toList(),
                added.stream().map(codes::get).toList());
        arrange(classes -> {
            ClassWeights weights = ClassWeights.zeros(tensors, pools, classes, readout);
            if (classes.length > 0) {
                DeltaRule.learn(weights, examples, readout, seed, progress);
            }
            return weights;
        });
        return added;
    }

    /** The groups of labels that were taught the same code, and so tie when it is shown. */
    public List<List<String>> twins() {
        return examples.twins(unit -> setSize(unit) > 0).stream()
                .map(group -> group.stream().map(labels::get).toList())
                .toList();
    }

    /** Learns from examples of other labels what makes codes alike. From then on, every unit responds by that. */
    public void learnSimilarity(List<String> names, List<Code> codes, int pools, Seed seed, Progress progress) {
        similarity.learnFromLabels(names, codes, pools, seed, progress);
        arrange(classes -> ClassWeights.zeros(tensors, pools, classes, readout));
    }

    /** Learns its readout's {@link Similarity} from the codes of familiar sequences, with no labels. */
    public void learnSimilarity(List<List<Code>> sequences, int pools, Seed seed) {
        similarity.learnFromSequences(sequences, pools, seed);
        arrange(classes -> ClassWeights.zeros(tensors, pools, classes, readout));
    }

    /** Whether its readout asks for a similarity that it has yet to learn. */
    public boolean needsSimilarity() {
        return readout.similarity() != Similarity.OVERLAP && !(units instanceof SimilarUnits);
    }

    /** Each unit's response, in the order of the labels. If a class wins, all are scaled by the code's fit to it. */
    public float[] respond(Code code) {
        float[] responses = compete(code);
        for (int unit = 0; (code.seen() < 1 || !examples.wereSeenWhole()) && unit < responses.length; unit++) {
            responses[unit] *= gain(unit, code.seen());
        }
        units.temper(responses, code);
        return responses;
    }

    /** The factor that lowers a unit's response when F1 sees only a share of the stimulus, or of the unit's example. */
    public float gain(int unit, float share) {
        return units.isClass(unit) ? share : Math.min(share, seen[unit]);
    }

    /** The responses before they are lowered for what F1 missed, and for a poor fit to a class. */
    public float[] compete(Code code) {
        return units.compete(code);
    }

    /** The log-odds of a unit's response. A class's goes on rising after the response has been rounded to 1. */
    public float evidence(Code code, int unit) {
        return units.evidence(code, unit);
    }

    /** How much each active pool supports a unit. For a class, that is what it adds over the closest rival. */
    public Code support(Code code, int unit) {
        int rival = units.rival(code, unit);
        int[] pools = IntStream.range(0, code.size()).map(code::pool).toArray();
        float[] support = new float[pools.length];
        for (int k = 0; k < pools.length; k++) {
            float[] lead = {0};
            synapsesFrom(pools[k], (onto, weight) -> lead[0] += onto == unit ? weight : onto == rival ? -weight : 0);
            support[k] = units.input(pools[k], code.activity(k), unit) * Math.max(0, lead[0]);
        }
        return new Code(pools, support);
    }

    /** The unit that responds most. Where counter-examples were taught, a class must also beat "none of them". */
    public Recognition recognize(Code code) {
        return recognize(code, respond(code));
    }

    /** The same, from the units' responses to the code, to which noise may have been added. */
    public Recognition recognize(Code code, float[] responses) {
        Recognition most = Recognition.of(labels, responses);
        return most.label().isEmpty() ? most : units.answer(most, unit(most.label()), code);
    }

    /** Tells of each synapse from a pool. A one-example unit's have weight 1, and others may be negative. */
    public void synapsesFrom(int pool, SynapseVisitor synapse) {
        units.synapsesFrom(pool, synapse);
    }

    /** What the tonic input adds to a unit's drive. */
    public float bias(int unit) {
        return units.bias(unit);
    }

    /** The size of a one-example unit's set of pools; 0 for any other unit. */
    public int setSize(int unit) {
        return units.setSize(unit);
    }

    /** Where classes compete with one-example units, the weighted sum that counts as a perfect match; elsewhere 0. */
    public float fullDrive() {
        return units.fullDrive();
    }

    private int unitFor(String label) {
        return numbers.computeIfAbsent(label, fresh -> {
            labels.add(fresh);
            return labels.size() - 1;
        });
    }

    /** Chooses the kind of units that suits the examples, given how to get the weights of those that are classes. */
    private void arrange(Function<int[], ClassWeights> weightsOf) {
        int[][] members = examples.byUnit(labels.size());
        seen = examples.seenByUnit(members);
        SimilarUnits similar = similarity.units(examples, labels.size());
        // Under a learned similarity no unit is a class, but the file still has a matrix for them.
        ClassWeights weights = weightsOf.apply(IntStream.range(0, members.length)
                .filter(unit -> similar == null && members[unit].length > 1)
                .toArray());
        units = similar != null ? similar : byOverlapOrWeights(members, weights);
    }

    private ConjunctionUnits byOverlapOrWeights(int[][] members, ClassWeights weights) {
        OneExampleUnits singles = new OneExampleUnits(examples, members, readout.inhibition());
        if (weights.classes() == 0) {
            return singles;
        }
        float fullDrive = singles.isEmpty() ? 0 : weights.fullDrive(examples);
        return fullDrive > 0
                ? new MixedUnits(weights, singles, examples, labels, fullDrive)
                : new ClassUnits(weights, singles, examples, labels);
    }
}
