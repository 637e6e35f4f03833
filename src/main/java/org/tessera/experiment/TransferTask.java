package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.measure.Answer;
import org.tessera.measure.PixelTemplates;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.network.Units;
import org.tessera.stimulus.Stimulus;

/**
 * The test of generalisation: stimuli are taught at one place, then shown at random others within a region.
 *
 * @param places at how many each test stimulus is shown
 * @param judge reads a taught network's answers
 * @param isApart whether only the places that overlap the taught one least are used
 */
public record TransferTask(
        StimulusSets stimuli,
        int places,
        Seed seed,
        Units units,
        BiFunction<Network, List<Trial>, List<Recognition>> judge,
        Position at,
        Region region,
        boolean isApart) {
    private static final int MAX_TRIALS = 5_000_000;

    /** The main test of a setup, within the region that is swept. */
    public static TransferTask of(Setup setup, StimulusSets sets, Seed seed) {
        sets.requireChoice();
        Position at = setup.taughtAt();
        Size extent = sets.extent();
        require(
                setup.swept().contains(Region.of(at, extent)),
                "test.at: stimuli of %s taught at %s do not fit in the swept part of the retina, %s",
                extent,
                at,
                setup.swept());
        require(setup.swept().placesFor(extent).size() > 1, "stimuli of %s leave no other place to test at", extent);
        int places = setup.test().places();
        require((long) places * sets.tested().size() <= MAX_TRIALS, "a test may have at most %,d trials", MAX_TRIALS);
        StimulusSets shown = setup.test()
                .camera()
                .map(camera -> sets.through(camera, seed.derive("test-camera")))
                .orElse(sets);
        Units units = setup.units();
        return new TransferTask(shown, places, seed.derive("test"), units, units::recognize, at, setup.swept(), false);
    }

    /** The same task, with another way to read a taught network's answers. */
    public TransferTask judgedBy(BiFunction<Network, List<Trial>, List<Recognition>> other) {
        return new TransferTask(stimuli, places, seed, units, other, at, region, isApart);
    }

    /** The same stimuli, taught at another place and tested anywhere in another region. */
    TransferTask moved(Position taughtAt, Region testedIn) {
        return new TransferTask(stimuli, places, seed, units, judge, taughtAt, testedIn, false);
    }

    /** The same test, only at the places that overlap the taught one least: not at all, if there is room. */
    TransferTask apart() {
        return new TransferTask(stimuli, places, seed, units, judge, at, region, true);
    }

    /** What the stimuli cover when they are taught. */
    Region taughtPlace() {
        return Region.of(at, stimuli.extent());
    }

    /** Each test stimulus at the taught place itself. */
    List<Trial> trialsAtTaughtPlace() {
        return Trial.of(stimuli.tested(), List.of(at));
    }

    /** The trials of the test, which follow from the seed. */
    List<Trial> trials() {
        return trials(stimuli.tested(), places, "trials");
    }

    /** Each stimulus at a number of random places, wholly inside the region and never the taught one. */
    List<Trial> trials(List<Stimulus> shown, int each, String purpose) {
        SplittableRandom random = seed.derive(purpose).random();
        Region taught = taughtPlace();
        Map<Size, List<Position>> room = new HashMap<>();
        List<Trial> drawn = new ArrayList<>();
        for (Stimulus stimulus : shown) {
            List<Position> others = room.computeIfAbsent(stimulus.pattern().size(), size -> otherPlaces(size, taught));
            for (int k = 0; k < each; k++) {
                drawn.add(new Trial(stimulus, others.get(random.nextInt(others.size()))));
            }
        }
        return drawn;
    }

    /** Teaches a network afresh, and tests it. */
    List<Answer> give(Network network) {
        teach(network);
        return answers(network, trials());
    }

    void teach(Network network) {
        network.forgetLessons();
        network.teach(stimuli.taught(), at);
    }

    /** What a network says, on the units of this test. */
    List<Answer> answers(Network network, List<Trial> shown) {
        return Answer.naming(shown, judge.apply(network, shown));
    }

    /** What pixel templates, stored at the taught place, say. */
    List<Answer> byTemplates(List<Trial> shown) {
        PixelTemplates templates = new PixelTemplates(stimuli.taught(), at);
        return Answer.naming(shown, shown.stream().map(templates::recognize).toList());
    }

    private List<Position> otherPlaces(Size size, Region taught) {
        return region.placesFor(size).stream()
                .filter(place -> !place.equals(at))
                .collect(Collectors.groupingBy(
                        place -> isApart ? Region.of(place, size).shareOfSmaller(taught) : 0,
                        TreeMap::new,
                        Collectors.toList()))
                .firstEntry()
                .getValue();
    }
}
