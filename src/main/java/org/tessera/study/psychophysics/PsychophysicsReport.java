package org.tessera.study.psychophysics;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.tessera.core.Names;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.measure.Sensitivity;
import org.tessera.network.Trial;
import org.tessera.plot.Chart;
import org.tessera.stimulus.PictureFamily;
import org.tessera.study.psychophysics.Block.Model;
import org.tessera.study.psychophysics.Block.Phase;
import org.tessera.study.psychophysics.Block.Treatment;

/** The numbers, tables and figures of a {@link Psychophysics} run. Means and their intervals are over observers. */
final class PsychophysicsReport {
    private final Psychophysics design;
    private final List<Block> blocks;
    private final Map<Treatment, List<Sensitivity>> scores;

    PsychophysicsReport(Psychophysics design, List<Block> blocks) {
        this.design = design;
        this.blocks = blocks;
        scores = blocks.stream()
                .collect(groupingBy(Block::treatment, LinkedHashMap::new, mapping(Block::sensitivity, toList())));
    }

    void report(Result result) {
        int far = design.schedule().farthest();
        PictureFamily familiar = design.pictures().family();
        result.metric(
                "accuracy", accuracy(new Treatment(familiar, Task.FORCED_CHOICE, Model.NETWORK, Phase.BEFORE, 0, far)));
        result.describe(
                "Forced choices between a target and its foil, at the trained place and at a new one, before and"
                        + " after practice. Chance is 50%. The figures add the rival accounts.");
        summary(result, "conditions", scores.keySet().stream().filter(this::isLandmark));
        scores.keySet().stream().filter(this::isLandmark).forEach(treatment -> {
            String place = treatment.displacement() == 0 ? "trained" : "new";
            String name = Result.prefix(Names.of(treatment.family()) + " " + Names.of(treatment.phase())) + place;
            result.metric(name + "_accuracy", accuracy(treatment));
            result.metric(name + "_d_prime", dPrime(treatment));
        });
        Table curves = summary(result, "curves", scores.keySet().stream());
        trials(result);
        for (Task task : Task.values()) {
            Map<String, String> values = Map.of("task", Names.of(task), "familiar", Names.of(familiar));
            for (String chart : List.of("displacement", "practice")) {
                result.figure(Names.of(task) + "-" + chart, Chart.named(chart, values, curves));
            }
        }
    }

    /** Whether it is in the headline: the network's forced choices at the trained or new place, as a phase ends. */
    private boolean isLandmark(Treatment treatment) {
        List<Integer> places = design.schedule().places();
        return treatment.model() == Model.NETWORK
                && treatment.task() == Task.FORCED_CHOICE
                && (treatment.displacement() == 0
                        || treatment.displacement() == design.schedule().farthest())
                && (treatment.phase() != Phase.MANY_PLACES || treatment.places() == places.get(places.size() - 1));
    }

    private Table summary(Result result, String name, Stream<Treatment> treatments) {
        Table table = table(
                result,
                name,
                "trials",
                "accuracy",
                "accuracy_low",
                "accuracy_high",
                "d_prime",
                "d_prime_low",
                "d_prime_high");
        int trials = design.schedule().observers() * design.pictures().novel();
        treatments.forEach(treatment -> table.add(treatment.row(trials, accuracy(treatment), dPrime(treatment))));
        return table;
    }

    private void trials(Result result) {
        Table table = table(result, "trials", "observer", "stimulus", "x", "y", "foil_first", "correct");
        for (Block block : blocks) {
            for (int k = 0; k < block.items().size(); k++) {
                Task.Item item = block.items().get(k);
                Trial probe = item.target();
                String name = probe.stimulus().name();
                boolean correct = block.answers().get(k) == item.foilFirst();
                table.add(block.treatment().row(block.observer(), name, probe.at(), item.foilFirst(), correct));
            }
        }
    }

    private Estimate accuracy(Treatment treatment) {
        Estimate mean = Estimate.mean(observers(treatment), Sensitivity::accuracy);
        Estimate ofOneBlock =
                Estimate.proportion(mean.value(), design.pictures().novel());
        return mean.within(0, 1).orIntervalOf(ofOneBlock);
    }

    /** If an observer made no error, its d′ is only a lower bound, and so is the mean. */
    private Estimate dPrime(Treatment treatment) {
        Estimate mean = Estimate.mean(observers(treatment), Sensitivity::dPrime);
        double low = Double.isNaN(mean.low()) ? mean.value() : mean.low();
        boolean perfect = observers(treatment).stream().anyMatch(Sensitivity::atCeiling);
        return perfect ? new Estimate(mean.value(), low, Double.POSITIVE_INFINITY) : mean;
    }

    private List<Sensitivity> observers(Treatment treatment) {
        return Objects.requireNonNull(scores.get(treatment));
    }

    private static Table table(Result result, String name, String... columns) {
        return result.tableOf(
                name, ArrayUtils.insert(0, columns, "family", "task", "account", "phase", "places", "displacement"));
    }
}
