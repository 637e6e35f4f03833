package org.tessera.study.experience;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.tessera.conjunction.Conjunctions;
import org.tessera.conjunction.Recognition;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.experiment.Stimuli;
import org.tessera.experiment.StimulusSets;
import org.tessera.experiment.Training;
import org.tessera.io.ExposureTable;
import org.tessera.io.StimulusFiles;
import org.tessera.io.Table;
import org.tessera.measure.Answer;
import org.tessera.measure.Estimate;
import org.tessera.measure.Score;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.plot.Chart;
import org.tessera.pooling.Code;
import org.tessera.stimulus.Exposure;
import org.tessera.stimulus.Placement;
import org.tessera.stimulus.Stimulus;

/** Shows a trained and taught network a table of exposures, phase by phase, and tests it after each phase. */
@Kind(name = "exposures", means = "show a table of exposures in phases, and test after each phase")
public record Exposures(
        @Key(means = "the network") Description network,

        @Key(means = "the stimuli that drift; unless `shown` is given, also those that the table names")
        Stimuli stimuli,

        @Key(means = "how the pools are learned, from drift and then from the exposures")
        Training training,

        @Key(means = "the table of exposures, as CSV") Path table,

        @Key(means = "the stimuli that the table names, which are taught first")
        Optional<Path> shown,

        @Key(means = "where, and at what size, stimuli are taught")
        Placement taught)
        implements Experiment {
    private static final String START = "(before)";

    @Override
    public Setup setup() {
        return new Setup(network, stimuli, training);
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        Result result = new Result(seed);
        StimulusSets sets = result.timed("stimuli", () -> load(seed));
        Map<String, List<Exposure>> phases = ExposureTable.read(table, ListUtils.union(sets.taught(), sets.tested()));
        List<Exposure> all = phases.values().stream().flatMap(List::stream).toList();
        List<Stimulus> named = each(all, Exposure::before, Exposure::after);
        List<Placement> places = each(all, Exposure::from, Exposure::to);
        try (Network main = Network.build(network, seed)) {
            InputException.at(table, () -> {
                main.layers().requireCanSee(all);
                return table;
            });
            result.describe("Each stimulus of the table was shown at each of its places, after each phase. The"
                    + " response is that of the unit for its own label, which was held fixed.");
            Table tests =
                    result.tableOf("phases", "phase", "test", "place", "accuracy", "response", "low", "high", "trials");

            setup().protocol(sets, seed).train(main, result, progress);
            main.teach(sets.taught().stream().map(taught::drawn).toList(), taught.at());
            test(main, START, named, places, tests, result);
            phases.forEach((phase, exposures) -> {
                result.timed("exposures", () -> main.expose(exposures, training.rule()));
                test(main, phase, named, places, tests, result);
            });
            result.figure("phases", Chart.named("phases", Map.of(), tests));
            result.network(main, named);
        }
        return result;
    }

    private StimulusSets load(Seed seed) {
        return shown.map(StimulusFiles::readLabelled)
                .map(own -> new StimulusSets(setup().stimuli().familiar(seed), own, own))
                .orElseGet(() -> setup().stimuli().load(seed));
    }

    /** The distinct stimuli, or places, that the exposures start or end with. */
    private static <T> List<T> each(List<Exposure> all, Function<Exposure, T> first, Function<Exposure, T> second) {
        return all.stream()
                .flatMap(one -> Stream.of(first.apply(one), second.apply(one)))
                .distinct()
                .toList();
    }

    /** Tests each stimulus at each place. Each call overwrites the metric, so it ends as that of the last phase. */
    private static void test(
            Network main, String phase, List<Stimulus> named, List<Placement> places, Table tests, Result result) {
        Table rows = result.tableOf("trials", "phase", "place", "stimulus", "label", "response", "answer", "score");
        int number = tests.rows().size() / places.size();
        List<Answer> everywhere = new ArrayList<>();
        for (Placement place : places) {
            List<Trial> trials = Trial.of(named.stream().map(place::drawn).toList(), List.of(place.at()));
            List<Code> codes = main.layers().codes(trials);
            Conjunctions units = main.layers().conjunctions();
            List<Answer> answers =
                    Answer.naming(trials, codes.stream().map(units::recognize).toList());
            double[] own = new double[trials.size()];
            for (int k = 0; k < trials.size(); k++) {
                Stimulus one = named.get(k);
                Recognition said = answers.get(k).said();
                own[k] = units.respond(codes.get(k))[units.unit(one.label())];
                rows.add(phase, place.toString(), one.name(), one.label(), own[k], said.label(), said.score());
            }
            Estimate response = Estimate.mean(own).within(0, 1);
            tests.add(phase, number, place.toString(), Score.accuracy(answers).value(), response, trials.size());
            everywhere.addAll(answers);
        }
        result.metric("accuracy", Score.accuracy(everywhere));
    }
}
