package org.tessera.stimulus;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;
import org.apache.commons.math3.util.CombinatoricsUtils;
import org.tessera.core.Seed;
import org.tessera.core.Size;

/** A three-dimensional object of straight wires. It is four bent pieces, from a stock that other objects share. */
public final class WireFrame {
    private static final int PIECES = 4;
    private static final int JOINTS = 6;

    /** Half the width, height and depth of a piece's box. It is deep, so that turning changes the view a lot. */
    private static final Vector3D BOX = new Vector3D(5, 6, 10);

    /** How far right or left, and up or down, of the centre a piece is fixed. */
    private static final double ARM = 7;

    private final List<List<Vector3D>> wires;

    private WireFrame(List<List<Vector3D>> wires) {
        this.wires = wires;
    }

    /** Objects that fit in a square of about 48 pixels, no two of which have the same set of pieces. */
    public static List<WireFrame> draw(int count, int stock, Seed seed) {
        require(stock >= PIECES && stock <= 1000, "pieces must be from %d to 1,000, not %d", PIECES, stock);
        long possible = CombinatoricsUtils.binomialCoefficient(stock, PIECES);
        require(2L * count <= possible, "%d pieces are too few for %,d different objects", stock, count);
        List<List<Vector3D>> pieces = IntStream.range(0, stock)
                .mapToObj(k -> piece(seed.derive("pieces").derive(k).random()))
                .toList();
        Set<Set<Integer>> used = new HashSet<>();
        List<WireFrame> objects = new ArrayList<>();
        for (int attempt = 0; objects.size() < count; attempt++) {
            List<Integer> chosen = Arrays.stream(seed.derive(attempt).permutation(stock))
                    .limit(PIECES)
                    .boxed()
                    .toList();
            if (used.add(Set.copyOf(chosen))) {
                objects.add(assemble(chosen.stream().map(pieces::get).toList()));
            }
        }
        return objects;
    }

    /** Draws the object from a viewpoint, by parallel projection, in the middle of a picture. */
    public Picture seen(Viewpoint from, Size size) {
        Canvas canvas = new Canvas(size);
        for (List<Vector3D> wire : wires) {
            for (int k = 1; k < wire.size(); k++) {
                Vector3D start = turned(wire.get(k - 1), from);
                Vector3D end = turned(wire.get(k), from);
                canvas.line(start.getX(), start.getY(), end.getX(), end.getY());
            }
        }
        return canvas.picture();
    }

    private static Vector3D turned(Vector3D point, Viewpoint from) {
        double depth = Math.toRadians(from.depth());
        double turn = Math.toRadians(from.turn());
        double x = point.getX() * StrictMath.cos(depth) + point.getZ() * StrictMath.sin(depth);
        return new Vector3D(
                        x * StrictMath.cos(turn) - point.getY() * StrictMath.sin(turn),
                        x * StrictMath.sin(turn) + point.getY() * StrictMath.cos(turn),
                        0)
                .scalarMultiply(from.zoom());
    }

    private static List<Vector3D> piece(SplittableRandom random) {
        List<Vector3D> joints = new ArrayList<>();
        while (joints.size() < JOINTS) {
            Vector3D next = within(BOX, random);
            double length = joints.isEmpty() ? 8 : next.distance(joints.get(joints.size() - 1));
            if (length >= 6 && length <= 13) {
                joints.add(next);
            }
        }
        return joints;
    }

    /** Fixes a piece to each arm of a cross, by the joint that leaves it furthest out. All crosses are alike. */
    private static WireFrame assemble(List<List<Vector3D>> pieces) {
        List<List<Vector3D>> wires = new ArrayList<>();
        for (int k = 0; k < PIECES; k++) {
            Vector3D tip = new Vector3D(k % 2 == 0 ? -ARM : ARM, k < 2 ? -ARM : ARM, 0);
            Vector3D shift = tip.subtract(Collections.min(pieces.get(k), Comparator.comparingDouble(tip::dotProduct)));
            wires.add(pieces.get(k).stream().map(shift::add).toList());
            wires.add(List.of(Vector3D.ZERO, tip));
        }
        return new WireFrame(wires);
    }

    private static Vector3D within(Vector3D half, SplittableRandom random) {
        return new Vector3D(
                random.nextDouble(-half.getX(), half.getX()),
                random.nextDouble(-half.getY(), half.getY()),
                random.nextDouble(-half.getZ(), half.getZ()));
    }
}
