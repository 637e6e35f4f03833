package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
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

/** The test of generalisation: stimuli are taught at one place, then shown at random others within a region. */
public final class TransferTask {
    private static final int MAX_TRIALS = 5_000_000;

    /** What stays the same wherever the task is given. */
    private record Terms(
            StimulusSets stimuli,
            int places,
            Seed seed,
            Units units,
            BiFunction<Network, List<Trial>, List<Recognition>> judge) {}

    private final Terms terms;
    private final Position at;
    private final Region taughtPlace;
    private final Region region;
    private final boolean apart;
    private final List<Trial> trials;

    private TransferTask(Terms terms, Position at, Region region, boolean apart) {
        this.terms = terms;
        this.at = at;
        this.region = region;
        this.apart = apart;
        taughtPlace = Region.of(at, terms.stimuli.extent());
        require(
                (long) terms.places * terms.stimuli.tested().size() <= MAX_TRIALS,
                "a test may have at most %,d trials",
                MAX_TRIALS);
        trials = trials(terms.stimuli.tested(), terms.places, "trials");
    }

    /** The main test of a setup, within the region that is swept. */
    public static TransferTask of(Setup setup, StimulusSets material, Seed seed) {
        material.requireChoice();
        Position at = setup.taughtAt();
        Size extent = material.extent();
        require(
                setup.swept().contains(Region.of(at, extent)),
                "test.at: stimuli of %s taught at %s do not fit in the swept part of the retina, %s",
                extent,
                at,
                setup.swept());
        require(setup.swept().placesFor(extent).size() > 1, "stimuli of %s leave no other place to test at", extent);
        StimulusSets shown = setup.test()
                .camera()
                .map(camera -> material.through(camera, seed.derive("test-camera")))
                .orElse(material);
        Terms terms =
                new Terms(shown, setup.test().places(), seed.derive("test"), setup.units(), setup.units()::recognize);
        return new TransferTask(terms, at, setup.swept(), false);
    }

    /** The same task, with another way to read a taught network's answers. */
    public TransferTask judgedBy(BiFunction<Network, List<Trial>, List<Recognition>> judge) {
        return new TransferTask(
                new Terms(terms.stimuli, terms.places, terms.seed, terms.units, judge), at, region, apart);
    }

    /** The same stimuli, taught at another place and tested in another region. */
    TransferTask moved(Position taughtAt, Region testedIn) {
        return new TransferTask(terms, taughtAt, testedIn, false);
    }

    /** The same test, only at the places that overlap the taught one least: not at all, if there is room. */
    TransferTask apart() {
        return new TransferTask(terms, at, region, true);
    }

    /** The test that this one was set {@link #apart} from, if it was. */
    Optional<TransferTask> nearToo() {
        return apart ? Optional.of(moved(at, region)) : Optional.empty();
    }

    /** What the stimuli cover when they are taught. */
    Region taughtPlace() {
        return taughtPlace;
    }

    /** The stimuli, as they are taught and tested. */
    public StimulusSets material() {
        return terms.stimuli;
    }

    Position at() {
        return at;
    }

    Seed seed() {
        return terms.seed;
    }

    Units units() {
        return terms.units;
    }

    List<Trial> trials() {
        return trials;
    }

    /** Each test stimulus at the taught place itself. */
    List<Trial> trialsAtTaughtPlace() {
        return Trial.of(terms.stimuli.tested(), List.of(at));
    }

    /** Each stimulus at a number of random places, wholly inside the region and never the taught one. */
    List<Trial> trials(List<Stimulus> stimuli, int each, String purpose) {
        SplittableRandom random = terms.seed.derive(purpose).random();
        Map<Size, List<Position>> room = new HashMap<>();
        List<Trial> drawn = new ArrayList<>();
        for (Stimulus stimulus : stimuli) {
            List<Position> others = room.computeIfAbsent(stimulus.pattern().size(), this::otherPlaces);
            for (int k = 0; k < each; k++) {
                drawn.add(new Trial(stimulus, others.get(random.nextInt(others.size()))));
            }
        }
        return drawn;
    }

    /** Teaches a network afresh, and tests it. */
    List<Answer> give(Network network) {
        teach(network);
        return answers(network, trials);
    }

    void teach(Network network) {
        network.forgetLessons();
        network.teach(terms.stimuli.taught(), at);
    }

    /** What a network says, on the units of this test. */
    List<Answer> answers(Network network, List<Trial> shown) {
        return Answer.naming(shown, terms.judge.apply(network, shown));
    }

    /** What pixel templates, stored at the taught place, say. */
    List<Answer> byTemplates(List<Trial> shown) {
        PixelTemplates templates = new PixelTemplates(terms.stimuli.taught(), at);
        return Answer.naming(shown, shown.stream().map(templates::recognize).toList());
    }

    private List<Position> otherPlaces(Size size) {
        ToDoubleFunction<Position> overlap =
                place -> apart ? Region.of(place, size).shareOfSmaller(taughtPlace) : 0;
        List<Position> others = region.placesFor(size).stream()
                .filter(place -> !place.equals(at))
                .toList();
        double least = others.stream().mapToDouble(overlap).min().orElse(0);
        return others.stream()
                .filter(place -> overlap.applyAsDouble(place) == least)
                .toList();
    }
}
