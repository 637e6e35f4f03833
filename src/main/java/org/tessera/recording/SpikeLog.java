package org.tessera.recording;

import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.tessera.conjunction.Recognition;
import org.tessera.io.CsvWriter;
import org.tessera.io.Output;
import org.tessera.io.Table;
import org.tessera.network.Network;
import org.tessera.network.SpikingNetwork;
import org.tessera.network.Trial;
import org.tessera.network.Units;

/** Recognition on spiking units that writes every spike to a CSV file, a trial at a time, so memory does not grow. */
public record SpikeLog(Units.Spiking units, Output file) {
    /** The answer in each trial. */
    public List<Recognition> recognize(Network network, List<Trial> trials) {
        List<Recognition> answers = new ArrayList<>();
        file.write(path -> {
            try (Writer out = Files.newBufferedWriter(path);
                    SpikingNetwork cells = new SpikingNetwork(network, units)) {
                Electrodes electrodes = new Electrodes(cells.circuit());
                CsvWriter.write(table(), out);
                Iterator<Trial> shown = trials.iterator();
                answers.addAll(cells.show(trials, trial -> {
                    Recognition answer = trial.recognition();
                    append(add(table(), shown.next(), electrodes), out);
                    return answer;
                }));
            }
        });
        return answers;
    }

    /** An empty table of the spikes in trials. */
    public static Table table() {
        return Electrodes.table("stimulus", "x", "y");
    }

    /** Adds the spikes of a trial that has just been shown. */
    public static Table add(Table spikes, Trial trial, Electrodes electrodes) {
        return electrodes.addTo(spikes, trial.stimulus().name(), trial.at());
    }

    /** Writes a table's rows without its header. */
    private static void append(Table rows, Writer out) {
        StringWriter csv = new StringWriter();
        Uncheck.run(() -> CsvWriter.write(rows, csv));
        Uncheck.run(() -> out.write(StringUtils.substringAfter(csv.toString(), "\n")));
    }
}
