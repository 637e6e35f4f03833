package org.tessera.cli;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.experiment.trials.Coordinates;
import org.tessera.experiment.trials.Criterion;
import org.tessera.experiment.trials.Layout;
import org.tessera.experiment.trials.Subject;
import org.tessera.experiment.trials.TrialTable;
import org.tessera.io.NetworkFile;
import org.tessera.io.Output;
import org.tessera.io.Product;
import org.tessera.network.Network;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "trials",
        description = {
            "Put your own table of trials to a network, as to a subject.",
            "Prints the table with model_response and model_evidence added. Its columns say what the task is:",
            "  sample, probe                same or different?",
            "  sample, choice1, choice2...  which choice is the sample?",
            "  stimulus                     which taught label, of all or of label1, label2...?",
            "Each stimulus has a position, as in probe_x and probe_y, or probe_pos."
        },
        footer = "%nExample: tessera trials shapes.tessera docs/trials.csv --stimuli docs/letters.csv"
                + " \\%n    --pixels-per-degree 2 --at 0,0")
final class TrialsCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "NETWORK", description = "A network that train or teach saved.")
    private Path networkFile;

    @Parameters(index = "1", paramLabel = "TABLE", description = "A CSV with a row for each trial.")
    private Path table;

    @Option(
            names = "--stimuli",
            paramLabel = "STIMULI",
            description = "Where the table's names are found: " + StimulusOptions.FORMS
                    + " Without it, names are paths from the table's folder.")
    private @Nullable Path stimuli;

    @Option(
            names = "--column",
            paramLabel = "NAME=YOURS",
            description = "Your name for a column, as in probe=image2. May be repeated.")
    private Map<String, String> columns = new LinkedHashMap<>();

    @Option(
            names = "--pixels-per-degree",
            paramLabel = "SCALE",
            description = "Positions are degrees from fixation to the stimulus's centre, with y upwards."
                    + " Without it they are the column and row of its top-left corner.")
    private @Nullable Double pixelsPerDegree;

    @Option(
            names = "--origin",
            paramLabel = "X,Y",
            description = "The retina's pixel for position 0,0. Default: its top left, or for degrees its centre.")
    private @Nullable Position origin;

    @Option(
            names = "--anchor",
            paramLabel = "corner|centre",
            description = "The point of a stimulus that is placed. Default: corner, or for degrees centre.")
    private Coordinates.@Nullable Anchor anchor;

    @Option(
            names = "--y-axis",
            paramLabel = "down|up",
            description = "The way in which y grows. Default: down, or for degrees up.")
    private Coordinates.@Nullable YAxis upOrDown;

    @Option(
            names = "--at",
            split = ",",
            paramLabel = "X,Y",
            hideParamSyntax = true,
            description = "In the table's units, stands in for position columns that it lacks.")
    private List<Double> at = new ArrayList<>();

    @Option(
            names = "--criterion",
            paramLabel = "POOLS|P%|median",
            description = "The mismatch above which it says 'different'. Default: 10%% of the sample's pools.")
    private @Nullable String criterion;

    @Option(
            names = "--noise",
            paramLabel = "SD",
            description = "Gaussian noise on each mismatch, in pools, or on each label's response. Default: 0.")
    private double noise;

    @Option(names = "--seed", paramLabel = "N", description = "For noise and guesses. Default: 1.")
    private long seed = 1;

    @Option(names = "--prefix", paramLabel = "TEXT", description = "Starts the added columns' names. Default: model_.")
    private String prefix = Layout.DEFAULT.prefix();

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The table's encoding, such as windows-1252 for Excel's plain CSV. Default: UTF-8.")
    private Charset encoding = Layout.DEFAULT.encoding();

    @Option(names = "--out", paramLabel = "FILE.csv", description = "Write the table here, and do not print it.")
    private @Nullable Path out;

    @Mixin
    private Force force;

    @Mixin
    private Terminal terminal;

    @Override
    public void run() {
        Optional<Output> output = Optional.ofNullable(out).map(file -> force.file(file, Product.ANSWERS));
        Criterion rule = criterion == null ? Criterion.DEFAULT : Criterion.parse(criterion);
        TrialTable trials = TrialTable.read(
                table, new Layout(coordinates(), columns, at, Optional.ofNullable(stimuli), encoding, prefix));
        TrialTable.Answered answered;
        try (ProgressBars progress = terminal.progress();
                Network network = NetworkFile.load(networkFile)) {
            answered = trials.putTo(new Subject(network, noise, rule, Seed.of(seed)), progress);
        }
        output.ifPresentOrElse(file -> file.write(answered.sheet()::write), () -> terminal.print(answered.sheet()));
        answered.warnings().forEach(terminal::say);
    }

    private Coordinates coordinates() {
        Coordinates usual = pixelsPerDegree == null ? Coordinates.PIXELS : Coordinates.degrees(pixelsPerDegree);
        return new Coordinates(
                usual.pixelsPerDegree(),
                Optional.ofNullable(origin).or(usual::origin),
                Objects.requireNonNullElse(anchor, usual.anchor()),
                Objects.requireNonNullElse(upOrDown, usual.yAxis()));
    }
}
