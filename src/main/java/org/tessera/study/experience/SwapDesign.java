package org.tessera.study.experience;

import static org.tessera.core.InputException.require;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.tessera.core.Key;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.stimulus.Exposure;
import org.tessera.stimulus.Placement;
import org.tessera.stimulus.Stimulus;

/** The {@code swap} section: where the pairs are shown, and how often. */
record SwapDesign(
        @Key(means = "the centre of gaze, where exposures end and pairs are taught; with its size")
        Placement centre,

        @Key(means = "where exposures start; half the pairs are swapped at the first, half at the second")
        List<Placement> places,

        @Key(
                or = "1",
                in = "[0, 64]",
                means = "how far, in pixels along each axis, an exposure may start from its place")
        int scatter,

        @Key(or = "20", in = "[1, 10000]", means = "the most pairs of stimuli that each network is tried with")
        int pairs,

        @Key(
                or = "[20, 40, 60, 80, 100, 120, 160, 200]",
                in = "[1, 100000]",
                means = "the numbers of exposures, of each stimulus at each place, after which there is a test")
        List<Integer> exposures) {
    SwapDesign {
        require(places.size() >= 2, "places must list at least two");
        require(
                !places.contains(centre) && Set.copyOf(places).size() == places.size(),
                "the centre and the places must all differ");
        require(!exposures.isEmpty(), "exposures needs at least one number");
        exposures = exposures.stream().distinct().sorted().toList();
    }

    /** Rounds of exposures. In each, both stimuli of a pair move from every place to the centre. */
    List<Exposure> rounds(int count, SwapPair pair, boolean swapped, SplittableRandom random) {
        List<Exposure> all = new ArrayList<>();
        for (int turn = 0; turn < 2 * count; turn++) {
            Stimulus first = turn % 2 == 0 ? pair.p() : pair.n();
            Stimulus other = turn % 2 == 0 ? pair.n() : pair.p();
            for (Placement place : places) {
                Position at = new Position(
                        place.at().x() + random.nextInt(-scatter, scatter + 1),
                        place.at().y() + random.nextInt(-scatter, scatter + 1));
                Stimulus second = swapped && place.equals(pair.swapPlace()) ? other : first;
                all.add(new Exposure(first, new Placement(at, place.size()), second, centre, 1));
            }
        }
        return all;
    }

    /** Random pairs of different labels. Each stimulus gets a unit of its own, so its name becomes its label. */
    List<SwapPair> pairsOf(List<Stimulus> tested, Seed seed) {
        List<SwapPair> drawn = new ArrayList<>();
        // Stimuli wait here for a partner with another label.
        Deque<Stimulus> waiting = new ArrayDeque<>();
        int[] order = seed.permutation(tested.size());
        for (int k = 0; k < order.length && drawn.size() < pairs; k++) {
            Stimulus next = tested.get(order[k]);
            if (waiting.isEmpty() || waiting.element().label().equals(next.label())) {
                waiting.add(next);
            } else {
                Stimulus first = waiting.remove();
                int side = drawn.size() % 2;
                Stimulus p = first.labelled(first.name());
                Stimulus n = next.labelled(next.name());
                drawn.add(new SwapPair(p, n, centre, places.get(side), places.get(1 - side)));
            }
        }
        require(!drawn.isEmpty(), "a swap needs two test stimuli with different labels");
        return drawn;
    }
}
