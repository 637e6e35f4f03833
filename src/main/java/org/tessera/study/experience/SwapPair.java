package org.tessera.study.experience;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tessera.conjunction.Conjunctions;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.pooling.F2;
import org.tessera.stimulus.Placement;
import org.tessera.stimulus.Stimulus;

/** Two stimuli, P and N, that turn into each other on the way to the centre from one place, and not from the other. */
record SwapPair(Stimulus p, Stimulus n, Placement centre, Placement swapPlace, Placement otherPlace) {

    /** P and then N, at a place. */
    List<Trial> trials(Placement place) {
        return Trial.of(List.of(place.drawn(p), place.drawn(n)), List.of(place.at()));
    }

    /**
     * A unit's response to its own stimulus less that to the other, as the mean of the two units. It is taken before a
     * class's is lowered for a poor fit, since that scales all the units alike, and much more at a new size.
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

    /** The share of the first stage's units, active for either at the centre, that have one of the other's there. */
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

    /** The share of the first stage's units, active for either at a place, that have left the pool that they drove. */
    double rewired(Network before, Network after, Placement place) {
        F2 was = before.layers().f2();
        return units(before, place).stream()
                .flatMapToInt(Arrays::stream)
                .filter(unit -> was.owner(unit) != F2.NONE)
                .map(unit -> was.owner(unit) == after.layers().f2().owner(unit) ? 0 : 1)
                .average()
                .orElse(0);
    }

    private List<int[]> units(Network network, Placement place) {
        return network.layers()
                .show(
                        trials(place),
                        frames -> IntStream.range(0, frames.get(0).size())
                                .map(frames.get(0)::unit)
                                .toArray());
    }
}
