package org.tessera.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.tessera.conjunction.Recognition;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.io.Product;
import org.tessera.io.Table;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.network.Units;
import org.tessera.recording.SpikeLog;
import org.tessera.stimulus.Stimulus;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "recognize",
        description = {
            "Name each stimulus at each place.",
            "Prints stimulus,x,y,label,score,ties. The score, from 0 to 1, says how well the stimulus fits the label,",
            "which is empty if no conjunction unit responds. Ties lists other labels with the same score, as a;b."
        },
        footer = "%nExample: tessera recognize letters.tessera docs/letters.csv --at 19,17 --at 0,10")
final class RecognizeCommand extends WritingCommand {
    @Mixin
    private StimulusOptions options;

    @Option(
            names = "--at",
            defaultValue = "0,0",
            paramLabel = "X,Y",
            description = StimulusOptions.PLACE + " May be repeated. Default: 0,0.")
    private List<Position> places;

    @Option(
            names = "--criterion",
            paramLabel = "SCORE",
            description = "Leave the label empty where the score is below this, such as 0.5. Default: 0.")
    private double criterion;

    @Mixin
    private UnitsOptions units;

    @Option(
            names = "--spikes",
            paramLabel = "FILE.csv",
            description = "With spiking units, write each spike as stimulus,x,y,layer,unit,time_ms.")
    private @Nullable Path spikes;

    @Override
    void execute() {
        Units kind = units.units();
        BiFunction<Network, List<Trial>, List<Recognition>> recogniser =
                spikes == null ? kind::recognize : logging(kind, spikes);
        List<Stimulus> stimuli = options.stimuli();
        List<Trial> trials = Trial.of(stimuli, places);
        Table table = Table.of("stimulus", "x", "y", "label", "score", "ties");
        try (Network network = units.noise.seeded(options.network(progress))) {
            List<Recognition> answers =
                    options.showing(network, stimuli).recognize(places, criterion, kind, recogniser);
            for (int k = 0; k < trials.size(); k++) {
                Trial trial = trials.get(k);
                Recognition answer = answers.get(k);
                table.add(
                        trial.stimulus().name(),
                        trial.at().x(),
                        trial.at().y(),
                        answer.label(),
                        answer.score(),
                        String.join(";", answer.ties()));
            }
        }
        print(table);
    }

    private BiFunction<Network, List<Trial>, List<Recognition>> logging(Units kind, Path file) {
        if (kind instanceof Units.Spiking spiking) {
            return new SpikeLog(spiking, claimFile(file, Product.SPIKES))::recognize;
        }
        throw new InputException("--spikes needs --units spiking");
    }
}
