package org.tessera.cli;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.io.CsvWriter;
import org.tessera.io.FileNames;
import org.tessera.io.Output;
import org.tessera.io.Table;
import org.tessera.network.Explanation;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.plot.ExplanationFigure;
import org.tessera.stimulus.Stimulus;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "explain",
        description = {
            "Say which fragments support each answer, and where they matched.",
            "Prints stimulus,label,score,stage,type,x,y,match,share, a row for each fragment, the strongest first."
        },
        footer = "%nExample: tessera explain letters.tessera docs/letters.csv --at 10,10 --out why")
final class ExplainCommand extends WritingCommand {
    @Mixin
    private StimulusOptions options;

    @Option(names = "--at", paramLabel = "X,Y", description = StimulusOptions.PLACE + " Default: 0,0.")
    private Position at = Position.ORIGIN;

    @Option(names = "--label", paramLabel = "LABEL", description = "The label to explain. Default: the best one.")
    private @Nullable String label;

    @Option(names = "--most", paramLabel = "N", description = "Rows for each stimulus. Default: ${DEFAULT-VALUE}.")
    private int most = 10;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Also write fragments.csv, and a figure for each stimulus.")
    private Optional<Path> out = Optional.empty();

    @Override
    void execute() {
        require(most >= 1, "--most must be at least 1");
        Optional<Output> output = out.map(this::claimFolder);
        List<Stimulus> stimuli = options.stimuli();
        try (Network network = options.network(Progress.SILENT)) {
            List<Explanation> explanations = options.showing(() -> stimuli.stream()
                    .map(stimulus -> new Trial(stimulus, at))
                    .map(trial ->
                            label == null ? Explanation.of(network, trial) : Explanation.of(network, trial, label))
                    .toList());
            Table table = table(explanations);
            output.ifPresent(folder -> folder.write(draft -> {
                CsvWriter.write(table, draft.resolve("fragments.csv"));

                for (int k = 0; k < stimuli.size(); k++) {
                    ExplanationFigure.of(explanations.get(k)).save(draft, FileNames.of(k, stimuli.get(k)));
                }
            }));
            print(table);
        }
    }

    private Table table(List<Explanation> explanations) {
        Table table = Table.of("stimulus", "label", "score", "stage", "type", "x", "y", "match", "share");
        for (Explanation why : explanations) {
            why.supports().stream()
                    .limit(most)
                    .forEach(support -> table.add(
                            why.seen().stimulus().name(),
                            why.answer().label(),
                            why.answer().score(),
                            support.stage().plan().name(),
                            support.type(),
                            support.at().x(),
                            support.at().y(),
                            support.strength(),
                            support.share()));
        }
        return table;
    }
}
