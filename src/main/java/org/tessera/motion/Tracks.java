package org.tessera.motion;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Warp;

/**
 * Where the things in a film move. Noise alone makes small steps that add up by chance, so a track counts only
 * if what it began on is found where it leads, and much less well where it was.
 */
final class Tracks {
    // Of so many random points, at least so many must be followed to another position.
    private static final int TRIED = 20_000;
    private static final int FEWEST = 40;

    /** Of the squares that are compared. */
    private static final int RADIUS = 5;

    private static final double MUCH_LESS = 3;

    private final List<Pattern> frames;
    private final Flow[] flows;
    private final SplittableRandom random = new SplittableRandom(0);

    private Tracks(List<Pattern> frames, Flow[] flows) {
        this.frames = frames;
        this.flows = flows;
    }

    /** Where and when something sets off. */
    record Start(int frame, Position at) {}

    /** A random sample, given the flow from each frame to the next. It is empty if chance could account for it. */
    static List<Start> find(List<Pattern> frames, Flow[] flows) {
        Tracks tracks = new Tracks(frames, flows);
        List<Start> found = Stream.generate(tracks::anywhere)
                .limit(TRIED)
                .filter(tracks::goesSomewhere)
                .toList();
        return found.size() < FEWEST ? List.of() : found;
    }

    private Start anywhere() {
        int frame = random.nextInt(flows.length);
        Size size = frames.get(frame).size();
        return new Start(frame, new Position(random.nextInt(size.width()), random.nextInt(size.height())));
    }

    private boolean goesSomewhere(Start point) {
        int first = point.frame();
        Picture start = Picture.of(frames.get(first));
        int x = point.at().x();
        int y = point.at().y();
        float across = 0;
        float down = 0;
        for (int time = first; time < first + DriftPath.GLANCE && !Float.isNaN(flows[time].dx(x, y)); time++) {
            across += flows[time].dx(x, y);
            down += flows[time].dy(x, y);
            if (Math.max(Math.abs(across), Math.abs(down)) >= 1) {
                Picture end = Picture.of(frames.get(time + 1));
                double[] began = square(start, x, y);
                return MUCH_LESS * unlikeness(began, square(end, x + Math.round(across), y + Math.round(down)))
                        < unlikeness(began, square(end, x, y));
            }
        }
        return false;
    }

    private static double unlikeness(double[] one, double[] other) {
        return 1 - new PearsonsCorrelation().correlation(one, other);
    }

    private static double[] square(Picture picture, int x, int y) {
        int side = 2 * RADIUS + 1;
        float[] greys = Warp.cut(picture, new Region(x - RADIUS, y - RADIUS, side, side))
                .greys();
        return IntStream.range(0, greys.length).mapToDouble(k -> greys[k]).toArray();
    }
}
