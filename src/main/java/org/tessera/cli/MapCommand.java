package org.tessera.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tessera.core.InputException;
import org.tessera.core.Progress;
import org.tessera.experiment.Result;
import org.tessera.io.Output;
import org.tessera.network.Network;
import org.tessera.network.Units;
import org.tessera.stimulus.Stimulus;
import org.tessera.workbench.MapReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "map",
        description = {
            "Plot response maps over the retina for each stimulus.",
            "Maps an F1 unit, a pool and a conjunction unit that answer it, as PNG, SVG, maps.csv and report.html."
        },
        footer = "%nExample: tessera map letters.tessera docs/letters.csv --out maps")
final class MapCommand implements Runnable {
    @Mixin
    private StimulusOptions options;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder to write.")
    private Path out;

    @Option(names = "--first", paramLabel = "N", description = "Map at most this many stimuli. Default: 50.")
    private int first = 50;

    @Mixin
    private UnitsOptions units;

    @Mixin
    private Repeat repeat;

    @Mixin
    private Force force;

    @Mixin
    private Terminal terminal;

    @Override
    public void run() {
        InputException.require(first >= 1, "--first must be at least 1, not %d", first);
        Units kind = units.units();
        Output output = force.result(out);
        List<Stimulus> stimuli = options.stimuli();
        if (stimuli.size() > first) {
            terminal.say("Mapping the first " + first + " of " + stimuli.size() + " stimuli; --first changes that.");
        }
        List<Stimulus> mapped = stimuli.subList(0, Math.min(first, stimuli.size()));
        List<String> untaught = new ArrayList<>();
        try (ProgressBars progress = terminal.progress();
                Network network = options.network(Progress.SILENT)) {
            kind.requireFits(network.description());
            Result maps = options.showing(() -> MapReport.of(network, kind, mapped, progress));
            maps.origin("Response maps", repeat.words());
            output.write(maps::save);
            mapped.stream()
                    .map(Stimulus::label)
                    .distinct()
                    .filter(label -> !network.layers().conjunctions().knows(label))
                    .forEach(untaught::add);
        }
        if (!untaught.isEmpty()) {
            terminal.say(
                    "Never taught, so any conjunction unit in their maps is another's: " + String.join(", ", untaught));
        }
        terminal.say("Maps are in " + out);
    }
}
