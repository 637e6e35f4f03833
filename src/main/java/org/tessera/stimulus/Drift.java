package org.tessera.stimulus;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.tessera.core.Region;
import org.tessera.core.Size;

/**
 * What a network learns its pools from: patterns, with no names or labels, that sweep across the retina one at a time.
 *
 * @param cuts where each recording starts among the patterns, if they are played as {@link DriftPath#RECORDED}
 * @param frames how many frames to show; the last sweep is always finished
 * @param region where they drift, if not everywhere; nothing is shown outside it
 * @param shuffled the control in which each frame shows a pattern drawn afresh, on the same paths
 * @param isolated the control in which a gap follows every frame, so that no trace outlasts one
 */
public record Drift(
        List<Pattern> patterns,
        List<Integer> cuts,
        long frames,
        DriftPath path,
        Optional<Region> region,
        boolean shuffled,
        boolean isolated) {
    /** A run of patterns that are played as frames. */
    public record Clip(int first, int frames) {}

    public static final long DEFAULT_FRAMES = 16_000_000;

    private static final long MAX_FRAMES = 1_000_000_000_000L;

    public Drift {
        patterns = List.copyOf(patterns);
        cuts = List.copyOf(cuts);
        require(!patterns.isEmpty(), "drift needs at least one stimulus");
        requireFrames(frames);
    }

    /** Straight drift of these stimuli over the whole retina. */
    public static Drift of(List<Stimulus> stimuli) {
        List<Pattern> patterns = Stimulus.patternsOf(stimuli);
        List<Integer> cuts = new ArrayList<>(List.of(0));
        for (int k = 1; k < stimuli.size(); k++) {
            if (k - cuts.get(cuts.size() - 1) == DriftPath.LONGEST_CLIP
                    || !stimuli.get(k).folder().equals(stimuli.get(k - 1).folder())) {
                cuts.add(k);
            }
        }
        return new Drift(patterns, cuts, DEFAULT_FRAMES, DriftPath.STRAIGHT, Optional.empty(), false, false);
    }

    /** Refuses a number of frames that is negative or past the limit, and gives back any other. */
    public static long requireFrames(long frames) {
        require(frames >= 0 && frames <= MAX_FRAMES, "frames must be from 0 to %,d, not %,d", MAX_FRAMES, frames);
        return frames;
    }

    /** Lasting this many frames. */
    public Drift frames(long count) {
        return new Drift(patterns, cuts, count, path, region, shuffled, isolated);
    }

    /** Along another kind of path. */
    public Drift path(DriftPath other) {
        return new Drift(patterns, cuts, frames, other, region, shuffled, isolated);
    }

    /** Confined to a part of the retina. */
    public Drift within(Region confines) {
        return new Drift(patterns, cuts, frames, path, Optional.of(confines), shuffled, isolated);
    }

    /** With the shuffled control on or off. */
    public Drift shuffled(boolean shuffle) {
        return new Drift(patterns, cuts, frames, path, region, shuffle, isolated);
    }

    /** With the no-trace control on or off. */
    public Drift isolated(boolean isolate) {
        return new Drift(patterns, cuts, frames, path, region, shuffled, isolate);
    }

    /** With every pattern changed. */
    public Drift showing(UnaryOperator<Pattern> change) {
        return new Drift(patterns.stream().map(change).toList(), cuts, frames, path, region, shuffled, isolated);
    }

    /** With each frame of a recording as a sweep of its own. Other paths are not changed. */
    public Drift cutIntoStills() {
        List<Integer> everywhere = IntStream.range(0, patterns.size()).boxed().toList();
        return new Drift(patterns, everywhere, frames, path, region, shuffled, isolated);
    }

    /** The patterns of each recording, in order. */
    public List<List<Pattern>> sequences() {
        return cuts.stream()
                .map(this::clipWith)
                .map(clip -> patterns.subList(clip.first(), clip.first() + clip.frames()))
                .toList();
    }

    /** The recording that holds a pattern. */
    public Clip clipWith(int pattern) {
        int found = Collections.binarySearch(cuts, pattern);
        int cut = found >= 0 ? found : -found - 2;
        return new Clip(cuts.get(cut), (cut + 1 < cuts.size() ? cuts.get(cut + 1) : patterns.size()) - cuts.get(cut));
    }

    /** The part of a retina that is swept. */
    public Region swept(Size retina) {
        Region whole = Region.of(retina);
        Region swept = region.orElse(whole);
        require(whole.contains(swept), "the region %s is not inside the %s retina", swept, retina);
        return swept;
    }
}
