package org.tessera.study.objects;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tessera.core.Names;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.measure.Roc;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Stage;
import org.tessera.plot.Chart;
import org.tessera.stimulus.Rearrangement;
import org.tessera.stimulus.Stimulus;

/**
 * What rejects a class's parts in the wrong arrangement (§3.3): fragments that overlap several parts, or relations.
 * Sets of a network's stages are each taught the class, and never a jumble.
 *
 * @param network one whose pools gather from the whole window, so that a pool's place tells it nothing
 * @param sets the names of the stages that each condition keeps
 * @param tiles how many a crop is cut into, to a side
 */
record JumbledParts(Description network, Map<String, List<String>> sets, int tiles) {
    JumbledParts {
        require(tiles >= 2 && tiles <= 16, "tiles must be from 2 to 16, not %d", tiles);
    }

    static JumbledParts from(Settings settings) {
        Description network = WiredNetwork.ofCrops(settings);
        List<String> stages = network.stages().stream().map(Stage.Plan::name).toList();
        Map<String, List<String>> sets = new LinkedHashMap<>();
        settings.section("stages", keys -> {
            for (String name : keys.keys()) {
                sets.put(
                        name,
                        keys.get(
                                name,
                                list -> Settings.asList(list, stage -> Names.oneOf(Settings.asText(stage), stages))));
            }
            return sets;
        });
        JumbledParts test = new JumbledParts(network, sets, settings.integer("tiles", 2));
        sets.values().forEach(test::keeping);
        return test;
    }

    void run(Network main, List<Stimulus> crops, List<Stimulus> members, Result result) {
        Seed seed = main.history().seed();
        List<Stimulus> jumbles = IntStream.range(0, members.size())
                .mapToObj(k -> Rearrangement.of(
                                members.get(k).pattern(),
                                tiles,
                                seed.derive("jumbles").derive(k))
                        .map(members.get(k)::showing))
                .flatMap(Optional::stream)
                .toList();
        Table table = Table.of("condition", "auc", "low", "high", "intact_accepted", "jumbled_accepted", "trials");
        score("main", main, members, jumbles, table, result);
        try (Network whole = Network.build(network, seed)) {
            whole.teach(crops, WiredNetwork.CORNER);
            sets.forEach((name, stages) -> {
                try (Network part = whole.twin(keeping(stages))) {
                    part.teach(crops, WiredNetwork.CORNER);
                    score(name, part, members, jumbles, table, result);
                }
            });
        }
        result.table("jumbling", table);
        result.figure(
                "jumbling",
                Chart.bars("Intact against jumbled", table, "condition")
                        .y("auc", "Chance that an intact one outranks a jumbled one")
                        .yRange(0, 1)
                        .captioned("Chance is 0.5. Only the main network's pools are confined to a place."));
    }

    private Description keeping(List<String> stages) {
        return network.with(network.stages().stream()
                .filter(stage -> stages.contains(stage.name()))
                .toList());
    }

    private static void score(
            String name, Network network, List<Stimulus> members, List<Stimulus> jumbles, Table table, Result result) {
        String label = members.get(0).label();
        double[] intact = Classification.evidence(network, members, label);
        double[] jumbled = Classification.evidence(network, jumbles, label);
        Estimate area = new Roc(intact, jumbled).area();
        table.add(
                name,
                area.value(),
                area.low(),
                area.high(),
                accepted(intact),
                accepted(jumbled),
                intact.length + jumbled.length);
        result.metric(Result.prefix(name) + "jumbled_auc", area);
        result.metric(Result.prefix(name) + "jumbled_accepted", accepted(jumbled));
    }

    /** The share to which the class's unit responds by more than a half. */
    private static double accepted(double[] evidence) {
        return Arrays.stream(evidence).filter(value -> value > 0).count() / (double) evidence.length;
    }
}
