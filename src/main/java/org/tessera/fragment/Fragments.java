package org.tessera.fragment;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Map;
import org.tessera.core.Names;
import org.tessera.core.Settings;
import org.tessera.stimulus.Drift;
import org.tessera.tensor.Tensors;

/** The kind of fragment that F1 detects. Which ones it has is learned, and is its {@link Library}. */
public sealed interface Fragments
        permits Fragments.Lines,
                Fragments.Orientations,
                Fragments.Patches,
                Fragments.Parts,
                Fragments.Binary,
                Fragments.Conjunctions,
                Subimages,
                Relations {
    /** Reads a stage's {@code f1} section, whose {@code kind} says which other keys it may have. */
    static Fragments from(Settings settings) {
        List<String> kinds = List.of(
                "lines", "orientations", "patches", "parts", "binary", "conjunctions", "subimages", "relations");
        return switch (settings.get("kind", value -> Names.oneOf(Settings.asText(value), kinds))) {
            case "lines" -> new Lines(settings.get("joints", 2, value -> Joints.of(Settings.asInt(value))));
            case "orientations" -> new Orientations();
            case "parts" -> Parts.from(settings);
            case "subimages" -> Subimages.from(settings);
            case "relations" -> Relations.from(settings);
            case "binary" -> new Binary(settings.integer("side", 3));
            case "conjunctions" -> Conjunctions.from(settings);
            default -> Patches.from(settings);
        };
    }

    /** What {@link #from} reads back as this. */
    Map<String, Object> settings();

    /** How many types are asked for, or 1 if that depends on the stimuli. */
    default int count() {
        return 1;
    }

    /** The most types that it may come to have, if that is known. */
    default int mostTypes() {
        return count();
    }

    /** The library that is kept in these tensors; it is empty if they hold none. */
    Library library(Tensors tensors);

    /** Pairs of segments with labelled ends (§2.1). */
    record Lines(Joints joints) implements Fragments {
        @Override
        public Map<String, Object> settings() {
            return Settings.map("kind", "lines", "joints", joints.count());
        }

        @Override
        public Library library(Tensors tensors) {
            return new LineLibrary(tensors, shape -> LineFragment.in(shape, joints));
        }
    }

    /** Földiák's simple cells: one for each orientation, active at every point of a line. */
    record Orientations() implements Fragments {
        @Override
        public Map<String, Object> settings() {
            return Settings.map("kind", "orientations");
        }

        @Override
        public Library library(Tensors tensors) {
            return new LineLibrary(tensors, LineLibrary::orientations);
        }
    }

    /**
     * Grey patches, learned from pictures and matched by normalised correlation.
     *
     * @param count how many to learn
     * @param samples to a side of a patch
     * @param spacing pixels between samples; the picture is smoothed to suit
     * @param threshold how far a pixel must be from the background, as a share of the furthest, for F1 to respond there
     * @param winners how many of the best-matching patches are active at a position
     */
    record Patches(int count, int samples, int spacing, double threshold, int winners) implements Fragments {
        public Patches(int count, int samples, int spacing, double threshold) {
            this(count, samples, spacing, threshold, 1);
        }

        public Patches {
            F1.requireCount(count);
            require(winners >= 1 && winners <= 16, "winners must be from 1 to 16, not %d", winners);
            requireSampling(samples, spacing, threshold);
        }

        static Patches from(Settings settings) {
            return new Patches(
                    settings.integer("count", 2048),
                    settings.integer("samples", 7),
                    settings.integer("spacing", 2),
                    settings.number("threshold", 0.2),
                    settings.integer("winners", 1));
        }

        static void requireSampling(int samples, int spacing, double threshold) {
            require(
                    samples >= 3 && samples <= 31 && samples % 2 == 1,
                    "samples must be odd, from 3 to 31, not %d",
                    samples);
            require(spacing >= 1 && spacing <= 16, "spacing must be from 1 to 16, not %d", spacing);
            require(threshold >= 0 && threshold < 1, "threshold must be at least 0 and below 1, not %s", threshold);
        }

        @Override
        public Map<String, Object> settings() {
            return Settings.map(
                    "kind",
                    "patches",
                    "count",
                    count,
                    "samples",
                    samples,
                    "spacing",
                    spacing,
                    "threshold",
                    threshold,
                    "winners",
                    winners);
        }

        @Override
        public Library library(Tensors tensors) {
            return new PatchLibrary(tensors, this);
        }
    }

    /**
     * Parts cut from examples, and chosen for being common (§3.4) or informative.
     *
     * @param count the most to keep
     * @param sizes the samples to a side that a part may have
     * @param spacing as for {@link Patches}
     * @param threshold as for {@link Patches}
     * @param match the correlation from which a part counts as present; an informative part learns its own
     * @param sharedBy how many examples must have a part for it to be common; if below 1, what share of them
     */
    record Parts(
            Choice choice, int count, List<Integer> sizes, int spacing, double threshold, double match, double sharedBy)
            implements Fragments {
        /** How parts are chosen. */
        public enum Choice {
            COMMON,
            INFORMATIVE,
            RANDOM
        }

        private static final int MOST = 2000;

        public Parts {
            sizes = sizes.stream().distinct().toList();
            require(count <= MOST && !sizes.isEmpty(), "there must be a size, and at most %,d parts", MOST);
            require(count >= 1, "count must be at least 1");
            sizes.forEach(samples -> Patches.requireSampling(samples, spacing, threshold));
            require(match >= 0.3 && match < 1, "match must be at least 0.3 and below 1, not %s", match);
            require(
                    sharedBy >= 2 || (sharedBy > 0 && sharedBy < 1),
                    "shared-by must be at least 2, or a share between 0 and 1, not %s",
                    sharedBy);
        }

        static Parts from(Settings settings) {
            return new Parts(
                    settings.choice("choice", Choice.COMMON),
                    settings.integer("count", 200),
                    settings.get("sizes", List.of(5, 7, 9, 11), sizes -> Settings.asList(sizes, Settings::asInt)),
                    settings.integer("spacing", 2),
                    settings.number("threshold", 0.2),
                    settings.number("match", 0.85),
                    settings.number("shared-by", 0.03));
        }

        @Override
        public Map<String, Object> settings() {
            return Settings.map(
                    "kind",
                    "parts",
                    "choice",
                    Names.of(choice),
                    "count",
                    count,
                    "sizes",
                    sizes,
                    "spacing",
                    spacing,
                    "threshold",
                    threshold,
                    "match",
                    match,
                    "shared-by",
                    sharedBy);
        }

        @Override
        public Library library(Tensors tensors) {
            return new PartLibrary(tensors, this);
        }

        /** How to cut parts of one size. */
        Patches patches(int samples) {
            return new Patches(count, samples, spacing, threshold);
        }
    }

    /** The black-and-white micro-patterns of §2.2, with this many pixels to a side. */
    record Binary(int side) implements Fragments {
        public Binary {
            require(side >= 1 && side <= 5, "side must be from 1 to 5, not %d", side);
        }

        @Override
        public Map<String, Object> settings() {
            return Settings.map("kind", "binary", "side", side);
        }

        @Override
        public Library library(Tensors tensors) {
            return new BinaryLibrary(tensors, side);
        }
    }

    /**
     * Local conjunctions of the pools of the stage below (§2.2).
     *
     * @param count how many of the commonest to keep
     * @param region the side of the square, in positions, over which the stage below pools for them
     * @param least the fewest units that must drive pools in a square for anything to be detected there
     * @param overlap the least between a square's pools and a fragment's that detects it; 1 is an exact match
     * @param after how many frames the stage below learns from, before it stops and this one starts
     */
    record Conjunctions(int count, int region, int least, double overlap, long after) implements Fragments {
        public Conjunctions {
            require(count >= 1 && least >= 1, "count and least must each be at least 1");
            require(region >= 1 && region <= 63 && region % 2 == 1, "region must be odd, from 1 to 63, not %d", region);
            require(overlap > 0 && overlap <= 1, "overlap must be above 0 and at most 1, not %s", overlap);
            require(Drift.requireFrames(after) >= 1, "after must be at least 1 frame");
        }

        static Conjunctions from(Settings settings) {
            return new Conjunctions(
                    settings.integer("count", 4096),
                    settings.integer("region", 3),
                    settings.integer("least", 2),
                    settings.number("overlap", 1),
                    settings.get("after", 1_000_000, Settings::asLong));
        }

        @Override
        public Map<String, Object> settings() {
            return Settings.map(
                    "kind",
                    "conjunctions",
                    "count",
                    count,
                    "region",
                    region,
                    "least",
                    least,
                    "overlap",
                    overlap,
                    "after",
                    after);
        }

        @Override
        public Library library(Tensors tensors) {
            return new ConjunctionLibrary(tensors, this);
        }
    }
}
