package org.tessera.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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
            "Prints the main table, and writes report.html, CSV tables, plots, the network and the config."
        },
        footer = {
            "%nExample: tessera run --stimuli pictures/",
            "Example: tessera run configs/line-shapes.yaml --set training.frames=4e6 --seed 2"
        })
final class RunCommand extends WritingCommand {
    @Mixin
    private ConfigOptions options;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The folder to write. Default: results/NAME, named after the config or the stimuli.")
    private Optional<Path> out = Optional.empty();

    @Option(
            names = "--units",
            paramLabel = UnitsOptions.KINDS,
            description = "The units to test. Default: the config's.")
    private Optional<Units.Signal> units = Optional.empty();

    /** Set from Python: other models, to be scored on the same trials. */
    List<Rival> rivals = List.of();

    /** Read from Python, once the command has run. */
    @Nullable
    Result found;

    @Override
    void execute() {
        units.ifPresent(kind -> options.set("units", Names.of(kind)));
        Config.Resolved config = options.config().resolve();
        String name = options.name();
        Path folder = out.orElse(Path.of("results", name));
        Output output = claimResult(folder, ResultFolder.CONFIG);
        options.introduce(this::say);
        Result result =
                InputException.at(options.files(), () -> config.experiment().run(config.seed(), rivals, progress));
        result.origin(name, Repeat.command(spec));
        result.config(config.settings());
        output.write(draft -> result.save(draft, folder));
        print(result);
        result.warnings().forEach(this::say);
        say("Results are in " + folder + "; open " + ResultFolder.PAGE + " there.");
        if (options.isChosen()) {
            say("To change what was chosen, edit and run " + folder.resolve(ResultFolder.CONFIG) + ".");
        }
        found = result;
    }
}
