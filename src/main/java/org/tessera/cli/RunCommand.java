package org.tessera.cli;

import java.util.List;
import org.tessera.experiment.Rival;
import java.nio.file.Path;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.core.Names;
import org.tessera.experiment.Config;
import org.tessera.experiment.Result;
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
        footer = "%nExample: tessera run configs/line-shapes.yaml --set training.frames=4e6 --seed 2")
final class RunCommand implements Runnable {
    @Mixin
    private ConfigOptions options;

    @Option(names = "--out", paramLabel = "DIR", description = "Default: results/NAME, after the config.")
    private @Nullable Path out;

    @Option(
            names = "--units",
            paramLabel = UnitsOptions.KINDS,
            description = "The units to test on, in place of the config's.")
    private Units.@Nullable Signal units;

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
        Config.Resolved config = options.resolve();
        String name = FilenameUtils.getBaseName(options.file().toString());
        Path folder = out != null ? out : Path.of("results", name);
        Output output = force.result(folder, ResultFolder.CONFIG);
        options.sayWhatIsPassedOver(terminal);
        Result result = terminal.withProgress(progress ->
                InputException.at(options.files(), () -> config.experiment().run(config.seed(), rivals, progress)));
        result.origin(name, repeat.words());
        result.config(config.settings());
        output.write(draft -> result.save(draft, folder));
        terminal.print(result);
        terminal.say("Results are in " + folder + "; open " + ResultFolder.PAGE + " there.");
 return result;
    }
}
