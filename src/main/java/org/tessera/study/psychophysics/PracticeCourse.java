package org.tessera.study.psychophysics;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.tessera.core.Names;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.experiment.Training;
import org.tessera.measure.FragmentAccount;
import org.tessera.measure.Observer;
import org.tessera.measure.Replication;
import org.tessera.measure.Shifter;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.PictureFamily;
import org.tessera.stimulus.PictureFamily.Pair;
import org.tessera.stimulus.Stimulus;
import org.tessera.study.psychophysics.Block.Model;
import org.tessera.study.psychophysics.Block.Phase;
import org.tessera.study.psychophysics.Block.Treatment;

/**
 * One observer's tests and practice with one family of patterns. It is tested, practises the test pairs at the trained
 * place, and is tested again. Then it practises other patterns at more and more places, and is tested at the new place.
 */
final class PracticeCourse {
    /** How many other members of the family are practised at the further places. */
    private static final int OTHERS = 500;

    private final Psychophysics design;
    private final Schedule schedule;
    private final PictureFamily family;
    private final int number;
    private final Seed seed;
    private final List<Pair> pairs;
    private final List<Stimulus> others;
    private final List<Position> practised = new ArrayList<>();
    private final List<Block> blocks = new ArrayList<>();

    /** An observer with stimuli of its own, none of which is among the patterns that the network has met. */
    PracticeCourse(Psychophysics design, PictureFamily family, Set<Pattern> met, int number, Seed seed) {
        this.design = design;
        this.family = family;
        this.number = number;
        this.seed = seed;
        schedule = design.schedule();
        int wanted = design.pictures().novel();
        List<Pair> fresh = family.draw(2 * wanted + OTHERS, design.pictures().side(), seed.derive("pairs")).stream()
                .filter(pair -> !met.contains(pair.target().pattern())
                        && !met.contains(pair.foil().pattern()))
                .toList();
        require(fresh.size() > wanted, "so many %s are familiar that too few are left to test", Names.of(family));
        pairs = fresh.subList(0, wanted);
        others = fresh.stream().skip(wanted).limit(OTHERS).map(Pair::target).toList();
    }

    /** Goes through the course with a copy of a network that knows the familiar family. */
    List<Block> run(Network experienced) {
        try (Network network = experienced.copy()) {
            network.reseed(seed);
            schedule.displacements().forEach(distance -> testAll(network, Phase.BEFORE, distance));
            List<Stimulus> tested = pairs.stream()
                    .flatMap(pair -> Stream.of(pair.target(), pair.foil()))
                    .toList();
            practise(network, Drift.of(tested), design.trainedAt());
            schedule.displacements().forEach(distance -> testAll(network, Phase.ONE_PLACE, distance));
            try (Network stayer = network.copy()) {
                practiseWidely(network, stayer);
            }
        }
        return blocks;
    }

    private void practiseWidely(Network network, Network stayer) {
        List<Position> anywhere = Region.of(network.retina()).placesFor(size());
        SplittableRandom random = seed.derive("places").random();
        Drift drift = Drift.of(others);
        for (int places : schedule.places()) {
            while (practised.size() < places) {
                practised.add(anywhere.get(random.nextInt(anywhere.size())));
                practise(network, drift, practised.get(practised.size() - 1));
                practise(stayer, drift, design.trainedAt());
            }
            testAll(network, Phase.MANY_PLACES, schedule.farthest());
            Observer control = new Observer(new FragmentAccount(stayer), schedule.noise());
            test(control, Model.NETWORK_AT_ONE_PLACE, Phase.MANY_PLACES, schedule.farthest());
        }
    }

    /** The patterns drift behind an aperture of their own size, so nothing is ever seen outside the place. */
    private void practise(Network network, Drift drift, Position at) {
        Training training = design.setup().training();
        network.practise(
                drift.frames(schedule.practiceFrames()).path(training.path()).within(Region.of(at, size())),
                training.rule());
    }

    private void testAll(Network network, Phase phase, int distance) {
        test(new Observer(new FragmentAccount(network), schedule.noise()), Model.NETWORK, phase, distance);
        test(new Observer(new Replication(practised), schedule.rivalNoise()), Model.REPLICATION, phase, distance);
        test(new Observer(new Shifter(), schedule.rivalNoise()), Model.SHIFTER, phase, distance);
    }

    private void test(Observer observer, Model model, Phase phase, int distance) {
        List<Task.Item> items = items(distance);
        for (Task task : Task.values()) {
            Treatment treatment = new Treatment(family, task, model, phase, practised.size(), distance);
            Seed noise = seed.derive("noise").derive(treatment.cells().toString());
            blocks.add(new Block(treatment, number, items, task.put(items, observer, noise)));
        }
    }

    /** The sample is at the trained place. The probes lie a distance to its left or right, or above or below. */
    private List<Task.Item> items(int distance) {
        Position at = design.trainedAt();
        List<Position> places = List.of(
                new Position(at.x() + distance, at.y()),
                new Position(at.x() - distance, at.y()),
                new Position(at.x(), at.y() + distance),
                new Position(at.x(), at.y() - distance));
        List<Task.Item> items = new ArrayList<>();
        for (int k = 0; k < pairs.size(); k++) {
            Stimulus target = pairs.get(k).target();
            Position probed = places.get(k / 2 % places.size());
            Trial foil = new Trial(pairs.get(k).foil(), probed);
            items.add(new Task.Item(new Trial(target, at), new Trial(target, probed), foil, k % 2 == 1));
        }
        return items;
    }

    private Size size() {
        return pairs.get(0).target().pattern().size();
    }
}
