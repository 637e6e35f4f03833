package org.tessera.experiment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.tessera.conjunction.Conjunctions;
import org.tessera.conjunction.Readout;
import org.tessera.conjunction.Recognition;
import org.tessera.core.InputException;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.measure.Answer;
import org.tessera.measure.PopulationCodes;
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
 * Scores a rival model on a network's task. Its features take the place of the pools, and are read in two ways: by the
 * network's kind of conjunction units, which suit sparse features, and by cosine, which suits dense ones.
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

    /** A condition for each readout. If the network learns a similarity from the drift, so does the rival. */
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
            String same = "another model's features, with the same lessons and conjunction units";
            String cosine = "the same features, named by the label whose mean is nearest";
            return Stream.of(
                            new Condition(name, same, moved.get(0), still.get(0)),
                            new Condition(name + "-cosine", cosine, moved.get(1), still.get(1)))
                    .map(condition -> condition.followed(condition.answers(), new TreeMap<>()))
                    .toList();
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
        int pixels = retina(trials.get(0)).size().area();
        int atOnce = Math.max(1, Math.min(MOST_AT_ONCE, PIXELS_AT_ONCE / pixels));
        List<T> readings = new ArrayList<>();
        for (List<Trial> batch : ListUtils.partition(trials, atOnce)) {
            float[][] rows =
                    rival.features().of(batch.stream().map(this::retina).toList());
            check(rows.length == batch.size(), "%,d rows of features for %,d pictures", rows.length, batch.size());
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

    /** Pools cannot be negative, so each feature has two inputs: one for positive values and one for negative. */
    private Code code(float[] features) {
        width = width == 0 ? features.length : width;
        check(width > 0, "no features");
        check(features.length == width, "%,d features for one picture and %,d for another", width, features.length);
        float[] inputs = new float[2 * width];
        for (int k = 0; k < width; k++) {
            check(Float.isFinite(features[k]), "a feature that is NaN or infinite");
            inputs[2 * k + (features[k] < 0 ? 1 : 0)] = Math.abs(features[k]);
        }
        return Code.of(inputs);
    }

    private void check(boolean holds, String fault, Object... values) {
        if (!holds) {
            throw new InputException(
                    "the rival '" + rival.name() + "' gave " + String.format(Locale.ROOT, fault, values));
        }
    }

    /** A readout that names a code by its cosine with each label's mean. */
    private Function<Code, Recognition> byCosine(List<String> labels, List<Code> codes) {
        Map<String, Integer> numbers = new LinkedHashMap<>();
        labels.forEach(label -> numbers.putIfAbsent(label, numbers.size()));
        List<String> known = List.copyOf(numbers.keySet());
        // Indexed by feature first, so that features that are 0 cost nothing.
        float[][] sums = new float[width][known.size()];
        for (int k = 0; k < codes.size(); k++) {
            int label = Objects.requireNonNull(numbers.get(labels.get(k)));
            normalised(codes.get(k), (feature, value) -> sums[feature][label] += value);
        }
        double[] squares = new double[known.size()];
        for (float[] row : sums) {
            Arrays.setAll(squares, label -> squares[label] + row[label] * row[label]);
        }
        return code -> {
            float[] cosines = new float[known.size()];
            normalised(code, (feature, value) -> {
                for (int label = 0; label < cosines.length; label++) {
                    cosines[label] += value * sums[feature][label];
                }
            });
            for (int label = 0; label < cosines.length; label++) {
                cosines[label] = squares[label] == 0 ? 0 : (float) (cosines[label] / Math.sqrt(squares[label]));
            }
            return Recognition.of(known, cosines);
        };
    }

    /** Visits each feature of a code, with its sign restored and the code scaled to a length of 1. */
    private static void normalised(Code code, BiConsumer<Integer, Float> visitor) {
        double length = Math.sqrt(PopulationCodes.dot(code, code));
        for (int k = 0; k < code.size(); k++) {
            visitor.accept(code.pool(k) / 2, (float) ((code.pool(k) % 2 == 0 ? 1 : -1) * code.activity(k) / length));
        }
    }
}
