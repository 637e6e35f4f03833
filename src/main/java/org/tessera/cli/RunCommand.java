package org.tessera.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.core.Names;
import org.tessera.experiment.Config;
import org.tessera.experiment.Result;
import org.tessera.experiment.Rival;
import org.tessera.io.Output;
import org.tessera.network.Units;
import org.tessera.report.ResultFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "run",
        description = {
            "Run a whole experiment, with its controls and figures.",
            "Prints the headline table, and writes report.html, CSV tables, plots, the network and the config."
        },
        footer = {
            "%nExample: tessera run --stimuli pictures/",
            "Example: tessera run configs/line-shapes.yaml --set training.frames=4e6 --seed 2"
        })
final class RunCommand implements Runnable {
    @Mixin
    private ConfigOptions options;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Default: results/NAME, after the config or the stimuli.")
    private @Nullable Path out;

    @Option(
            names = "--units",
            paramLabel = UnitsOptions.KINDS,
            description = "The units to test on, in place of the config's.")
    private Units.@Nullable Signal units;

    @Option(names = "--noise", paramLabel = "SD", description = NoiseOptions.MEANING + " Sets rate.noise.")
    private @Nullable Double noise;

    @Mixin
    private Repeat repeat;

    @Mixin
    private Force force;

    @Mixin
    private Terminal terminal;

    @Override
    public void run() {
        run(List.of());
    }

    Result run(List<Rival> rivals) {
        if (units != null) {
            options.set("units", Names.of(units));
        }
        if (noise != null) {
            options.set("rate.noise", noise.toString());
        }
        Config.Resolved config = options.resolve();
        InputException.require(
                noise == null || !"spiking".equals(config.settings().get("units")),
                "--noise is for rate units; spiking ones have the keys spiking.jitter-ms and spiking.loss");
        String name = options.name();
        Path folder = out != null ? out : Path.of("results", name);
        Output output = force.result(folder, ResultFolder.CONFIG);
        options.introduce(terminal);
        Result result = terminal.withProgress(progress ->
                InputException.at(options.files(), () -> config.experiment().run(config.seed(), rivals, progress)));
        result.origin(name, repeat.words());
        result.config(config.settings());
        output.write(draft -> result.save(draft, folder));
        terminal.print(result);
        result.warnings().forEach(terminal::say);
        terminal.say("Results are in " + folder + "; open " + ResultFolder.PAGE + " there.");
        if (options.isChosen()) {
            terminal.say("To change what was chosen, edit and run " + folder.resolve(ResultFolder.CONFIG) + ".");
        }
        return result;
    }
}
