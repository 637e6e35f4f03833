package org.tessera.workbench;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.tessera.core.Progress;
import org.tessera.experiment.Result;
import org.tessera.io.FileNames;
import org.tessera.io.Table;
import org.tessera.network.Network;
import org.tessera.network.Unit;
import org.tessera.network.Units;
import org.tessera.plot.Chart;
import org.tessera.plot.Insets;
import org.tessera.recording.ResponseMaps;
import org.tessera.stimulus.Stimulus;

/** The response maps of a saved network, as a result. */
public final class MapReport {
    private MapReport() {}

    /** For each stimulus, the maps of an F1 unit, a pool and a conjunction unit that answer it. */
    public static Result of(Network network, Units kind, List<Stimulus> stimuli, Progress progress) {
        Result result = new Result(network.history().seed());
        result.describe("An F1 unit, its pool and a conjunction unit, with each stimulus at every position in turn."
                + " A stimulus that was never taught has no conjunction unit of its"
                + " own, and gets the one that answers it most.");
        Table maps = ResponseMaps.table();
        Table insets = Insets.table(stimuli);
        for (int k = 0; k < stimuli.size(); k++) {
            Stimulus stimulus = stimuli.get(k);
            Map<String, Unit> units = ResponseMaps.unitsFor(network, stimulus, List.of());
            ResponseMaps.record(maps, "saved", network, kind, units, stimulus);
            Chart chart = Chart.named("response-maps", Map.of("number", k), maps, insets)
                    .captioned("The stimulus " + stimulus.name() + ".");
            if (!network.layers().conjunctions().knows(stimulus.label())) {
                String whose = units.get(ResponseMaps.CONJUNCTION) instanceof Unit.Conjunction other
                        ? "the last map is of the unit for '" + other.label() + "'"
                        : "no conjunction unit answers it";
                String note = "'" + stimulus.label() + "' was never taught: " + whose;
                chart = chart.titled(note).captioned(chart.caption() + " " + note + ".");
            }
            result.figure(FileNames.of(k, stimulus), chart);
            progress.report("Mapping", k + 1L, stimuli.size());
        }
        result.table("units", units(maps));
        result.table("maps", maps);
        result.table("insets", insets);
        return result;
    }

    /** How widely each mapped unit answers. */
    private static Table units(Table maps) {
        Table units = Table.of("stimulus", "layer", "unit", "places", "places_answered", "peak_response");
        maps.groupBy("stimulus")
                .forEach((stimulus, own) -> own.groupBy("layer").forEach((layer, map) -> {
                    double[] responses = map.numbers("response");
                    long answered = Arrays.stream(responses)
                            .filter(response -> response > 0)
                            .count();
                    double peak = Arrays.stream(responses).max().orElse(0);
                    units.add(stimulus, layer, map.texts("unit").get(0), responses.length, answered, peak);
                }));
        return units;
    }
}
