package org.tessera.study.experience;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tessera.conjunction.Conjunctions;
import org.tessera.fragment.Frame;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.pooling.F2;
import org.tessera.stimulus.Placement;
import org.tessera.stimulus.Stimulus;

/**
 * Two stimuli, Li and DiCarlo's P and N. Each turns into the other when it moves from the swap place to the centre, but
 * stays itself when it comes from the other place.
 */
record SwapPair(Stimulus p, Stimulus n, Placement centre, Placement swapPlace, Placement otherPlace) {

    /** P and then N, at a place. */
    List<Trial> trials(Placement place) {
        return Trial.of(List.of(place.drawn(p), place.drawn(n)), List.of(place.at()));
    }

    /**
     * A unit's response to its own stimulus minus that to the other, averaged over the two units. It uses responses
     * before they are lowered for a poor fit, as that would mask the selectivity at a new size.
     */
    double selectivity(Network network, Placement place) {
        Conjunctions units = network.layers().conjunctions();
        List<float[]> responses = network.layers().codes(trials(place)).stream()
                .map(units::compete)
                .toList();
        ToDoubleFunction<Stimulus> lead =
                own -> responses.get(0)[units.unit(own.label())] - responses.get(1)[units.unit(own.label())];
        return (lead.applyAsDouble(p) - lead.applyAsDouble(n)) / 2;
    }

    /** Of the F1 units that either stimulus drives at the centre, the share at whose position the other drives one. */
    double overlap(Network network) {
        List<int[]> places = units(network, centre).stream()
                .map(units ->
                        Arrays.stream(units).map(network.layers().f2()::placeOf).toArray())
                .toList();
        return IntStream.range(0, 2)
                .flatMap(own -> {
                    Set<Integer> theirs =
                            Arrays.stream(places.get(1 - own)).boxed().collect(Collectors.toSet());
                    return Arrays.stream(places.get(own)).map(place -> theirs.contains(place) ? 1 : 0);
                })
                .average()
                .orElse(0);
    }

    /** Of the F1 units that either stimulus drives at a place, the share that now feed another pool than before. */
    double rewired(Network before, Network after, Placement place) {
        F2 was = before.layers().f2();
        return units(before, place).stream()
                .flatMapToInt(Arrays::stream)
                .filter(unit -> was.owner(unit) != F2.NONE)
                .map(unit -> was.owner(unit) == after.layers().f2().owner(unit) ? 0 : 1)
                .average()
                .orElse(0);
    }

    /** The first stage's active F1 units, for each of the two stimuli. */
    private List<int[]> units(Network network, Placement place) {
        Function<Frame, int[]> active =
                frame -> IntStream.range(0, frame.size()).map(frame::unit).toArray();
        return network.layers().show(trials(place), frames -> active.apply(frames.get(0)));
    }
}
