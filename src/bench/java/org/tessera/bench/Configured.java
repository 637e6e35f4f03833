package org.tessera.bench;

import static org.tessera.bench.Meter.tessera;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tessera.core.Progress;
import org.tessera.experiment.Config;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.io.StimulusFiles;
import org.tessera.network.Network;
import org.tessera.network.Reach;
import org.tessera.stimulus.Drift;
import org.tessera.workbench.ChosenConfig;

/**
 * Work that a config describes, as a command and as a call.
 *
 * @param verb {@code train} or {@code run}
 * @param config a file in {@code configs}; with none, tessera chooses one for the stimuli
 * @param changes each is {@code KEY=VALUE}
 */
record Configured(String verb, Optional<Path> config, Optional<Path> stimuli, List<String> changes) {
    static Configured of(String verb, String config, String... changes) {
        return new Configured(
                verb, Optional.of(Inputs.shipped("configs/" + config + ".yaml")), Optional.empty(), List.of(changes));
    }

    static Configured chosenFor(String verb, Path stimuli, String... changes) {
        return new Configured(verb, Optional.empty(), Optional.of(stimuli), List.of(changes));
    }

    Configured on(Path source) {
        return new Configured(verb, config, Optional.of(source), changes);
    }

    List<String> command(Inputs inputs) {
        List<String> command =
                new ArrayList<>(tessera("{} --seed {} --out {}", verb, Inputs.SEED.value(), inputs.fresh("")));
        stimuli.ifPresent(source -> command.add("--stimuli=" + source));
        changes.forEach(change -> command.add("--set=" + change));
        config.ifPresent(file -> command.add(file.toString()));
        return command;
    }

    /** Reads or makes the stimuli as the command does, but saves and draws nothing. */
    String call() {
        Config.Resolved resolved = resolve();
        if (verb.equals("run")) {
            Result result = resolved.experiment().run(resolved.seed(), Progress.SILENT);
            Number accuracy = result.metrics().get("accuracy");
            return accuracy == null
                    ? Api.counted(result.tables().size(), "tables")
                    : Naming.percent(accuracy.doubleValue()) + " named";
        }
        Setup setup = resolved.experiment().setup();
        Network network = Network.build(setup.network(), resolved.seed());
        Drift drift = setup.drift(resolved.seed());
        network.learn(drift, setup.training().rule());
        return Naming.percent(Reach.of(network, drift).orElseThrow().share()) + " reach";
    }

    private Config.Resolved resolve() {
        Config whole = config.map(Config::load)
                .map(file -> stimuli.map(file::stimuli).orElse(file))
                .orElseGet(() -> new ChosenConfig(
                                stimuli.orElseThrow(), Optional.empty(), Optional.empty(), StimulusFiles::read)
                        .config());
        for (String change : changes) {
            String[] parts = change.split("=", 2);
            whole = whole.set(parts[0], parts[1]);
        }
        return whole.seed(Inputs.SEED.value()).resolve();
    }
}
