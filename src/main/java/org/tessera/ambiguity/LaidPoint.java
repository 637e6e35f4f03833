package org.tessera.ambiguity;

import org.tessera.fragment.Joints;
import org.tessera.fragment.LineFragment.End;

/**
 * A grid point of a shape that a {@link LineSearch} is assembling. Its arms are the segments that meet there. Each new
 * arm forms a fragment with every earlier arm, and those fragments are taken from the {@link Stock}.
 */
final class LaidPoint {
    final int x;
    final int y;
    final End label;

    private final Stock stock;
    private final Joints joints;
    private final int[] arms;
    private int degree;
    private long star;
    private boolean branching;
    private boolean closed;

    LaidPoint(int x, int y, End label, int firstArm, Stock stock, Joints joints) {
        this.x = x;
        this.y = y;
        this.label = label;
        this.stock = stock;
        this.joints = joints;
        closed = label == End.FREE;
        arms = new int[closed ? 1 : stock.partners(firstArm).length + 1];
        arms[degree++] = firstArm;
        star = 1L << firstArm;
    }

    /** Whether it has as many arms as its fragments say. */
    boolean isSatisfied() {
        return degree > 2 ? stock.hasStar(star, true) : degree == 2 && !branching;
    }

    /** Whether the search has chosen all its arms. A free end is closed from the start. */
    boolean isClosed() {
        return closed;
    }

    void close() {
        closed = true;
        if (branching) {
            stock.addStar(star, -1);
        }
    }

    void reopen() {
        closed = false;
        if (branching) {
            stock.addStar(star, 1);
        }
    }

    /** The arms worth trying. */
    int[] candidates() {
        return stock.partners(arms[0]);
    }

    /** Whether the stock allows one more arm. The second arm settles whether the point is a branching one. */
    boolean accepts(int arm, boolean asBranching) {
        if (degree > 1 && !(branching && asBranching)) {
            return false;
        }
        for (int k = 0; k < degree; k++) {
            if (!stock.has(stock.pair(arm, arms[k], asBranching))) {
                return false;
            }
        }
        if (asBranching && !stock.hasStar(star | 1L << arm, false)) {
            return false;
        }
        return degree > 1
                || label == joints.label(asBranching ? 3 : 2, stock.arm(arm).opposes(stock.arm(arms[0])));
    }

    /** Whether one more arm would complete this fragment here. */
    boolean wouldMake(int fragment, int arm, boolean asBranching) {
        for (int k = 0; k < degree; k++) {
            if (stock.pair(arm, arms[k], asBranching) == fragment) {
                return true;
            }
        }
        return false;
    }

    void attach(int arm, boolean asBranching) {
        branching = asBranching;
        for (int k = 0; k < degree; k++) {
            stock.take(stock.pair(arm, arms[k], branching));
        }
        arms[degree++] = arm;
        star ^= 1L << arm;
    }

    /** Removes the newest arm. */
    void detach() {
        int arm = arms[--degree];
        star ^= 1L << arm;
        for (int k = 0; k < degree; k++) {
            stock.putBack(stock.pair(arm, arms[k], branching));
        }
    }

    int degree() {
        return degree;
    }

    int arm(int index) {
        return arms[index];
    }
}
