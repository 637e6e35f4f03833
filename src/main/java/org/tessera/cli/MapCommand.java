package org.tessera.cli;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tessera.core.Progress;
import org.tessera.experiment.Result;
import org.tessera.io.Output;
import org.tessera.network.Network;
import org.tessera.network.Unit;
import org.tessera.network.Units;
import org.tessera.stimulus.Stimulus;
import org.tessera.workbench.MapReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "map",
        description = {
            "Plot how strongly units respond to each stimulus at every place on the retina.",
            "Unless you choose the units, it maps a fragment detector (F1), a pool and a conjunction unit that",
            "respond to the stimulus. Writes PNG, SVG, maps.csv and report.html."
        },
        footer = "%nExample: tessera map letters.tessera docs/letters.csv --out maps")
final class MapCommand extends WritingCommand {
    @Mixin
    private StimulusOptions options;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder to write.")
    private Path out;

    @Option(names = "--first", paramLabel = "N", description = "Map at most this many stimuli. Default: 50.")
    private int first = 50;

    @Option(
            names = "--f1",
            paramLabel = "TYPE@X,Y",
            converter = DetectorName.class,
            description = "Map the first stage's F1 unit for this fragment type at this pixel. May be repeated.")
    private List<Unit.Local> detectors = new ArrayList<>();

    @Option(names = "--pool", split = ",", paramLabel = "N", description = "Map these pools, numbered from 0.")
    private List<Integer> pools = new ArrayList<>();

    @Option(names = "--conjunction", paramLabel = "LABEL", description = "Map this label's unit. May be repeated.")
    private List<String> labels = new ArrayList<>();

    @Mixin
    private UnitsOptions units;

    @Override
    void execute() {
        require(first >= 1, "--first must be at least 1, not %d", first);
        Units kind = units.units();
        Output output = claimResult(out);
        List<Stimulus> stimuli = options.stimuli();
        if (stimuli.size() > first) {
            say("Mapping the first " + first + " of " + stimuli.size() + " stimuli; --first changes that.");
        }
        List<Stimulus> mapped = stimuli.subList(0, Math.min(first, stimuli.size()));
        List<Unit> chosen = new ArrayList<>(detectors);
        pools.forEach(pool -> chosen.add(new Unit.Pool(pool)));
        labels.forEach(label -> chosen.add(new Unit.Conjunction(label)));

        try (Network network = units.noise.seeded(options.network(Progress.SILENT))) {
            kind.requireFits(network.description());
            MapReport.requireUnits(network, chosen);
            Result maps = options.showing(() -> MapReport.of(network, kind, chosen, mapped, progress));
            maps.origin("Response maps", Repeat.command(spec));
            output.write(maps::save);
            List<String> untaught = Stimulus.labelsOf(mapped).stream()
                    .distinct()
                    .filter(label -> !network.layers().conjunctions().knows(label))
                    .toList();
            if (chosen.isEmpty() && !untaught.isEmpty()) {
                say("Never taught, so their maps show the conjunction unit of another label: "
                        + String.join(", ", untaught));
            }
        }
        say("Maps are in " + out);
    }

    /** Reads a name such as {@code 12@5,7}. */
    static final class DetectorName implements ITypeConverter<Unit.Local> {
        @Override
        public Unit.Local convert(String text) {
            if (!text.matches("\\d{1,9}@.*")) {
                throw new TypeConversionException("expected a type and a pixel, such as 12@5,7, not '" + text + "'");
            }
            String[] parts = text.split("@", 2);
            return new Unit.Local(Integer.parseInt(parts[0]), NumberPair.POSITION.convert(parts[1]));
        }
    }
}
