package org.tessera.measure;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Predicate;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.tessera.network.Network;
import org.tessera.network.Trial;

/** How well stimuli were named. */
public final class Score {
    private static final NormalDistribution NORMAL = new NormalDistribution(null, 0, 1);

    private Score() {}

    /** The share of right answers. */
    public static Estimate accuracy(List<Answer> answers) {
        return share(answers, Answer::correct);
    }

    /** The share of trials in which a taught network gives the stimulus's label. */
    public static Estimate accuracy(Network network, List<Trial> trials) {
        return accuracy(Answer.naming(trials, network.recognize(trials)));
    }

    /**
     * {@code z(hit rate) − z(false-alarm rate)}, where a unit that wins for its own label is a hit, and for another a
     * false alarm. The interval is from those of the two rates. With no false alarm d′ would be infinite, so the bottom
     * of the interval is given as a bound. With no hit there is no d′.
     */
    public static Estimate dPrime(List<Answer> answers, int labels) {
        Estimate hits = accuracy(answers);
        if (labels < 2 || hits.value() == 0) {
            return new Estimate(Double.NaN, Double.NaN, Double.NaN);
        }
        Estimate wrong = share(
                answers, answer -> !answer.correct() && !answer.said().label().isEmpty());
        DoubleBinaryOperator gap = (hit, miss) -> z(hit) - z(miss / (labels - 1));
        double low = gap.applyAsDouble(hits.low(), wrong.high());
        return new Estimate(
                wrong.value() == 0 ? low : gap.applyAsDouble(hits.value(), wrong.value()),
                low,
                gap.applyAsDouble(hits.high(), wrong.low()));
    }

    /** Trials of one stimulus are not independent, so the interval counts stimuli. */
    private static Estimate share(List<Answer> answers, Predicate<Answer> counts) {
        long stimuli = answers.stream()
                .map(answer -> answer.trial().stimulus().name())
                .distinct()
                .count();
        return Estimate.proportion((double) answers.stream().filter(counts).count() / answers.size(), stimuli);
    }

    static double z(double rate) {
        return NORMAL.inverseCumulativeProbability(rate);
    }
}
