package org.tessera.ambiguity;

import java.util.Arrays;

/** Hashes and compares the codes of the patterns in a space, for one thread. */
final class CodeReader {
    /** The hash of any bits that are not a valid pattern. No pattern has it. */
    static final long NO_PATTERN = 0;

    private final Space.Cutter reader;
    private final Repeats repeats;
    private final long[] fragments;
    private final long[] others;

    CodeReader(Space space, Repeats repeats) {
        reader = space.cutter();
        this.repeats = repeats;
        fragments = new long[space.mostFragments()];
        others = new long[space.mostFragments()];
    }

    /** A sum over the fragments, so that their order does not matter. */
    long hash(int pattern) {
        int count = reader.read(pattern, fragments);
        long hash = 0;
        for (int k = 0; k < count; k++) {
            hash += repeats == Repeats.IGNORED && isRepeat(k) ? 0 : Hashing.mix(fragments[k]);
        }
        return count == 0 ? NO_PATTERN : hash | 1;
    }

    private boolean isRepeat(int index) {
        for (int k = 0; k < index; k++) {
            if (fragments[k] == fragments[index]) {
                return true;
            }
        }
        return false;
    }

    boolean haveSameCode(int pattern, int other) {
        return Arrays.equals(fragments, 0, sorted(pattern, fragments), others, 0, sorted(other, others));
    }

    /** Writes a pattern's code in rising order, and gives its length. */
    private int sorted(int pattern, long[] code) {
        int count = reader.read(pattern, code);
        Arrays.sort(code, 0, count);
        if (repeats == Repeats.COUNTED) {
            return count;
        }
        int kept = 1;
        for (int k = 1; k < count; k++) {
            if (code[k] != code[kept - 1]) {
                code[kept++] = code[k];
            }
        }
        return kept;
    }
}
