package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.IteratorUtils;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.fragment.Detections;
import org.tessera.fragment.Frame;
import org.tessera.motion.Flow;
import org.tessera.stimulus.Exposure;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Placement;
import org.tessera.stimulus.Pyramid;
import org.tessera.stimulus.Stimulus;

/** Turns exposures into input for a rule: each is a sweep of two frames, with the eye's movement as their flow. */
final class Saccades {
    private final List<Exposure> exposures;

    /** The two trials of each exposure, as F1 sees them. */
    private final List<Trial> glimpses = new ArrayList<>();

    private final List<Flow> flows = new ArrayList<>();

    /** Refuses any exposure that such a network could not be shown. */
    Saccades(List<Exposure> exposures, Description network, Lens lens) {
        this.exposures = exposures;
        Pyramid pyramid = network.pyramid();
        Map<Map.Entry<Stimulus, Integer>, Stimulus> drawn = new HashMap<>();
        BiFunction<Stimulus, Placement, Trial> glimpse = (shown, place) -> lens.image(new Trial(
                drawn.computeIfAbsent(Map.entry(shown, place.lengthOf(shown)), fresh -> place.drawn(shown)),
                place.at()));
        for (Exposure exposure : exposures) {
            int steps = exposure.steps();
            require(
                    Math.abs(steps) < pyramid.levels(),
                    "to follow '%s' from %s to %s, a network needs at least %d 'levels'",
                    exposure.before().name(),
                    exposure.from(),
                    exposure.to(),
                    Math.abs(steps) + 1);
            Trial first = glimpse.apply(exposure.before(), exposure.from());
            Trial second = glimpse.apply(exposure.after(), exposure.to());
            Collections.addAll(glimpses, first, second);
            flows.add(Flow.ofSaccade(first.at(), second.at(), steps, pyramid));
        }
    }

    /** The distinct patterns that are shown. */
    List<Pattern> patterns() {
        return shown().stream().distinct().toList();
    }

    /** The activity of a chain's lowest F1 in each exposure. */
    Iterator<List<Frame>> sweeps(StageChain chain) {
        List<List<Detections>> views = chain.detector().detectAtEachLevel(shown(), Progress.SILENT);
        Region whole = Region.of(chain.pyramid().retina());
        List<Frame> frames = List.of(new Frame(), new Frame());
        return IteratorUtils.transformedIterator(turns(), row -> {
            for (int time = 0; time < frames.size(); time++) {
                int glimpse = 2 * row + time;
                chain.respond(views.get(glimpse), glimpses.get(glimpse).at(), whole, frames.get(time));
            }
            frames.get(1).moved(flows.get(row));
            return frames;
        });
    }

    private List<Pattern> shown() {
        return glimpses.stream().map(trial -> trial.stimulus().pattern()).toList();
    }

    /** The exposures' indices in the order of showing: each in turn, until all have had their repeats. */
    private Iterator<Integer> turns() {
        int[] left = exposures.stream().mapToInt(Exposure::repeats).toArray();
        Queue<Integer> waiting = new ArrayDeque<>();
        IntStream.range(0, left.length).filter(row -> left[row] > 0).forEach(waiting::add);
        return Stream.generate(waiting::remove)
                .limit(Arrays.stream(left).asLongStream().sum())
                .map(row -> {
                    if (--left[row] > 0) {
                        waiting.add(row);
                    }
                    return row;
                })
                .iterator();
    }
}
