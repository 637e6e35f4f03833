package org.tessera.ambiguity;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Stored codes, indexed by fragment, so that one code can be compared with them all at once. */
public final class Gallery<F> {
    private final int[] sizes;
    /** For each fragment, its count in each stored code. */
    private final Map<F, int[]> counts = new HashMap<>();

    public Gallery(List<Bag<F>> codes) {
        sizes = codes.stream().mapToInt(Bag::size).toArray();
        for (int k = 0; k < sizes.length; k++) {
            for (Map.Entry<F, Integer> entry : codes.get(k).counts().entrySet()) {
                counts.computeIfAbsent(entry.getKey(), fragment -> new int[sizes.length])[k] = entry.getValue();
            }
        }
    }

    /** The {@link Bag#overlap} of a code with each stored one. */
    public double[] overlaps(Bag<F> code) {
        int[] shared = new int[sizes.length];
        code.counts().forEach((fragment, count) -> {
            int[] stored = counts.get(fragment);
            if (stored != null) {
                addShared(shared, stored, count);
            }
        });
        int size = code.size();
        return IntStream.range(0, sizes.length)
                .mapToDouble(k -> Bag.overlap(shared[k], size, sizes[k]))
                .toArray();
    }

    private static void addShared(int[] shared, int[] stored, int count) {
        for (int k = 0; k < shared.length; k++) {
            shared[k] += Math.min(stored[k], count);
        }
    }

    /** Whether a code overlaps this stored one more than it does any other. A tie is a failure. */
    public boolean identifies(Bag<F> code, int index) {
        double[] overlaps = overlaps(code);
        return IntStream.range(0, overlaps.length).allMatch(k -> k == index || overlaps[k] < overlaps[index]);
    }
}
