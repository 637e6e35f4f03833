package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.collections4.ListUtils;
import org.tessera.conjunction.Conjunctions;
import org.tessera.conjunction.Readout;
import org.tessera.conjunction.Recognition;
import org.tessera.core.InputException;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.measure.Answer;
import org.tessera.network.Network;
import org.tessera.network.Sequences;
import org.tessera.network.Trial;
import org.tessera.pooling.Code;
import org.tessera.stimulus.Display;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.Tensors;

/**
 * Gives a rival a network's task. Its features stand in for the pools, under the network's own kind of conjunction
 * units. Those suit sparse codes, as a one-example unit heeds only which inputs are active, so the features are also
 * read by their cosine with each label's mean.
 */
final class RivalTrials {
    private static final int PIXELS_AT_ONCE = 1 << 22;
    private static final int MOST_AT_ONCE = 256;

    private final Rival rival;
    private final Network network;
    private final TransferTask test;
    private final Progress progress;
    private int width;

    /** The network gives only its description and its seed, and need not be trained. */
    RivalTrials(Rival rival, Network network, TransferTask test, Progress progress) {
        this.rival = rival;
        this.network = network;
        this.test = test;
        this.progress = progress;
    }

    /** A condition for each readout. A similarity is learned from the drift, if the network's is. */
    List<Condition> run(Drift drift) {
        List<Stimulus> lessons = network.layers().asLessons(test.stimuli().taught());
        List<String> labels = Stimulus.labelsOf(lessons);
        List<Code> codes = codes(Trial.of(lessons, List.of(test.at())));
        Readout readout = network.description().readout();
        Seed seed = network.history().seed();
        try (Tensors tensors = new Tensors()) {
            Conjunctions units = new Conjunctions(readout, List.of(), tensors);
            if (units.needsSimilarity()) {
                units.learnSimilarity(
                        Sequences.codes(drift, network.retina(), this::codes), 2 * width, seed.derive("similarity"));
            }
            units.teach(labels, codes, 2 * width, seed.derive("teaching"), progress);
            List<Function<Code, Recognition>> readouts = List.of(units::recognize, byCosine(labels, codes));
            List<List<Answer>> moved = answers(test.trials(), readouts);
            List<List<Answer>> still = answers(test.trialsAtTaughtPlace(), readouts);
            String name = "rival-" + rival.name();
            return List.of(
                    new Condition(
                                    name,
                                    "another model's features, with the same lessons and readout",
                                    moved.get(0),
                                    still.get(0))
                            .followed(moved.get(0), new TreeMap<>()),
                    new Condition(
                                    name + "-cosine",
                                    "the same features, named by the nearest of the labels' means",
                                    moved.get(1),
                                    still.get(1))
                            .followed(moved.get(1), new TreeMap<>()));
        }
    }

    /** What each readout says in the trials. */
    private List<List<Answer>> answers(List<Trial> trials, List<Function<Code, Recognition>> readouts) {
        List<List<Recognition>> said = show(
                trials,
                code -> readouts.stream().map(readout -> readout.apply(code)).toList());
        return IntStream.range(0, readouts.size())
                .mapToObj(k -> Answer.naming(
                        trials, said.stream().map(each -> each.get(k)).toList()))
                .toList();
    }

    private List<Code> codes(List<Trial> trials) {
        return show(trials, code -> code);
    }

    private <T> List<T> show(List<Trial> trials, Function<Code, T> reading) {
        int atOnce = Math.max(
                1,
                Math.min(
                        MOST_AT_ONCE,
                        PIXELS_AT_ONCE / retina(trials.get(0)).size().area()));
        List<T> readings = new ArrayList<>();
        for (List<Trial> batch : ListUtils.partition(trials, atOnce)) {
            float[][] rows =
                    rival.features().of(batch.stream().map(this::retina).toList());
            require(
                    rows.length == batch.size(),
                    "the rival '%s' gave %,d rows of features for %,d pictures",
                    rival.name(),
                    rows.length,
                    batch.size());
            Arrays.stream(rows).forEach(row -> readings.add(reading.apply(code(row))));
            progress.report("Rival " + rival.name(), readings.size(), trials.size());
        }
        return readings;
    }

    private Picture retina(Trial trial) {
        Pattern pattern = trial.stimulus().pattern();
        return network.description().crops().isPresent()
                ? Picture.of(network.layers().lens().image(pattern))
                : Display.of(pattern, trial.at(), network.retina());
    }

    /** No pool responds below 0, so a feature drives one input if it is positive and the next if it is negative. */
    private Code code(float[] features) {
        width = width == 0 ? features.length : width;
        require(width > 0, "the rival '%s' gave no features", rival.name());
        require(
                features.length == width,
                "the rival '%s' gave %,d features for one picture and %,d for another",
                rival.name(),
                width,
                features.length);
        float[] inputs = new float[2 * width];
        for (int k = 0; k < width; k++) {
            if (!Float.isFinite(features[k])) {
                throw new InputException("the rival '" + rival.name() + "' gave a feature that is NaN or infinite");
            }
            inputs[2 * k + (features[k] < 0 ? 1 : 0)] = Math.abs(features[k]);
        }
        return Code.of(inputs);
    }

    private Function<Code, Recognition> byCosine(List<String> labels, List<Code> codes) {
        Map<String, Integer> numbers = new LinkedHashMap<>();
        labels.forEach(label -> numbers.putIfAbsent(label, numbers.size()));
        List<String> known = List.copyOf(numbers.keySet());
        // By feature, so that work follows those that are not 0.
        float[][] sums = new float[width][known.size()];
        for (int k = 0; k < codes.size(); k++) {
            int label = Objects.requireNonNull(numbers.get(labels.get(k)));
            normalised(codes.get(k), (feature, value) -> sums[feature][label] += value);
        }
        double[] lengths = IntStream.range(0, known.size())
                .mapToDouble(label -> Math.sqrt(Arrays.stream(sums)
                        .mapToDouble(row -> row[label] * row[label])
                        .sum()))
                .toArray();
        return code -> {
            float[] cosines = new float[known.size()];
            normalised(code, (feature, value) -> {
                for (int label = 0; label < cosines.length; label++) {
                    cosines[label] += value * sums[feature][label];
                }
            });
            for (int label = 0; label < cosines.length; label++) {
                cosines[label] = lengths[label] == 0 ? 0 : (float) (cosines[label] / lengths[label]);
            }
            return Recognition.of(known, cosines);
        };
    }

    /** Is told a feature's number and its value. */
    private interface FeatureVisitor {
        void accept(int feature, float value);
    }

    /** Tells of a code's features, with their signs, scaled to a length of 1. */
    private static void normalised(Code code, FeatureVisitor visitor) {
        double length = Math.sqrt(IntStream.range(0, code.size())
                .mapToDouble(k -> (double) code.activity(k) * code.activity(k))
                .sum());
        for (int k = 0; k < code.size(); k++) {
            visitor.accept(code.pool(k) / 2, (float) ((code.pool(k) % 2 == 0 ? 1 : -1) * code.activity(k) / length));
        }
    }
}
