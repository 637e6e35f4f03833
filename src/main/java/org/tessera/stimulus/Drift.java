package org.tessera.stimulus;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.tessera.core.Region;
import org.tessera.core.Size;

/**
 * The unlabelled experience from which a network learns its pools: patterns that move across the retina one at a time,
 * or the frames of a film. A <i>sweep</i> is one pattern's passage across the retina, or one glance at a film, and a
 * blank gap follows each. Start with {@link #of}; the methods that change a setting return a copy.
 *
 * @param cuts the index in {@code patterns} at which each of the {@link #sequences} starts
 * @param length how many frames to show, rounded up to a whole sweep; if empty, until the pools stop improving
 * @param region the part of the retina to drift over, outside which nothing is shown; if empty, all of it
 * @param looming the sizes that the patterns grow and shrink through; if empty, they keep their own
 * @param disruptions the ways in which the drift is spoilt on purpose, for a control
 */
public record Drift(
        List<Pattern> patterns,
        List<Integer> cuts,
        OptionalLong length,
        DriftPath path,
        Optional<Region> region,
        Optional<Looming> looming,
        Set<Disruption> disruptions) {
    private static final long MAX_FRAMES = 1_000_000_000_000L;
    private static final int LONGEST_SEQUENCE = 256;

    public Drift {
        patterns = List.copyOf(patterns);
        cuts = List.copyOf(cuts);
        disruptions = Set.copyOf(disruptions);
        require(!patterns.isEmpty(), "drift needs at least one stimulus");
        length.ifPresent(Drift::requireFrames);
    }

    /** Refuses a number of frames that is negative or past the limit. */
    public static void requireFrames(long frames) {
        require(frames >= 0 && frames <= MAX_FRAMES, "frames must be from 0 to %,d, not %,d", MAX_FRAMES, frames);
    }

    /** Straight drift of these stimuli over the whole retina, until the pools stop improving. */
    public static Drift of(List<Stimulus> stimuli) {
        List<Integer> cuts = new ArrayList<>(List.of(0));
        for (int k = 1; k < stimuli.size(); k++) {
            if (k - cuts.get(cuts.size() - 1) == LONGEST_SEQUENCE
                    || !stimuli.get(k).sequence().equals(stimuli.get(k - 1).sequence())) {
                cuts.add(k);
            }
        }
        return new Drift(
                Stimulus.patternsOf(stimuli),
                cuts,
                OptionalLong.empty(),
                DriftPath.STRAIGHT,
                Optional.empty(),
                Optional.empty(),
                Set.of());
    }

    /** A copy that lasts this many frames. */
    public Drift frames(long count) {
        return new Drift(patterns, cuts, OptionalLong.of(count), path, region, looming, disruptions);
    }

    /** The number of frames. It throws if the drift has no {@link #length}. */
    public long frames() {
        return length.orElseThrow();
    }

    /** A copy that follows another kind of path. */
    public Drift path(DriftPath other) {
        return new Drift(patterns, cuts, length, other, region, looming, disruptions);
    }

    /** A copy that is confined to a part of the retina. */
    public Drift within(Region confines) {
        return new Drift(patterns, cuts, length, path, Optional.of(confines), looming, disruptions);
    }

    /** A copy whose patterns grow and shrink, so that a network with several levels learns size as well as position. */
    public Drift looming(Looming sizes) {
        return new Drift(patterns, cuts, length, path, region, Optional.of(sizes), disruptions);
    }

    /** A copy with one more disruption. */
    public Drift with(Disruption disruption) {
        Set<Disruption> all = EnumSet.of(disruption);
        all.addAll(disruptions);
        return new Drift(patterns, cuts, length, path, region, looming, all);
    }

    /** A copy with no disruptions. */
    public Drift unspoilt() {
        return new Drift(patterns, cuts, length, path, region, looming, Set.of());
    }

    public boolean has(Disruption disruption) {
        return disruptions.contains(disruption);
    }

    /** A copy with a function applied to every pattern. */
    public Drift showing(UnaryOperator<Pattern> change) {
        return new Drift(patterns.stream().map(change).toList(), cuts, length, path, region, looming, disruptions);
    }

    /** The patterns of each {@linkplain Stimulus#sequence sequence}, in order: successive views of one thing. */
    public List<List<Pattern>> sequences() {
        return IntStream.range(0, cuts.size())
                .mapToObj(k -> patterns.subList(cuts.get(k), k + 1 < cuts.size() ? cuts.get(k + 1) : patterns.size()))
                .toList();
    }

    /** The part of a retina that the drift covers. A region that is not inside the retina is refused. */
    public Region swept(Size retina) {
        Region whole = Region.of(retina);
        Region swept = region.orElse(whole);
        require(whole.contains(swept), "the region %s is not inside the %s retina", swept, retina);
        return swept;
    }
}
