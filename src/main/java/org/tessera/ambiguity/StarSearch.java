package org.tessera.ambiguity;

import java.util.Arrays;
import java.util.function.Consumer;
import org.tessera.fragment.Joints;
import org.tessera.fragment.LineFragment.End;

/**
 * Speeds up a {@link LineSearch} by first finding every way to group a code's fragments into stars. A star is the set
 * of segments (arms) at a point where three or more meet, and uses a fragment for each pair of them. A segment between
 * two joints is an arm of both, so each arm must occur as often as its reverse. Few groupings pass that test, and each
 * leaves little choice of shape.
 */
final class StarSearch {
    private final Stock stock;
    private final Findings<?> findings;
    private final Consumer<long[]> assemble;
    private final End label;
    private final int arms;
    private final int[][] pairsLeft;
    /** For each arm, how often it occurs at points labelled as stars are, less how often its reverse occurs. */
    private final int[] surplus;
    /** For each arm, its reverse if that can be an arm of a star too. */
    private final int[] twin;

    private final long[] chosen = new long[LineCoding.MAX_SEGMENTS];
    private int count;
    private boolean cutShort;

    StarSearch(Stock stock, Joints joints, Findings<?> findings, Consumer<long[]> assemble) {
        this.stock = stock;
        this.findings = findings;
        this.assemble = assemble;
        label = joints.label(3, false);
        arms = stock.armCount();
        pairsLeft = new int[arms][arms];
        surplus = new int[arms];
        twin = new int[arms];
        for (int arm = 0; arm < arms; arm++) {
            twin[arm] = stock.arm(arm).end() == label ? stock.reverse(arm, label) : Stock.NONE;
            for (int other : stock.partners(arm)) {
                pairsLeft[arm][other] = stock.left(stock.pair(arm, other, true));
                End near = joints.label(2, stock.arm(arm).opposes(stock.arm(other)));
                countPlainJoints(arm, near, stock.left(stock.pair(arm, other, false)));
            }
        }
    }

    private void countPlainJoints(int arm, End near, int copies) {
        if (near == label) {
            surplus[arm] += copies;
        }
        int reverse = stock.reverse(arm, near);
        if (stock.arm(arm).end() == label && reverse != Stock.NONE) {
            surplus[reverse] -= copies;
        }
    }

    /** Passes each grouping on to be assembled. Returns false if some had too many stars to try. */
    boolean run() {
        groupFrom(0);
        return !cutShort;
    }

    /** The lowest pair of arms that is left must be in some star, whose other arms are higher. */
    private void groupFrom(int lowest) {
        for (int arm = lowest; arm < arms; arm++) {
            for (int other = arm + 1; other < arms; other++) {
                if (pairsLeft[arm][other] > 0) {
                    cutShort |= count == chosen.length;
                    if (count < chosen.length) {
                        change(0, arm, 1);
                        grow(1L << arm, other);
                        change(0, arm, -1);
                    }
                    return;
                }
            }
            if (twin[arm] < arm && stock.arm(arm).end() != End.FREE && surplus[arm] != 0) {
                return;
            }
        }
        assemble.accept(Arrays.copyOf(chosen, count));
    }

    private void grow(long before, int arm) {
        if (!findings.step()) {
            return;
        }
        change(before, arm, 1);
        long star = before | 1L << arm;
        if (Long.bitCount(star) > 2 && isInOrder(star)) {
            chosen[count++] = star;
            groupFrom(Long.numberOfTrailingZeros(star));
            count--;
        }
        for (int next = arm + 1; next < arms; next++) {
            if (pairsWithAll(star, next)) {
                grow(star, next);
            }
        }
        change(before, arm, -1);
    }

    /** Stars with the same lowest pair are taken in one order only, so that no grouping comes twice. */
    private boolean isInOrder(long star) {
        return count == 0 || lowestPair(chosen[count - 1]) != lowestPair(star) || star <= chosen[count - 1];
    }

    private static long lowestPair(long star) {
        long first = Long.lowestOneBit(star);
        return first | Long.lowestOneBit(star ^ first);
    }

    private boolean pairsWithAll(long star, int arm) {
        for (long rest = star; rest != 0; rest &= rest - 1) {
            if (pairsLeft[Long.numberOfTrailingZeros(rest)][arm] == 0) {
                return false;
            }
        }
        return true;
    }

    /** Adds an arm to a star of lower ones, or with -1 takes it away. */
    private void change(long star, int arm, int copies) {
        for (long rest = star; rest != 0; rest &= rest - 1) {
            pairsLeft[Long.numberOfTrailingZeros(rest)][arm] -= copies;
        }
        surplus[arm] += copies;
        if (twin[arm] != Stock.NONE) {
            surplus[twin[arm]] -= copies;
        }
    }
}
