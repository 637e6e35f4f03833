package org.tessera.conjunction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Winner;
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
    public interface Synapse {
        void accept(int unit, float weight);
    }

    private final Readout readout;
    private final Tensors tensors;
    private final Examples examples;
    private final LearnedSimilarity similarity;
    private final List<String> labels = new ArrayList<>();
    private final Map<String, Integer> units = new HashMap<>();
    private OneExampleUnits oneExample;
    private @Nullable SimilarUnits similar;
    private int[] classes;
    private int[][] members;

    /** By unit. Each is worked out when its class first wins. */
    private final Map<Integer, ClassProfile> profiles = new ConcurrentHashMap<>();

    /** For each unit, the most that F1 saw of any of its examples; empty if it saw the whole of all. */
    private float[] seen;

    private ClassWeights weights;
    private float fullDrive;
    private boolean hasCounterExamples;

    /** The units that are kept in these tensors, with these labels. */
    public Conjunctions(Readout readout, List<String> labels, Tensors tensors) {
        this.readout = readout;
        this.tensors = tensors;
        labels.forEach(this::unitFor);
        examples = Examples.in(tensors);
        similarity = new LearnedSimilarity(readout, tensors);
        sortUnits();
        weights = ClassWeights.in(tensors, classes.length);
        fullDrive = findFullDrive();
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
        return units.containsKey(label);
    }

    /** The number of a label's unit. */
    public int unit(String label) {
        Integer unit = units.get(label);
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
        sortUnits();
        weights = ClassWeights.zeros(tensors, pools, classes.length, readout);
        if (classes.length > 0) {
            DeltaRule.learn(weights, examples, this::classOf, readout, seed, progress);
        }
        fullDrive = findFullDrive();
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
        respondBySimilarity(pools);
    }

    /** Learns its readout's {@link Similarity} from the codes of familiar sequences, with no labels. */
    public void learnSimilarity(List<List<Code>> sequences, int pools, Seed seed) {
        similarity.learnFromSequences(sequences, pools, seed);
        respondBySimilarity(pools);
    }

    private void respondBySimilarity(int pools) {
        sortUnits();
        weights = ClassWeights.zeros(tensors, pools, 0, readout);
        fullDrive = 0;
    }

    /** Whether its readout asks for a similarity that it has yet to learn. */
    public boolean needsSimilarity() {
        return readout.similarity() != Similarity.OVERLAP && similar == null;
    }

    /** Each unit's response, in the order of the labels. If a class wins, all are scaled by the code's fit to it. */
    public float[] respond(Code code) {
        float[] responses = compete(code);
        for (int unit = 0; (code.seen() < 1 || seen.length > 0) && unit < responses.length; unit++) {
            responses[unit] *= gain(unit, code.seen());
        }
        int winner = classes.length == 0 ? -1 : Winner.of(responses);
        if (classOf(winner) >= 0 && responses[winner] > 0) {
            float fit = profile(winner).fit(code) * Math.min(1, seen(winner) / code.seen());
            IntStream.range(0, responses.length).forEach(unit -> responses[unit] *= fit);
        }
        return responses;
    }

    /** What a unit's response is multiplied by when F1 sees a share of the stimulus, or saw less of its example. */
    public float gain(int unit, float share) {
        return classOf(unit) < 0 ? Math.min(share, seen(unit)) : share;
    }

    private ClassProfile profile(int unit) {
        return profiles.computeIfAbsent(
                unit,
                fresh -> new ClassProfile(
                        Arrays.stream(members[unit]).mapToObj(examples::code).toList()));
    }

    private float seen(int unit) {
        return seen.length == 0 ? 1 : seen[unit];
    }

    /** The responses before they are lowered for what F1 missed, and for a poor fit to a class. */
    public float[] compete(Code code) {
        if (similar != null) {
            return similar.respond(code);
        }
        float[] responses = oneExample.respond(code);
        float[] byClass = fullDrive > 0 ? weights.match(code, fullDrive) : weights.respond(code);
        float highest = 1;
        for (int c = 0; c < classes.length; c++) {
            responses[classes[c]] = byClass[c];
            highest = Math.max(highest, byClass[c]);
        }
        // Scaled, not clipped, so that the units keep their order.
        for (int unit = 0; highest > 1 && unit < responses.length; unit++) {
            responses[unit] /= highest;
        }
        return responses;
    }

    /** The log-odds of a unit's response. A class's goes on rising after the response has been rounded to 1. */
    public float evidence(Code code, int unit) {
        if (classOf(unit) >= 0 && fullDrive == 0) {
            return Vectors.logOdds(weights.drives(code), classOf(unit));
        }
        double response = compete(code)[unit];
        return (float) StrictMath.log(response / (1 - response));
    }

    /** What each active pool adds to a unit's drive, if anything. A class's is counted beyond its best rival's. */
    public Code support(Code code, int unit) {
        int rival = classOf(unit) < 0 ? -1 : bestRival(code, unit);
        int[] pools = IntStream.range(0, code.size()).map(code::pool).toArray();
        float[] support = new float[pools.length];
        for (int k = 0; k < pools.length; k++) {
            float input = setSize(unit) > 0
                    ? 1
                    : Math.max(0, code.activity(k) - (similar == null ? 0 : similar.usual(pools[k])));
            float[] lead = {0};
            synapsesFrom(pools[k], (onto, weight) -> lead[0] += onto == unit ? weight : onto == rival ? -weight : 0);
            support[k] = input * Math.max(0, lead[0]);
        }
        return new Code(pools, support);
    }

    /** The other class with the greatest positive drive; negative if there is none. */
    private int bestRival(Code code, int unit) {
        float[] drives = weights.drives(code);
        drives[classOf(unit)] = 0;
        int best = Winner.of(drives);
        return drives[best] > 0 ? classes[best] : -1;
    }

    /** The unit that responds most. Where counter-examples were taught, a class must also beat "none of them". */
    public Recognition recognize(Code code) {
        Recognition most = Recognition.of(labels, respond(code));
        int winner = most.label().isEmpty() ? -1 : classOf(unit(most.label()));
        if (winner < 0) {
            return most;
        }
        if (hasCounterExamples && weights.drives(code)[winner] < 0) {
            return Recognition.NOTHING;
        }
        // Classes that were taught the same code share the softmax, but never quite evenly.
        List<String> alike = examples.unitsTaught(code).stream()
                .filter(unit -> unit >= 0 && unit != classes[winner])
                .map(labels::get)
                .toList();
        return alike.isEmpty() ? most : new Recognition(most.label(), most.score(), alike);
    }

    /** Tells of each synapse from a pool. A one-example unit's have weight 1, and others may be negative. */
    public void synapsesFrom(int pool, Synapse synapse) {
        if (similar != null) {
            similar.synapsesFrom(pool, synapse);
        }
        Arrays.stream(oneExample.listeners(pool)).forEach(unit -> synapse.accept(unit, 1));
        for (int c = 0; pool < weights.pools() && c < classes.length; c++) {
            synapse.accept(classes[c], weights.get(pool, c));
        }
    }

    /** What the tonic input adds to a unit's drive. */
    public float bias(int unit) {
        return classOf(unit) < 0 ? 0 : weights.drives(Code.of(new float[0]))[classOf(unit)];
    }

    /** The size of a one-example unit's set of pools; 0 for any other unit. */
    public int setSize(int unit) {
        return oneExample.size(unit);
    }

    /**
     * Where classes compete with one-example units, the weighted sum that counts as a perfect match; elsewhere 0. A
     * softmax cannot be set against an overlap, since it gives a class a large share on no evidence.
     */
    public float fullDrive() {
        return fullDrive;
    }

    private float findFullDrive() {
        boolean mixed = classes.length > 0 && IntStream.range(0, labels.size()).anyMatch(unit -> setSize(unit) > 0);
        return mixed ? weights.fullDrive(examples, this::classOf) : 0;
    }

    /** A unit's column of the weights; negative if it is not a class. */
    private int classOf(int unit) {
        return Arrays.binarySearch(classes, unit);
    }

    private int unitFor(String label) {
        return units.computeIfAbsent(label, fresh -> {
            labels.add(fresh);
            return labels.size() - 1;
        });
    }

    /** Tells the units with one example from those with several. Under a learned similarity they are neither. */
    private void sortUnits() {
        similar = similarity.units(examples, labels.size());
        members = examples.byUnit(labels.size());
        hasCounterExamples = Arrays.stream(members).mapToInt(own -> own.length).sum() < examples.count();
        seen = examples.seenByUnit(members);
        Map<Integer, Code> sets = new HashMap<>();
        IntStream.range(0, members.length)
                .filter(unit -> similar == null && members[unit].length == 1)
                .forEach(unit -> sets.put(unit, examples.code(members[unit][0])));
        oneExample = new OneExampleUnits(sets, labels.size(), readout.inhibition());
        classes = IntStream.range(0, members.length)
                .filter(unit -> similar == null && members[unit].length > 1)
                .toArray();
        profiles.clear();
    }
}
