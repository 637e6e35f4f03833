package org.tessera.study.objects;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Names;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.experiment.Control;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.measure.Jumbles;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Stage;
import org.tessera.network.Trial;
import org.tessera.plot.Chart;
import org.tessera.stimulus.Stimulus;

/**
 * Tests what makes a network reject a class's parts in the wrong arrangement (§3.3): overlapping fragments, or
 * relations. Each condition keeps some of a network's stages. None is taught a jumble.
 */
record JumbledParts(
        @Key(means = "a network whose pools cover the whole window, so they say nothing of where a part is")
        Description network,

        @Key(name = "stages", means = "for each condition, the names of the stages that it keeps")
        Map<String, List<String>> sets,

        @Key(or = "2", in = "[2, 16]", means = "a crop is jumbled by cutting it into this many tiles along each side")
        int tiles) {
    /** The criterion, in log-odds: a response of more than a half. */
    private static final double ABOVE_EVENS = Math.nextUp(0.0);

    JumbledParts {
        TaughtClass.requireCrops(network);
        sets.forEach((name, stages) -> InputException.at("stages." + name, () -> keeping(network, stages)));
    }

    void run(TaughtClass main, List<Stimulus> members, Result result) {
        Seed seed = main.network().history().seed();
        Jumbles jumbles = Jumbles.of(Trial.of(members, List.of(Position.ORIGIN)), tiles, seed.derive("jumbles"));
        require(!jumbles.whole().isEmpty(), "none of the test crops can be jumbled");
        Table table = result.tableOf(
                "jumbling", "condition", "auc", "low", "high", "intact_accepted", "jumbled_accepted", "trials");
        score("main", responses(main.network(), jumbles), table, result);
        try (Network whole = Network.build(network, seed)) {
            TaughtClass taught = TaughtClass.of(
                    whole, main.training(), main.crops(), Optional.of(main.label()), new Result(seed), Progress.SILENT);
            sets.forEach((name, stages) -> {
                Control fewer = Control.ofNetwork(name, "only some of the stages", all -> keeping(all, stages));
                score(name, taught.beside(fewer, part -> responses(part, jumbles)), table, result);
            });
        }
        Chart bars = Chart.bars("Intact against jumbled", table, "condition")
                .y("auc", "Chance that an intact one outranks a jumbled one")
                .captioned("Chance is 0.5. Only the main network's pools are confined to a place.");
        result.figure("jumbling", bars.yRange(0, 1));
    }

    private static Description keeping(Description network, List<String> stages) {
        List<String> known = network.stages().stream().map(Stage.Plan::name).toList();
        List<String> kept =
                stages.stream().map(name -> Names.oneOf(name, known)).toList();
        return network.with(network.stages().stream()
                .filter(stage -> kept.contains(stage.name()))
                .toList());
    }

    private static Jumbles.Responses responses(Network network, Jumbles jumbles) {
        String label = jumbles.whole().get(0).stimulus().label();
        return jumbles.shownTo(trials -> Classification.evidence(
                network, trials.stream().map(Trial::stimulus).toList(), label));
    }

    private static void score(String name, Jumbles.Responses to, Table table, Result result) {
        double accepted = to.jumbledAccepted(ABOVE_EVENS).value();
        double intact = to.wholeAccepted(ABOVE_EVENS).value();
        result.score(table, "jumbled_auc", name, to.area(), intact, accepted, 2 * to.whole().length);
        result.metric(Result.prefix(name) + "jumbled_accepted", accepted);
    }
}
