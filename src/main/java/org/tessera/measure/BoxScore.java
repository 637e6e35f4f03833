package org.tessera.measure;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.tessera.core.Region;
import org.tessera.search.Box;

/** Boxes set against the truth, as Agarwal, Awan and Roth (2004) score them. A second box on one object is false. */
public final class BoxScore {
    /** A box, the number of its scene, and whether it is right. */
    public record Marked(int scene, Box box, boolean right) {}

    /** What is found by taking every box that has at least some evidence. */
    public record RecallPoint(double evidence, double recall, double precision) {}

    /** A box is right within an ellipsoid of centres and widths, whose semi-axes are this share of the truth's. */
    private static final double NEAR = 0.25;

    private final List<Marked> marked = new ArrayList<>();
    private final int objects;

    /** From each scene's boxes and true places. */
    public BoxScore(List<List<Box>> found, List<List<Region>> truths) {
        objects = truths.stream().mapToInt(List::size).sum();
        require(objects > 0, "the scenes hold nothing to find");

        for (int scene = 0; scene < found.size(); scene++) {
            List<Box> boxes = found.get(scene).stream().sorted(Box.SUREST_FIRST).toList();
            List<Boolean> right = Claims.met(boxes, truths.get(scene), BoxScore::squaredError, NEAR * NEAR);
            for (int k = 0; k < boxes.size(); k++) {
                marked.add(new Marked(scene, boxes.get(k), right.get(k)));
            }
        }
        marked.sort(Comparator.comparing(Marked::box, Box.SUREST_FIRST));
    }

    /** Every box, the surest first. */
    public List<Marked> boxes() {
        return Collections.unmodifiableList(marked);
    }

    /** How many objects the scenes hold. */
    public int objects() {
        return objects;
    }

    /** Recall equals precision when as many boxes are taken as there are objects. */
    public Estimate recallAtEqualError() {
        return Estimate.proportion(
                marked.stream().limit(objects).filter(Marked::right).count() / (double) objects, objects);
    }

    /** A point for each right box, as the criterion falls. */
    public List<RecallPoint> curve() {
        List<RecallPoint> points = new ArrayList<>();
        for (int taken = 1; taken <= marked.size(); taken++) {
            if (marked.get(taken - 1).right) {
                double right = points.size() + 1;
                points.add(new RecallPoint(marked.get(taken - 1).box.evidence(), right / objects, right / taken));
            }
        }
        return points;
    }

    /** Of the centre and the width, as shares of the true height and width. */
    private static double squaredError(Box found, Region truth) {
        Region box = found.region();
        double across = (box.x() - truth.x() + (box.width() - truth.width()) / 2.0) / truth.width();
        double down = (box.y() - truth.y() + (box.height() - truth.height()) / 2.0) / truth.height();
        double wider = (double) (box.width() - truth.width()) / truth.width();
        return across * across + down * down + wider * wider;
    }
}
