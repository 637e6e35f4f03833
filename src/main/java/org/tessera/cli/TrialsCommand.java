package org.tessera.cli;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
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
import org.tessera.io.Sheet;
import org.tessera.network.Network;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "trials",
        description = {
            "Run a network through your own table of trials, as if it were a subject.",
            "Prints the table with model_response and model_evidence added. Its columns say what the task is:",
            "  sample, probe                same or different?",
            "  sample, choice1, choice2...  which choice is the sample?",
            "  stimulus                     which taught label, of all or of label1, label2...?",
            "Each stimulus has a position, as in probe_x and probe_y, or probe_pos."
        },
        footer = "%nExample: tessera trials shapes.tessera docs/trials.csv --stimuli docs/letters.csv"
                + " \\%n    --pixels-per-degree 2 --at 0,0")
final class TrialsCommand extends WritingCommand {
    @Parameters(index = "0", paramLabel = "NETWORK", description = "A network that train or teach saved.")
    private Path networkFile;

    @Parameters(index = "1", paramLabel = "TABLE", description = "A CSV with a row for each trial.")
    private Path table;

    @Option(
            names = "--stimuli",
            paramLabel = "STIMULI",
            description = "Where the table's names are found: " + StimulusOptions.FORMS
                    + " Without it, names are paths from the table's folder.")
    private Optional<Path> stimuli = Optional.empty();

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
    private Optional<Double> pixelsPerDegree = Optional.empty();

    @Option(
            names = "--origin",
            paramLabel = "X,Y",
            description = "The retina's pixel for position 0,0. Default: its top left, or for degrees its centre.")
    private Optional<Position> origin = Optional.empty();

    @Option(
            names = "--anchor",
            paramLabel = "corner|centre",
            description = "The point of a stimulus that is placed. Default: corner, or for degrees centre.")
    private Optional<Coordinates.Anchor> anchor = Optional.empty();

    @Option(
            names = "--y-axis",
            paramLabel = "down|up",
            description = "The way in which y grows. Default: down, or for degrees up.")
    private Optional<Coordinates.YAxis> upOrDown = Optional.empty();

    @Option(
            names = "--at",
            split = ",",
            paramLabel = "X,Y",
            hideParamSyntax = true,
            description = "The position of any stimulus that the table gives none, in the table's units.")
    private List<Double> at = new ArrayList<>();

    @Option(
            names = "--criterion",
            paramLabel = "POOLS|P%|median",
            description = "Answer 'different' if more pools than this differ. Default: 10%% of the sample's pools.")
    private Optional<String> criterion = Optional.empty();

    @Option(
            names = "--noise",
            paramLabel = "SD",
            description = "Gaussian noise on each mismatch, in pools, or on each label's response. Default: 0.")
    private double noise;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of noise and guesses. Default: 1.")
    private long seed = 1;

    @Option(names = "--prefix", paramLabel = "TEXT", description = "Starts the added columns' names. Default: model_.")
    private String prefix = Layout.DEFAULT.prefix();

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The table's encoding, such as windows-1252 for Excel's plain CSV. Default: UTF-8.")
    private Charset encoding = Layout.DEFAULT.encoding();

    @Option(names = "--out", paramLabel = "FILE.csv", description = "Write the table here, and do not print it.")
    private Optional<Path> out = Optional.empty();

    @Override
    void execute() {
        Optional<Output> output = out.map(file -> claimFile(file, Product.ANSWERS));
        Criterion rule = criterion.map(Criterion::parse).orElse(Criterion.DEFAULT);
        TrialTable trials = TrialTable.read(table, new Layout(coordinates(), columns, at, stimuli, encoding, prefix));
        try (Network network = NetworkFile.load(networkFile)) {
            TrialTable.Answered answered = trials.putTo(new Subject(network, noise, rule, Seed.of(seed)), progress);
            Sheet sheet = answered.sheet();
            output.ifPresentOrElse(file -> file.write(sheet::write), () -> Uncheck.run(() -> sheet.write(stdout())));
            answered.warnings().forEach(this::say);
        }
    }

    private Coordinates coordinates() {
        Coordinates usual = pixelsPerDegree.map(Coordinates::degrees).orElse(Coordinates.PIXELS);
        return new Coordinates(
                usual.pixelsPerDegree(),
                origin.or(usual::origin),
                anchor.orElse(usual.anchor()),
                upOrDown.orElse(usual.yAxis()));
    }
}
