package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.measure.Answer;
import org.tessera.measure.PixelTemplates;
import org.tessera.network.Lens;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.network.Units;
import org.tessera.stimulus.Stimulus;

/**
 * The test of generalisation: stimuli are taught at one place, then shown at random others within a region.
 *
 * @param places at how many places each test stimulus is shown
 * @param judge reads a taught network's answers
 * @param step the pixels between places: the smallest move that the network can see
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
        int step,
        boolean isApart) {
    private static final int MAX_TRIALS = 5_000_000;

    /** The main test of a setup, within the region that is swept. */
    public static TransferTask of(Setup setup, StimulusSets sets, Seed seed) {
        sets.requireChoice();
        Position at = setup.taughtAt();
        Size extent = sets.extent();
        int step = setup.network().scale();
        require(
                setup.swept().placesFor(extent, step).size() > 1,
                "stimuli of %s leave no other place to test at in %s; %s",
                extent,
                setup.training().region().isPresent()
                        ? "training.region"
                        : "the " + setup.network().retina() + " retina",
                setup.network().roomFor(extent));
        require(
                setup.swept().contains(Region.of(at, extent)),
                "test.at: stimuli of %s taught at %s do not fit in the swept part of the retina, %s; move it, or %s",
                extent,
                at,
                setup.swept(),
                setup.network().roomFor(extent));
        int places = setup.test().places();
        require((long) places * sets.tested().size() <= MAX_TRIALS, "a test may have at most %,d trials", MAX_TRIALS);
        StimulusSets shown = setup.test()
                .camera()
                .map(camera -> sets.through(camera, seed.derive("test-camera")))
                .orElse(sets);
        Units units = setup.units();
        return new TransferTask(
                shown, places, seed.derive("test"), units, units::recognize, at, setup.swept(), step, false);
    }

    /** The same task, with another way to read a taught network's answers. */
    public TransferTask judgedBy(BiFunction<Network, List<Trial>, List<Recognition>> other) {
        return new TransferTask(stimuli, places, seed, units, other, at, region, step, isApart);
    }

    /** The same stimuli, taught at another place and tested anywhere in another region. */
    TransferTask moved(Position taughtAt, Region testedIn) {
        return new TransferTask(stimuli, places, seed, units, judge, taughtAt, testedIn, step, false);
    }

    /** The same test, only at places that do not overlap the taught one, or else that overlap it least. */
    TransferTask apart() {
        return new TransferTask(stimuli, places, seed, units, judge, at, region, step, true);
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
        Map<Size, int[]> room = new HashMap<>();
        List<Trial> drawn = new ArrayList<>();
        for (Stimulus stimulus : shown) {
            Size size = stimulus.pattern().size();
            int[] others = room.computeIfAbsent(size, first -> otherPlaces(size, taught));
            for (int k = 0; k < each; k++) {
                drawn.add(new Trial(stimulus, region.placesFor(size, step).get(others[random.nextInt(others.length)])));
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

    /** The answers of pixel templates that are stored at the taught place. Stimuli are scaled as for the network. */
    List<Answer> byTemplates(Lens lens, List<Trial> shown) {
        List<Trial> lessons = lens.images(Trial.of(stimuli.taught(), List.of(at)));
        PixelTemplates templates = new PixelTemplates(
                lessons.stream().map(Trial::stimulus).toList(), lessons.get(0).at());
        return Answer.naming(
                shown, lens.images(shown).stream().map(templates::recognize).toList());
    }

    /** The places to test a stimulus of this size at, as indices into all its possible places. */
    private int[] otherPlaces(Size size, Region taught) {
        List<Position> all = region.placesFor(size, step);
        int[] others = IntStream.range(0, all.size())
                .filter(k ->
                        all.get(k).x() / step != at.x() / step || all.get(k).y() / step != at.y() / step)
                .toArray();
        IntToDoubleFunction overlap = k -> isApart ? Region.of(all.get(k), size).shareOfSmaller(taught) : 0;
        double least = Arrays.stream(others).mapToDouble(overlap).min().orElseThrow();
        return Arrays.stream(others)
                .filter(k -> overlap.applyAsDouble(k) == least)
                .toArray();
    }
}
