package org.tessera.measure;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.tessera.core.Region;
import org.tessera.search.Box;

/** Scores detected boxes as Agarwal, Awan and Roth (2004) do. A second box on one object is a false alarm. */
public final class BoxScore {
    /** A box, the number of its scene, and whether it is right. */
    public record Marked(int scene, Box box, boolean right) {}

    /** What is found by taking every box that has at least some evidence. */
    public record RecallPoint(double evidence, double recall, double precision) {}

    /** How far a correct box's centre and width may be from the truth, as a share of the true size. */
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
        return Estimate.ofCount(
                marked.stream().limit(objects).filter(Marked::right).count(), objects);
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

    /** The squared error in a box's centre and width, relative to the true size. */
    private static double squaredError(Box found, Region truth) {
        Region box = found.region();
        double across = (box.x() - truth.x() + (box.width() - truth.width()) / 2.0) / truth.width();
        double down = (box.y() - truth.y() + (box.height() - truth.height()) / 2.0) / truth.height();
        double wider = (double) (box.width() - truth.width()) / truth.width();
        return across * across + down * down + wider * wider;
    }
}
