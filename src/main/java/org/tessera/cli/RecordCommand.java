package org.tessera.cli;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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
final class RecordCommand extends WritingCommand {
    @Mixin
    private StimulusOptions options;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder to write.")
    private Path out;

    @Option(
            names = "--step",
            paramLabel = "N",
            description = "Pixels between places, starting at 0,0. Default: enough for at most 9 places each way.")
    private Optional<Integer> step = Optional.empty();

    @Option(names = "--repeats", paramLabel = "N", description = "Trials of each stimulus at each place. Default: 1.")
    private int repeats = 1;

    @Option(names = "--first", paramLabel = "N", description = "Show at most this many stimuli. Default: all.")
    private int first = Integer.MAX_VALUE;

    @Mixin
    private NoiseOptions noise;

    @Override
    void execute() {
        require(first >= 1, "--first must be at least 1, not %d", first);
        require(repeats >= 1, "--repeats must be at least 1, not %d", repeats);
        step.ifPresent(pixels -> require(pixels >= 1, "--step must be at least 1, not %d", pixels));
        double deviation = noise.units().noise();
        Output output = claimResult(out, RecordReport.RESPONSES);
        List<Stimulus> stimuli = options.stimuli().stream().limit(first).toList();
        try (Network network = noise.seeded(options.network(Progress.SILENT))) {
            RecordReport report = options.showing(() -> {
                int pixels = step.orElseGet(() -> GridRecording.defaultStep(network, stimuli));
                Seed seed = network.history().seed();
                return new RecordReport(GridRecording.of(network, stimuli, pixels, repeats, deviation, seed), progress);
            });
            report.result().origin("Recording", Repeat.command(spec));
            output.write(report::save);
            print(report.result());
        }
        say("The recording is in " + out + "; open " + ResultFolder.PAGE + " there.");
    }
}
