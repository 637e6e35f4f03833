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
 * Finds the points of a film at which something moves. Noise also makes small steps that add up by chance, so a point
 * counts only if its surroundings match much better where the flow leads than where they started.
 */
final class Tracks {
    // How many random points are tried, and how many of them must move for the film to count as moving.
    private static final int TRIED = 20_000;
    private static final int FEWEST = 40;

    /** The radius, in pixels, of the squares that are compared. */
    private static final int RADIUS = 5;

    private static final double MUCH_LESS = 3;

    private final List<Pattern> frames;
    private final Flow[] flows;
    private final SplittableRandom random = new SplittableRandom(0);

    private Tracks(List<Pattern> frames, Flow[] flows) {
        this.frames = frames;
        this.flows = flows;
    }

    /** The frame and position at which something starts to move. */
    record Start(int frame, Position at) {}

    /** A random sample of the moving points, given each frame's flow. It is empty if chance could explain so few. */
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
