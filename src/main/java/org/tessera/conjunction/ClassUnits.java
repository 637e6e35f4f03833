package org.tessera.conjunction;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.tessera.core.Winner;
import org.tessera.pooling.Code;

/** Units for labels with several examples, which share a softmax over their weighted sums. */
sealed class ClassUnits implements ConjunctionUnits permits MixedUnits {
    private final ClassWeights weights;
    private final OneExampleUnits others;
    private final Examples examples;
    private final List<String> labels;
    private final int[][] members;
    private final float[] seen;
    private final boolean hasCounterExamples;

    /** By unit. Each is worked out when its class first wins. */
    private final Map<Integer, ClassProfile> profiles = new ConcurrentHashMap<>();

    ClassUnits(ClassWeights weights, OneExampleUnits others, Examples examples, List<String> labels) {
        this.weights = weights;
        this.others = others;
        this.examples = examples;
        this.labels = labels;
        members = examples.byUnit(labels.size());
        seen = examples.seenByUnit(members);
        hasCounterExamples = Arrays.stream(members).mapToInt(own -> own.length).sum() < examples.count();
    }

    /** Turns the classes' drives into responses. All are 0 unless some active pool has a weight. */
    void squash(float[] drives, Code code) {
        if (code.size() == 0 || Arrays.equals(drives, new float[drives.length])) {
            Arrays.fill(drives, 0);
        } else {
            Vectors.softmax(drives);
        }
    }

    @Override
    public float[] compete(Code code) {
        float[] responses = others.compete(code);
        float[] byClass = weights.drives(code);
        squash(byClass, code);
        for (int c = 0; c < byClass.length; c++) {
            responses[weights.unitOf(c)] = byClass[c];
        }
        return responses;
    }

    @Override
    public void synapsesFrom(int pool, Conjunctions.SynapseVisitor synapse) {
        others.synapsesFrom(pool, synapse);
        for (int c = 0; pool < weights.pools() && c < weights.classes(); c++) {
            synapse.accept(weights.unitOf(c), weights.get(pool, c));
        }
    }

    @Override
    public int setSize(int unit) {
        return others.setSize(unit);
    }

    @Override
    public boolean isClass(int unit) {
        return weights.classOf(unit) >= 0;
    }

    @Override
    public void temper(float[] responses, Code code) {
        int winner = Winner.of(responses);
        if (isClass(winner) && responses[winner] > 0) {
            float fit =
                    profiles.computeIfAbsent(winner, this::profile).fit(code) * Math.min(1, seen[winner] / code.seen());
            IntStream.range(0, responses.length).forEach(unit -> responses[unit] *= fit);
        }
    }

    private ClassProfile profile(int unit) {
        return new ClassProfile(
                Arrays.stream(members[unit]).mapToObj(examples::code).toList());
    }

    /** Where counter-examples were taught, a class must also beat "none of them". */
    @Override
    public Recognition answer(Recognition most, int unit, Code code) {
        if (!isClass(unit)) {
            return most;
        }
        if (hasCounterExamples && weights.drives(code)[weights.classOf(unit)] < 0) {
            return Recognition.NOTHING;
        }
        // Classes that were taught the same code share the softmax, but never quite evenly.
        List<String> alike = examples.unitsTaught(code).stream()
                .filter(other -> other >= 0 && other != unit)
                .map(labels::get)
                .toList();
        return alike.isEmpty() ? most : new Recognition(most.label(), most.score(), alike);
    }

    /** For a class this comes from the drives, so it goes on rising after the response has been rounded to 1. */
    @Override
    public float evidence(Code code, int unit) {
        return isClass(unit)
                ? Vectors.logOdds(weights.drives(code), weights.classOf(unit))
                : others.evidence(code, unit);
    }

    /** For a class, the other class with the greatest positive drive. */
    @Override
    public int rival(Code code, int unit) {
        if (!isClass(unit)) {
            return -1;
        }
        float[] drives = weights.drives(code);
        drives[weights.classOf(unit)] = 0;
        int best = Winner.of(drives);
        return drives[best] > 0 ? weights.unitOf(best) : -1;
    }

    @Override
    public float bias(int unit) {
        return isClass(unit) ? weights.drives(Code.of(new float[0]))[weights.classOf(unit)] : 0;
    }
}
