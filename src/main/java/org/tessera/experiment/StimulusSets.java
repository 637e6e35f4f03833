package org.tessera.experiment;

import static java.util.stream.Collectors.groupingBy;
import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.Camera;
import org.tessera.stimulus.Copies;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

/** The stimuli of one run: those that drift, those that are taught at one place, and those tested at others. */
public record StimulusSets(List<Stimulus> familiar, List<Stimulus> taught, List<Stimulus> tested) {
    /** Refuses a test stimulus whose label is never taught. */
    public StimulusSets {
        Set<String> labels = labelsOf(taught);
        for (Stimulus stimulus : tested) {
            require(
                    labels.contains(stimulus.label()),
                    "the test stimulus '%s' has the label '%s', which no taught stimulus has",
                    stimulus.name(),
                    stimulus.label());
        }
    }

    /**
     * Splits stimuli for a test. A share of each class (a label with several examples) is held out and tested, and the
     * rest drift and are taught. A stimulus with a label to itself, such as a named shape, either drifts, or is held
     * out and both taught and tested. {@link Copies} count as one example, and stay together.
     */
    static StimulusSets holdingOut(List<Stimulus> stimuli, double share, Seed seed) {
        List<Integer> original = Copies.originals(stimuli);
        int[] distinct = original.stream().mapToInt(k -> k).distinct().toArray();
        require(distinct.length >= 2, "at least 2 stimuli that differ are needed, one to drift and one to test");
        Map<String, Set<Integer>> examples = IntStream.range(0, stimuli.size())
                .boxed()
                .collect(
                        groupingBy(k -> stimuli.get(k).label(), Collectors.mapping(original::get, Collectors.toSet())));
        IntPredicate alone =
                k -> examples.getOrDefault(stimuli.get(k).label(), Set.of()).size() == 1;
        Map<Optional<String>, List<Integer>> groups = Arrays.stream(seed.permutation(distinct.length))
                .mapToObj(k -> distinct[k])
                .collect(groupingBy(k -> alone.test(k)
                        ? Optional.<String>empty()
                        : Optional.of(stimuli.get(k).label())));
        BitSet chosen = new BitSet();
        groups.forEach((label, group) -> {
            // If every stimulus has its own label, at least two are tested, so that there is a choice.
            int fewest = label.isEmpty() && groups.size() == 1 ? Math.min(2, group.size() - 1) : 0;
            group.subList(0, Math.max(fewest, portion(group.size(), share))).forEach(chosen::set);
        });
        BitSet held = new BitSet();
        IntStream.range(0, stimuli.size())
                .filter(k -> chosen.get(original.get(k)))
                .forEach(held::set);
        List<Stimulus> taught = new ArrayList<>(pick(stimuli, k -> !held.get(k) && !alone.test(k)));
        taught.addAll(pick(stimuli, k -> held.get(k) && alone.test(k)));
        return new StimulusSets(pick(stimuli, k -> !held.get(k)), taught, pick(stimuli, held::get));
    }

    /** Draws the familiar and the novel stimuli in one batch, so that none is in both sets. */
    static StimulusSets drawn(int familiar, int novel, IntFunction<List<Stimulus>> draw) {
        int count = (int) Math.min(Integer.MAX_VALUE, (long) familiar + novel);
        List<Stimulus> all = draw.apply(count);
        return new StimulusSets(all.subList(novel, count), all.subList(0, novel), all.subList(0, novel));
    }

    /** The number to hold out: at least one, but never all. */
    static int portion(int count, double share) {
        return (int) Math.min(count - 1, Math.max(1, Math.round(share * count)));
    }

    /** A distorted copy of each picture. */
    public static List<Stimulus> distorted(List<Stimulus> stimuli, Seed seed) {
        return IntStream.range(0, stimuli.size())
                .parallel()
                .mapToObj(k -> stimuli.get(k)
                        .showing(Warp.distorted(Picture.of(stimuli.get(k).pattern()), 1, seed.derive(k))))
                .toList();
    }

    /** With this many distorted copies of each taught picture taught as well. */
    public StimulusSets withDistortions(int copies, Seed seed) {
        List<Stimulus> lessons = new ArrayList<>(taught);
        IntStream.range(0, copies).forEach(copy -> lessons.addAll(distorted(taught, seed.derive(copy))));
        return new StimulusSets(familiar, lessons, tested);
    }

    /** With the taught and the tested pictures seen through a camera, which makes each view slightly different. */
    StimulusSets through(Camera camera, Seed seed) {
        return new StimulusSets(
                familiar,
                camera.snapshots(taught, seed.derive("taught")),
                camera.snapshots(tested, seed.derive("tested")));
    }

    /**
     * The taught examples that may be used to choose fragments. A label with a test stimulus among them is left out.
     */
    List<Stimulus> studied() {
        Set<Stimulus> test = new HashSet<>(tested);
        Set<String> barred = labelsOf(taught.stream().filter(test::contains).toList());
        return taught.stream()
                .filter(stimulus -> !barred.contains(stimulus.label()))
                .toList();
    }

    /** Refuses a test with only one label, in which every answer would be correct. */
    public void requireChoice() {
        require(
                labels() != 1,
                "a test needs two labels or more, but all that is taught is '%s';"
                        + " put pictures in a folder for each class",
                taught.isEmpty() ? "" : taught.get(0).label());
    }

    int labels() {
        return labelsOf(taught).size();
    }

    /** The smallest size that holds any taught or tested stimulus. */
    public Size extent() {
        return Stream.concat(taught.stream(), tested.stream())
                .map(stimulus -> stimulus.pattern().size())
                .reduce(Size::union)
                .orElseThrow();
    }

    private static List<Stimulus> pick(List<Stimulus> stimuli, IntPredicate wanted) {
        return IntStream.range(0, stimuli.size())
                .filter(wanted)
                .mapToObj(stimuli::get)
                .toList();
    }

    private static Set<String> labelsOf(List<Stimulus> stimuli) {
        return new HashSet<>(Stimulus.labelsOf(stimuli));
    }
}
