package org.tessera.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.io.Output;
import org.tessera.network.Network;
import org.tessera.recording.GridRecording;
import org.tessera.report.ResultFolder;
import org.tessera.stimulus.Stimulus;
import org.tessera.workbench.RecordReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "record",
        description = {
            "Record responses over a grid of places, and analyse them as a physiologist would.",
            "Writes responses.npy (stimulus, y, x, repeat, pool), conjunctions.npy, tables and report.html: position",
            "tuning, receptive fields, rank order, separability, decoding and similarity, with F1 as the control."
        },
        footer = "%nExample: tessera record letters.tessera docs/letters.csv --noise 0.2 --repeats 10 --out recording")
final class RecordCommand implements Runnable {
    @Mixin
    private StimulusOptions options;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder to write.")
    private Path out;

    @Option(
            names = "--step",
            paramLabel = "N",
            description = "Pixels between places, from 0,0. Default: the least that gives at most 9 along a side.")
    private @Nullable Integer step;

    @Option(names = "--repeats", paramLabel = "N", description = "Trials of each stimulus at each place. Default: 1.")
    private int repeats = 1;

    @Option(names = "--first", paramLabel = "N", description = "Show at most this many stimuli. Default: all.")
    private int first = Integer.MAX_VALUE;

    @Mixin
    private NoiseOptions noise;

    @Mixin
    private Repeat repeat;

    @Mixin
    private Force force;

    @Mixin
    private Terminal terminal;

    @Override
    public void run() {
        InputException.require(first >= 1, "--first must be at least 1, not %d", first);
        InputException.require(repeats >= 1, "--repeats must be at least 1, not %d", repeats);
        if (step != null) {
            InputException.require(step >= 1, "--step must be at least 1, not %d", step);
        }
        double deviation = noise.units().noise();
        Output output = force.result(out, RecordReport.RESPONSES);
        List<Stimulus> stimuli = options.stimuli().stream().limit(first).toList();
        RecordReport report;
        try (ProgressBars progress = terminal.progress();
                Network network = noise.seeded(options.network(Progress.SILENT))) {
            report = options.showing(() -> {
                int pixels = Optional.ofNullable(step).orElseGet(() -> GridRecording.defaultStep(network, stimuli));
                Seed seed = network.history().seed();
                return new RecordReport(GridRecording.of(network, stimuli, pixels, repeats, deviation, seed), progress);
            });
            report.result().origin("Recording", repeat.words());
            output.write(report::save);
        }
        terminal.print(report.result());
        terminal.say("The recording is in " + out + "; open " + ResultFolder.PAGE + " there.");
    }
}
