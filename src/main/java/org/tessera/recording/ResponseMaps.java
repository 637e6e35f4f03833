package org.tessera.recording;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.fragment.Detections;
import org.tessera.io.Table;
import org.tessera.network.Lens;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.network.Unit;
import org.tessera.network.Units;
import org.tessera.pooling.F2;
import org.tessera.stimulus.Stimulus;

/** Records from a unit in each layer while a stimulus is shown at every position, as a physiologist would. */
public final class ResponseMaps {
    /** The name of the last layer. */
    public static final String CONJUNCTION = "conjunction";

    private ResponseMaps() {}

    /** One unit's response in each trial, on rate units with no noise. */
    public static double[] of(Network network, Unit unit, List<Trial> trials) {
        List<Double> responses = new Units.Rate().show(network, trials, activity -> activity.responseOf(unit));
        return responses.stream().mapToDouble(Double::doubleValue).toArray();
    }

    /** An empty table of maps. */
    public static Table table() {
        return Table.of("state", "stimulus", "layer", "unit", "x", "y", "response");
    }

    /**
     * Chooses a unit in each layer that responds to a stimulus in the middle of the retina: the F1 unit for one of its
     * fragments, that unit's pool, and its conjunction unit. It prefers a fragment that feeds a pool and that the other
     * stimuli lack.
     */
    public static Map<String, Unit> unitsFor(Network network, Stimulus stimulus, List<Stimulus> rivals) {
        Size retina = network.retina();
        Size size = sizeOn(retina, stimulus);
        Position middle = new Position((retina.width() - size.width()) / 2, (retina.height() - size.height()) / 2);
        List<Integer> shared = new ArrayList<>();
        rivals.forEach(rival -> detectors(network, rival, middle).forEach(unit -> shared.add(unit.type())));
        Optional<Unit.Local> detector = detectors(network, stimulus, middle).stream()
                .min(Comparator.comparing((Unit.Local unit) -> owner(network, unit) == F2.NONE)
                        .thenComparing(unit -> shared.contains(unit.type())));
        Map<String, Unit> units = new LinkedHashMap<>();
        detector.ifPresent(unit -> units.put("F1", unit));
        detector.map(unit -> owner(network, unit))
                .filter(pool -> pool != F2.NONE)
                .ifPresent(pool -> units.put("F2", new Unit.Pool(pool)));
        String label = network.layers().conjunctions().knows(stimulus.label())
                ? stimulus.label()
                : network.recognize(stimulus, middle).label();
        if (!label.isEmpty()) {
            units.put(CONJUNCTION, new Unit.Conjunction(label));
        }
        return units;
    }

    /** Adds each layer's map of a stimulus to a table. */
    public static void record(
            Table maps, String state, Network network, Units kind, Map<String, Unit> units, Stimulus stimulus) {
        List<Position> places = Region.of(network.retina())
                .placesFor(stimulus.pattern().size(), network.description().scale());
        List<String> layers = List.copyOf(units.keySet());
        List<Unit> recorded = List.copyOf(units.values());
        List<double[]> responses = kind.show(
                network,
                Trial.of(List.of(stimulus), places),
                activity -> recorded.stream().mapToDouble(activity::responseOf).toArray());
        for (int layer = 0; layer < layers.size(); layer++) {
            String unit = recorded.get(layer).toString();
            for (int k = 0; k < places.size(); k++) {
                maps.add(
                        state,
                        stimulus.name(),
                        layers.get(layer),
                        unit,
                        places.get(k),
                        responses.get(k)[layer]);
            }
        }
    }

    private static List<Unit.Local> detectors(Network network, Stimulus stimulus, Position at) {
        Detections found = network.layers().detect(stimulus.pattern());
        Lens lens = network.layers().lens();
        Position corner = lens.image(at);
        return IntStream.range(0, found.count())
                .mapToObj(k -> new Unit.Local(
                        found.type(k),
                        lens.pixel(new Position(
                                corner.x() + found.at(k).x(),
                                corner.y() + found.at(k).y()))))
                .toList();
    }

    private static int owner(Network network, Unit.Local unit) {
        return network.layers().f2().owner(network.layers().numberOf(unit));
    }

    /** The size of a stimulus, which must fit on the retina. */
    static Size sizeOn(Size retina, Stimulus stimulus) {
        Size size = stimulus.pattern().size();
        boolean fits = Region.of(retina).contains(Region.of(size));
        require(fits, "'%s' is %s, larger than the %s retina", stimulus.name(), size, retina);
        return size;
    }
}
