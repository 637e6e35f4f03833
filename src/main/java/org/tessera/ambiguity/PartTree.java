package org.tessera.ambiguity;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import java.util.List;
import org.tessera.core.Position;
import org.tessera.core.Size;

/**
 * The parts of a code, as a binary prefix tree for each size. As a search fills in the pixels of a patch, each window
 * moves down its tree, and a pixel is refused if some window could no longer show an unused part.
 *
 * <p>A node has room for as many windows as the code has parts below it. A code without repeats has fewer parts than
 * there are windows, so that many windows at each depth are spare, and may crowd into a full node. Any more would leave
 * some part with no window to show it. A filled patch that keeps to this rule has exactly the code.
 */
final class PartTree {
    /** No node is a child that has this number, since the roots come first. */
    private static final int ABSENT = 0;

    private final int[] children;
    private final int[] parent;
    private final int[] room;
    private final int[] level;
    private final int[] spare;
    private final int[] nodeOfWindow;
    private int nodes;

    /** Takes the parts' sizes, each size's pixels in order of filling, and each window's place among the sizes. */
    PartTree(List<Size> sizes, List<List<Position>> pixels, int[] sizeOfWindow, Bag<Patch> code, Repeats repeats) {
        nodes = sizes.size();
        nodeOfWindow = sizeOfWindow.clone();
        int most = nodes
                + code.counts().keySet().stream()
                        .mapToInt(part -> part.size().area())
                        .sum();
        children = new int[2 * most];
        parent = new int[most];
        room = new int[most];
        level = new int[most];
        int[] firstLevel = new int[nodes + 1];
        for (int root = 0; root < nodes; root++) {
            level[root] = firstLevel[root];
            firstLevel[root + 1] = firstLevel[root] + sizes.get(root).area() + 1;
        }
        code.counts().forEach((part, count) -> {
            int root = sizes.indexOf(part.size());
            require(root >= 0, "the code has a part of %s, which no window shows", part.size());
            require(repeats == Repeats.COUNTED || count == 1, "the code counts repeats, but the coding does not");
            add(root, part, pixels.get(root), count);
        });
        int[] windows = new int[sizes.size()];
        for (int root : nodeOfWindow) {
            windows[root]++;
        }
        spare = new int[firstLevel[windows.length]];
        for (int root = 0; root < windows.length; root++) {
            int unused = windows[root] - room[root];
            require(
                    repeats == Repeats.COUNTED ? unused == 0 : unused >= 0,
                    "the code has %d parts for %d windows",
                    room[root],
                    windows[root]);
            Arrays.fill(spare, firstLevel[root], firstLevel[root + 1], unused);
        }
    }

    private void add(int root, Patch part, List<Position> pixels, int count) {
        int node = root;
        room[node] += count;
        for (Position pixel : pixels) {
            int branch = 2 * node + (part.isBlack(pixel.x(), pixel.y()) ? 1 : 0);
            if (children[branch] == ABSENT) {
                parent[nodes] = node;
                level[nodes] = level[node] + 1;
                children[branch] = nodes++;
            }
            node = children[branch];
            room[node] += count;
        }
    }

    /** Moves these windows down by a pixel, 1 for black. If one cannot take it, nothing changes and this is false. */
    boolean advance(int[] windows, int colour) {
        for (int k = 0; k < windows.length; k++) {
            int node = children[2 * nodeOfWindow[windows[k]] + colour];
            if (node == ABSENT || (room[node] <= 0 && spare[level[node]] == 0)) {
                retreat(windows, k);
                return false;
            }
            if (room[node]-- <= 0) {
                spare[level[node]]--;
            }
            nodeOfWindow[windows[k]] = node;
        }
        return true;
    }

    /** Undoes the last pixel in the first {@code count} of these windows. */
    void retreat(int[] windows, int count) {
        for (int k = 0; k < count; k++) {
            int node = nodeOfWindow[windows[k]];
            if (++room[node] <= 0) {
                spare[level[node]]++;
            }
            nodeOfWindow[windows[k]] = parent[node];
        }
    }
}
