package org.tessera.experiment.trials;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.math3.stat.StatUtils;
import org.tessera.conjunction.Conjunctions;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.experiment.trials.Question.SameDifferent;
import org.tessera.experiment.trials.Question.WhichLabel;
import org.tessera.measure.Account.Comparison;
import org.tessera.measure.FragmentAccount;
import org.tessera.measure.Observer;
import org.tessera.network.Network;
import org.tessera.network.Noise;
import org.tessera.network.Trial;
import org.tessera.pooling.Code;

/** A network that answers an experimenter's questions, with {@link Noise}. A trial teaches it nothing. */
public final class Subject {
    /** Enough for pictures to be matched in batches, and few enough for their codes to take little memory. */
    private static final int TRIALS_AT_A_TIME = 512;

    /** A trial with its noisy mismatches. In naming, a label's mismatch is minus its unit's response. */
    @SuppressWarnings("ArrayRecordComponent") // Impressions are never compared.
    private record Impression(Question question, double[] felt, Seed seed, int samplePools, boolean blind) {}

    private final Network network;
    private final Observer observer;
    private final Criterion criterion;
    private final Seed seed;

    /** A subject with no noise, and the default criterion. */
    public Subject(Network network) {
        this(network, 0, Criterion.DEFAULT, Seed.of(1));
    }

    /** The noise is a standard deviation: in pools, or in naming on the units' scale of 0 to 1. */
    public Subject(Network network, double noise, Criterion criterion, Seed seed) {
        this.network = network;
        this.observer = new Observer(new FragmentAccount(network), noise);
        this.criterion = criterion;
        this.seed = seed;
    }

    public Network network() {
        return network;
    }

    /** The response to each question of a block. */
    public List<Response> answer(List<Question> questions, Progress progress) {
        Noise noise = new Noise(seed);
        List<Impression> impressions = new ArrayList<>();
        for (List<Question> batch : ListUtils.partition(questions, TRIALS_AT_A_TIME)) {
            List<Code> codes = network.layers()
                    .codes(batch.stream()
                            .flatMap(asked -> asked.shown().stream())
                            .toList());
            int first = 0;
            for (Question question : batch) {
                List<Code> seen = codes.subList(first, first + question.shown().size());
                first += seen.size();
                Seed own = noise.next(question.shown());
                double[] felt = observer.feel(mismatches(question, seen.get(0)), own);
                boolean blind = seen.stream().anyMatch(code -> code.size() == 0);
                impressions.add(new Impression(question, felt, own, seen.get(0).size(), blind));
            }
            progress.report("Answering", impressions.size(), questions.size());
        }
        IntToDoubleFunction limit = criterion.setFor(impressions.stream()
                .filter(trial -> trial.question instanceof SameDifferent)
                .mapToDouble(trial -> trial.felt[0])
                .toArray());
        return impressions.stream().map(trial -> respond(trial, limit)).toList();
    }

    private double[] mismatches(Question question, Code first) {
        if (question instanceof WhichLabel naming) {
            Conjunctions units = network.layers().conjunctions();
            float[] responses = units.respond(first);
            return naming.labels().stream()
                    .mapToDouble(label -> -responses[units.unit(label)])
                    .toArray();
        }
        List<Trial> shown = question.shown();
        Stream<Comparison> pairs = shown.stream().skip(1).map(probe -> new Comparison(shown.get(0), probe));
        return observer.account().mismatches(pairs.toList());
    }

    private static Response respond(Impression trial, IntToDoubleFunction limit) {
        double[] felt = trial.felt;
        if (trial.question instanceof SameDifferent) {
            double excess = felt[0] - limit.applyAsDouble(trial.samplePools);
            return new Response(excess > 0 ? "different" : "same", excess, List.of(felt[0]), trial.blind);
        }
        int pick = Observer.least(felt, trial.seed);
        double lead = StatUtils.min(ArrayUtils.remove(felt, pick)) - felt[pick];
        if (trial.question instanceof WhichLabel naming) {
            return new Response(naming.labels().get(pick), lead, List.of(-felt[pick]), trial.blind);
        }
        return new Response(Integer.toString(pick + 1), lead, List.of(ArrayUtils.toObject(felt)), trial.blind);
    }
}
