package org.tessera.fragment;

import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Parameters;
import org.tessera.core.Plugin;
import org.tessera.core.Size;
import org.tessera.tensor.Tensors;

/**
 * The kind of fragment that F1 detects. Which ones it has is learned, and is its {@link Library}. To add a kind, make a
 * record of {@link Key}s that implements this, mark it as a {@link Kind}, and offer it from a {@link Plugin}.
 */
public interface Fragments {
    /** The stimuli that a kind is made for. */
    enum Suited {
        LINE_SHAPES,
        BARS,
        BLACK_AND_WHITE,
        PICTURES
    }

    /** The library that is kept in these tensors; it is empty if they hold none. */
    Library library(Tensors tensors, Size retina);

    /** The most types that it may come to have, or 1 if that depends on the stimuli. */
    default int mostTypes() {
        return 1;
    }

    /** The width of a detector's receptive field, in positions and counting its blur; empty if they differ. */
    default OptionalInt span() {
        return OptionalInt.of(1);
    }

    /** A short description for the user. The scale is the network's number of pixels to a position. */
    default String about(int scale) {
        return getClass().getAnnotation(Kind.class).means();
    }

    /** What it is made to look at. */
    default Suited suited() {
        return Suited.PICTURES;
    }

    /**
     * If its fragments are of the stage below, and not of the retina: how many frames that stage learns from first. Its
     * library is then a {@link StackedLibrary}, and otherwise a {@link PatternLibrary}.
     */
    default OptionalLong stackedAfter() {
        return OptionalLong.empty();
    }

    /** Whether its pooling over position is wired, in a network that does not say. */
    default boolean isUsuallyWired() {
        return false;
    }

    /** Whether its fragments are looked for only near where they were cut, so that things must lie in one place. */
    default boolean hasReach() {
        return false;
    }

    /** The keys of the stage's {@code f2} section that its own keys imply. */
    default Map<String, Object> pooling() {
        return Map.of();
    }

    /** For a control: the same kind of fragment, but cut at random and not chosen. */
    default Fragments atRandom() {
        return this;
    }

    /** Pairs of segments with labelled ends (§2.1). */
    @Kind(name = "lines", means = "pairs of line segments that share a point")
    record Lines(
            @Key(
                    or = "2",
                    means = "how many kinds of line end are told apart: 2 is free or joined; 4 is free, straight,"
                            + " corner or junction")
            Joints joints)
            implements Fragments {
        @Override
        public Library library(Tensors tensors, Size retina) {
            return new LineLibrary(tensors, retina, shape -> LineFragment.in(shape, joints));
        }

        @Override
        public Suited suited() {
            return Suited.LINE_SHAPES;
        }
    }

    /** Földiák's simple cells. */
    @Kind(name = "orientations", means = "a detector for each orientation, active at every point of a line")
    record Orientations() implements Fragments {
        @Override
        public Library library(Tensors tensors, Size retina) {
            return new LineLibrary(tensors, retina, LineLibrary::orientations);
        }

        @Override
        public Suited suited() {
            return Suited.BARS;
        }
    }

    /** The micro-patterns of §2.2. */
    @Kind(name = "binary", means = "every small black-and-white square that has been met")
    record Binary(
            @Key(or = "3", in = "[1, 5]", means = "the width and height of a square, in pixels")
            int side) implements Fragments {
        public Binary {
            Parameters.check(Binary.class, side);
        }

        @Override
        public Library library(Tensors tensors, Size retina) {
            return new BinaryLibrary(tensors, retina, side);
        }

        @Override
        public Suited suited() {
            return Suited.BLACK_AND_WHITE;
        }

        @Override
        public OptionalInt span() {
            return OptionalInt.of(side);
        }
    }
}
