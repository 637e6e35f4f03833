package org.tessera.web;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tessera.conjunction.Conjunctions;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Settings;
import org.tessera.fragment.Frame;
import org.tessera.fragment.Library;
import org.tessera.network.Network;
import org.tessera.network.Stage;
import org.tessera.network.Trial;
import org.tessera.pooling.Code;
import org.tessera.pooling.F2;

/** What each layer did in one trial, as the page wants it. Pools are numbered through the stages. */
final class LayerActivity {
    private static final int MOST_TILES = 18;
    private static final int MOST_UNITS = 8;

    /** The strongest of a pool's active F1 units. */
    private record Driver(Stage stage, int unit, float strength) {}

    private final Network network;
    private final Map<Integer, Driver> drivers = new HashMap<>();

    private LayerActivity(Network network) {
        this.network = network;
    }

    static Map<String, Object> ofRates(Network network, Trial trial) {
        Conjunctions units = network.layers().conjunctions();
        return network.layers()
                .show(List.of(trial), frames -> {
                    Code code = network.layers().code(frames);
                    return of(network, frames, code, units.respond(code), units.recognize(code));
                })
                .get(0);
    }

    /** Describes a trial, from each stage's F1 activity, the pools' code, the conjunction units and the answer. */
    static Map<String, Object> of(Network network, List<Frame> frames, Code code, float[] units, Recognition answer) {
        LayerActivity activity = new LayerActivity(network);
        Map<String, Object> tree = Settings.map("label", answer.label(), "score", answer.score());
        tree.put("ties", activity.ties(code, answer));
        tree.put("cause", code.size() == 0 ? whyUnseen(network, frames) : "");
        // F1 goes first, since it finds the detector that each pool's tile shows.
        tree.put("f1", activity.f1(frames));
        tree.put("f2", activity.f2(code));
        tree.put("conjunctions", activity.conjunctions(units, answer));
        return tree;
    }

    /** The other labels that fit as well as the winner. They come from rates, as only one spiking cell can win. */
    private List<String> ties(Code code, Recognition answer) {
        Recognition byRate = network.layers().conjunctions().recognize(code);
        List<String> tied = new ArrayList<>(byRate.ties());
        tied.add(0, byRate.label());
        return tied.remove(answer.label()) ? tied : List.of();
    }

    /** Each active unit's place, its strength, and the pool that it drives, or -1. */
    private Map<String, Object> f1(List<Frame> frames) {
        List<Integer> places = new ArrayList<>();
        List<Integer> percents = new ArrayList<>();
        List<Integer> pools = new ArrayList<>();

        for (int s = 0; s < frames.size(); s++) {
            Stage stage = network.layers().stages().get(s);
            Frame frame = frames.get(s);
            for (int k = 0; k < frame.size(); k++) {
                int owner = stage.poolOf(frame.unit(k));
                places.add(stage.f2().placeOf(frame.unit(k)));
                percents.add(Math.round(100 * frame.strength(k)));
                pools.add(owner);
                if (owner != F2.NONE) {
                    Driver driver = new Driver(stage, frame.unit(k), frame.strength(k));
                    drivers.merge(owner, driver, (old, next) -> next.strength > old.strength ? next : old);
                }
            }
        }
        return Settings.map("places", places, "percents", percents, "pools", pools);
    }

    /** Every active pool, and tiles for the strongest. Tiles are sorted by number, so they stay put during a drag. */
    private Map<String, Object> f2(Code code) {
        List<Integer> active = IntStream.range(0, code.size()).boxed().toList();
        List<Map<String, Object>> tiles = active.stream()
                .sorted(Comparator.comparingDouble(k -> -code.activity(k)))
                .limit(MOST_TILES)
                .sorted()
                .map(k -> tile(code.pool(k)))
                .toList();
        return Settings.map(
                "pools", active.stream().map(code::pool).toList(),
                "percents",
                        active.stream()
                                .map(k -> Math.round(100 * code.activity(k)))
                                .toList(),
                "tiles", tiles);
    }

    private Map<String, Object> tile(int pool) {
        Driver driver = Objects.requireNonNull(drivers.get(pool));
        int type = driver.stage.f1().typeOf(driver.unit);
        return Settings.map("pool", pool, "fragment", Glyphs.fragment(driver.stage, type));
    }

    /** The units that respond most, the winner always among them, in the order in which they were taught. */
    private List<Map<String, Object>> conjunctions(float[] responses, Recognition answer) {
        List<String> labels = network.layers().conjunctions().labels();
        return IntStream.range(0, labels.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        unit -> labels.get(unit).equals(answer.label()) ? Double.NEGATIVE_INFINITY : -responses[unit]))
                .limit(MOST_UNITS)
                .sorted()
                .map(unit -> Settings.map("label", labels.get(unit), "response", responses[unit]))
                .toList();
    }

    /** Explains to the user why a stimulus, with this F1 activity, drives no pool. */
    private static String whyUnseen(Network network, List<Frame> frames) {
        if (frames.stream().anyMatch(frame -> frame.size() > 0)) {
            return "F1 detects its fragments, but no pool has learned them at this place. Move"
                    + " it, or train for longer.";
        }
        Library library = network.layers().f1().library();
        int longest = IntStream.range(0, library.size())
                .boxed()
                .flatMap(type -> library.lines(type).stream())
                .flatMap(fragment -> Stream.of(fragment.first(), fragment.second()))
                .mapToInt(arm -> Math.max(Math.abs(arm.dx()), Math.abs(arm.dy())))
                .max()
                .orElse(0);
        return longest == 0
                ? "F1 detects none of its fragments."
                : "F1 detects none of its fragments. It knows only the joints of the shapes that drifted, whose"
                        + " segments went at most " + longest + (longest == 1 ? " step" : " steps")
                        + " across or down.";
    }
}
