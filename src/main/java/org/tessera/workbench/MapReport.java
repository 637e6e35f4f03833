package org.tessera.workbench;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.tessera.core.InputException;
import org.tessera.core.Names;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.experiment.Result;
import org.tessera.io.FileNames;
import org.tessera.io.Table;
import org.tessera.network.Layers;
import org.tessera.network.Network;
import org.tessera.network.Unit;
import org.tessera.network.Units;
import org.tessera.plot.Chart;
import org.tessera.plot.Insets;
import org.tessera.recording.RecordedLayer;
import org.tessera.recording.ResponseMaps;
import org.tessera.stimulus.Stimulus;

/** The response maps of a saved network, as a result. */
public final class MapReport {
    private static final int MOST_CHOSEN = 24;

    private MapReport() {}

    /** For each stimulus, the maps of an F1 unit, a pool and a conjunction unit that answer it. */
    public static Result of(Network network, Units kind, List<Stimulus> stimuli, Progress progress) {
        return of(network, kind, List.of(), stimuli, progress);
    }

    /** For each stimulus, the maps of some chosen units; or if there are none, of units that answer it. */
    public static Result of(Network network, Units kind, List<Unit> chosen, List<Stimulus> stimuli, Progress progress) {
        requireUnits(network, chosen);
        Result result = new Result(network.history().seed());
        result.describe(
                chosen.isEmpty()
                        ? "Each stimulus was shown at every position in turn. The maps show the responses of a"
                                + " fragment detector (F1), its pool and a conjunction unit. For a stimulus that"
                                + " was never taught, that is the conjunction unit that responds most."
                        : "The responses of the chosen units, with each stimulus shown at every position in turn.");
        Table maps = ResponseMaps.table();
        Table insets = Insets.table(stimuli);
        for (int k = 0; k < stimuli.size(); k++) {
            Stimulus stimulus = stimuli.get(k);
            Map<String, Unit> units = ResponseMaps.unitsFor(network, stimulus, List.of());
            if (chosen.isEmpty()) {
                ResponseMaps.record(maps, "saved", network, kind, units, stimulus);
            }
            for (Unit unit : new LinkedHashSet<>(chosen)) {
                ResponseMaps.record(
                        maps, "saved", network, kind, Map.of(layerOf(unit).toString(), unit), stimulus);
            }
            Chart chart = Chart.named("response-maps", Map.of("number", k), maps, insets)
                    .captioned("The stimulus " + stimulus.name() + ".");
            if (chosen.isEmpty() && !network.layers().conjunctions().knows(stimulus.label())) {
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

    /** Refuses units that a network lacks, and more than fit side by side. */
    public static void requireUnits(Network network, List<Unit> chosen) {
        require(chosen.size() <= MOST_CHOSEN, "at most %d units can be mapped at once", MOST_CHOSEN);
        Layers layers = network.layers();
        for (Unit unit : chosen) {
            if (unit instanceof Unit.Local detector) {
                requireAmong(unit, detector.type(), layers.f1().library().size(), "fragment types in its first stage");
                require(
                        Region.of(network.retina())
                                .contains(detector.at().x(), detector.at().y()),
                        "there is no %s, as the retina is %s",
                        unit,
                        network.retina());
            } else if (unit instanceof Unit.Pool pool) {
                requireAmong(unit, pool.number(), layers.pools(), "pools");
            } else if (unit instanceof Unit.Conjunction named
                    && !layers.conjunctions().knows(named.label())) {
                throw new InputException("'" + named.label() + "' has not been taught"
                        + Names.hint(named.label(), layers.conjunctions().labels()));
            }
        }
    }

    private static void requireAmong(Unit unit, int number, int count, String what) {
        require(
                number >= 0 && number < count,
                "there is no %s: the network has %d %s, numbered from 0",
                unit,
                count,
                what);
    }

    private static RecordedLayer layerOf(Unit unit) {
        if (unit instanceof Unit.Local) {
            return RecordedLayer.F1;
        }
        return unit instanceof Unit.Pool ? RecordedLayer.F2 : RecordedLayer.CONJUNCTION;
    }

    /** A row for each mapped unit: at how many places it responds, and its peak response. */
    private static Table units(Table maps) {
        Table units = Table.of("stimulus", "layer", "unit", "places", "places_answered", "peak_response");
        maps.groupBy("stimulus")
                .forEach((stimulus, own) -> own.groupBy("unit").forEach((unit, map) -> {
                    double[] responses = map.numbers("response");
                    long answered = Arrays.stream(responses)
                            .filter(response -> response > 0)
                            .count();
                    double peak = Arrays.stream(responses).max().orElse(0);
                    units.add(stimulus, map.texts("layer").get(0), unit, responses.length, answered, peak);
                }));
        return units;
    }
}
