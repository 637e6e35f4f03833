package org.tessera.study.psychophysics;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.tessera.core.Names;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.measure.Sensitivity;
import org.tessera.network.Trial;
import org.tessera.plot.PsychophysicsFigures;
import org.tessera.stimulus.PictureFamily;
import org.tessera.study.psychophysics.Block.Condition;
import org.tessera.study.psychophysics.Block.Model;
import org.tessera.study.psychophysics.Block.Phase;

/** The numbers, tables and figures of a {@link Psychophysics} run. Means and their intervals are over observers. */
final class PsychophysicsReport {
    private final Psychophysics design;
    private final List<Block> blocks;
    private final Map<Condition, List<Sensitivity>> scores;

    PsychophysicsReport(Psychophysics design, List<Block> blocks) {
        this.design = design;
        this.blocks = blocks;
        scores = blocks.stream()
                .collect(groupingBy(Block::condition, LinkedHashMap::new, mapping(Block::sensitivity, toList())));
    }

    void report(Result result) {
        int far = design.protocol().farthest();
        PictureFamily familiar = design.pictures().family();
        result.metric(
                "accuracy", accuracy(new Condition(familiar, Task.FORCED_CHOICE, Model.NETWORK, Phase.BEFORE, 0, far)));
        result.describe(
                "Forced choices between a target and its foil, at the trained place and at a new one, before and"
                        + " after practice. Chance is 50%. The figures add the rival accounts.");
        result.table("conditions", summary(scores.keySet().stream().filter(this::isLandmark)));
        scores.keySet().stream().filter(this::isLandmark).forEach(condition -> {
            String name = String.join(
                            "_",
                            Names.of(condition.family()),
                            Names.of(condition.phase()),
                            condition.displacement() == 0 ? "trained" : "new")
                    .replace('-', '_');
            result.metric(name + "_accuracy", accuracy(condition));
            result.metric(name + "_d_prime", dPrime(condition));
        });
        Table curves = summary(scores.keySet().stream());
        result.table("curves", curves);
        result.table("trials", trials());
        PsychophysicsFigures.curves(curves, Names.of(familiar)).forEach(result::figure);
    }

    /** The network's forced choices at the trained place and the new one, at the end of each phase. */
    private boolean isLandmark(Condition condition) {
        List<Integer> places = design.protocol().places();
        return condition.model() == Model.NETWORK
                && condition.task() == Task.FORCED_CHOICE
                && (condition.displacement() == 0
                        || condition.displacement() == design.protocol().farthest())
                && (condition.phase() != Phase.MANY_PLACES || condition.places() == places.get(places.size() - 1));
    }

    private Table summary(Stream<Condition> conditions) {
        Table table =
                table("trials", "accuracy", "accuracy_low", "accuracy_high", "d_prime", "d_prime_low", "d_prime_high");
        int trials = design.protocol().observers() * design.pictures().novel();
        conditions.forEach(condition -> {
            Estimate right = accuracy(condition);
            Estimate d = dPrime(condition);
            add(table, condition, trials, right.value(), right.low(), right.high(), d.value(), d.low(), d.high());
        });
        return table;
    }

    private Table trials() {
        Table table = table("observer", "stimulus", "x", "y", "foil_first", "correct");
        for (Block block : blocks) {
            for (int k = 0; k < block.items().size(); k++) {
                Task.Item item = block.items().get(k);
                Trial probe = item.target();
                add(
                        table,
                        block.condition(),
                        block.observer(),
                        probe.stimulus().name(),
                        probe.at().x(),
                        probe.at().y(),
                        item.foilFirst(),
                        block.answers().get(k) == item.foilFirst());
            }
        }
        return table;
    }

    private Estimate accuracy(Condition condition) {
        Estimate mean = Estimate.mean(
                observers(condition).mapToDouble(Sensitivity::accuracy).toArray());
        return mean.within(0, 1)
                .orIntervalOf(
                        Estimate.proportion(mean.value(), design.pictures().novel()));
    }

    /** An observer who made no error has no d′ but a bound, and then so has the mean. */
    private Estimate dPrime(Condition condition) {
        Estimate mean = Estimate.mean(
                observers(condition).mapToDouble(Sensitivity::dPrime).toArray());
        return observers(condition).anyMatch(Sensitivity::atCeiling)
                ? new Estimate(
                        mean.value(), Double.isNaN(mean.low()) ? mean.value() : mean.low(), Double.POSITIVE_INFINITY)
                : mean;
    }

    private Stream<Sensitivity> observers(Condition condition) {
        return Objects.requireNonNull(scores.get(condition)).stream();
    }

    private static Table table(String... columns) {
        return new Table(
                Stream.concat(Condition.COLUMNS.stream(), Stream.of(columns)).toList());
    }

    private static void add(Table table, Condition condition, Object... cells) {
        table.add(Stream.concat(condition.cells().stream(), Stream.of(cells)).toArray());
    }
}
