package org.tessera.experiment;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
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
    /** Refuses a test stimulus that could not be named rightly. */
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
     * Holds a share of the stimuli out of the drift, to be tested. A class, which is a label with several examples,
     * gives up that share of its own and is taught by the rest. A stimulus with a label to itself, such as a shape's
     * name, is taught only if it is held out. {@link Copies} count as one example, and stay together.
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
            // With no classes, it takes two to make a choice.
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

    /** Draws so many different stimuli at once, so that the novel ones, taught and tested, are never familiar. */
    static StimulusSets drawn(int familiar, int novel, IntFunction<List<Stimulus>> draw) {
        int count = (int) Math.min(Integer.MAX_VALUE, (long) familiar + novel);
        List<Stimulus> all = draw.apply(count);
        return new StimulusSets(all.subList(novel, count), all.subList(0, novel), all.subList(0, novel));
    }

    /** At least one, but never all. */
    static int portion(int count, double share) {
        return (int) Math.min(count - 1, Math.max(1, Math.round(share * count)));
    }

    /** A distorted copy of each picture. */
    public static List<Stimulus> distorted(List<Stimulus> stimuli, Seed seed) {
        return IntStream.range(0, stimuli.size())
                .parallel()
                .mapToObj(k -> stimuli.get(k)
                        .showing(Warp.distorted(Picture.of(stimuli.get(k).pattern()), seed.derive(k))))
                .toList();
    }

    /** With this many distorted copies of each taught picture taught as well. */
    public StimulusSets withDistortions(int copies, Seed seed) {
        List<Stimulus> lessons = new ArrayList<>(taught);
        IntStream.range(0, copies).forEach(copy -> lessons.addAll(distorted(taught, seed.derive(copy))));
        return new StimulusSets(familiar, lessons, tested);
    }

    /** With each taught and each tested picture as a camera sees it, so that the two are never just the same. */
    StimulusSets through(Camera camera, Seed seed) {
        return new StimulusSets(
                familiar,
                camera.snapshots(taught, seed.derive("taught")),
                camera.snapshots(tested, seed.derive("tested")));
    }

    /** The examples that a library may be chosen by: the taught ones, but for labels that a test stimulus teaches. */
    List<Stimulus> studied() {
        Set<Stimulus> test = new HashSet<>(tested);
        Set<String> barred = labelsOf(taught.stream().filter(test::contains).toList());
        return taught.stream()
                .filter(stimulus -> !barred.contains(stimulus.label()))
                .toList();
    }

    /** With one label to choose from, every answer would be right. */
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
        return stimuli.stream().map(Stimulus::label).collect(toCollection(HashSet::new));
    }
}
