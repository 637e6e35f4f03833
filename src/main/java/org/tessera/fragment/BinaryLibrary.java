package org.tessera.fragment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.IntTensor;
import org.tessera.tensor.Tensors;

/**
 * Every small black-and-white square that has been met: the micro-patterns of §2.2. A pixel above middle grey is white.
 * A detector's strength is the light in its square, so that even a retina that is active all over shows its motion.
 */
final class BinaryLibrary implements PatternLibrary {
    /** A row for each micro-pattern, holding its pixels as bits. */
    private static final String TENSOR = TENSORS + "binary";

    private final Tensors tensors;
    private final Size retina;
    private final int side;
    private final List<Integer> squares = new ArrayList<>();
    private final Map<Integer, Integer> types = new HashMap<>();

    BinaryLibrary(Tensors tensors, Size retina, int side) {
        this.tensors = tensors;
        this.retina = retina;
        this.side = side;
        Arrays.stream(tensors.intRows(TENSOR, 1).toArray()).forEach(this::add);
    }

    @Override
    public int side(int type) {
        return side;
    }

    @Override
    public Optional<Picture> picture(int type) {
        float[] grey = new float[side * side];
        IntStream.range(0, grey.length).forEach(pixel -> grey[pixel] = squares.get(type) >> pixel & 1);
        return Optional.of(new Picture(new Size(side, side), grey));
    }

    @Override
    public List<Export> export(int firstPoolBelow) {
        FloatTensor pixels = FloatTensor.zeros(size(), side, side);
        IntStream.range(0, pixels.length())
                .forEach(k -> pixels.set(k, squares.get(k / (side * side)) >> k % (side * side) & 1));
        return List.of(new Export("", pixels, "[type, y, x] its pixels, 0 or 1"));
    }

    @Override
    public int size() {
        return squares.size();
    }

    @Override
    public void learn(List<Pattern> patterns, Seed seed, Progress progress) {
        BitSet met = new BitSet();
        patterns.forEach(
                pattern -> Arrays.stream(squaresOf(Picture.of(pattern))).forEach(met::set));
        squares.forEach(met::clear);
        F1.requireWithinLimit(retina, size() + met.cardinality());
        met.stream().forEach(this::add);
        tensors.put(TENSOR, IntTensor.of(squares.stream().mapToInt(bits -> bits).toArray(), size(), 1));
    }

    @Override
    public List<Detections> detect(List<Pattern> patterns, Progress progress) {
        return patterns.stream().map(Picture::of).map(this::detect).toList();
    }

    private Detections detect(Picture picture) {
        int[] found = squaresOf(picture);
        int columns = picture.size().width() - side + 1;
        Detections.Builder detections = new Detections.Builder(picture.size());
        for (int k = 0; k < found.length; k++) {
            Integer type = types.get(found[k]);
            if (type != null) {
                float light = (1f + Integer.bitCount(found[k])) / (1 + side * side);
                detections.add(type, k % columns + side / 2, k / columns + side / 2, light);
            } else {
                detections.miss(new Position(k % columns + side / 2, k / columns + side / 2));
            }
        }
        return detections.build();
    }

    /** The squares that lie wholly in a picture, row by row. */
    private int[] squaresOf(Picture picture) {
        int columns = Math.max(0, picture.size().width() - side + 1);
        int[] found = new int[columns * Math.max(0, picture.size().height() - side + 1)];
        for (int k = 0; k < found.length; k++) {
            for (int row = 0; row < side; row++) {
                for (int column = 0; column < side; column++) {
                    int white = picture.grey(k % columns + column, k / columns + row) > 0.5f ? 1 : 0;
                    found[k] |= white << (row * side + column);
                }
            }
        }
        return found;
    }

    private void add(int square) {
        types.put(square, squares.size());
        squares.add(square);
    }
}
