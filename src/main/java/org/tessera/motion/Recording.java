package org.tessera.motion;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Sweep;

/**
 * Frames that hold their own motion, as one film. The retina glances at a part of it for a short while, and then at
 * another. It is not told where one clip ends and the next begins: nothing can be followed across a cut.
 */
final class Recording extends Footage {
    /** How many glances are tried in search of something that moves. */
    private static final int MOST_GLANCES = 64;

    /** A step below this, in positions, is taken for noise. */
    private static final float SLOWEST = 0.05f;

    // Of so many random points, at least so many must be followed to another position.
    private static final int TRACKS = 20_000;
    private static final int FEWEST_MOVING = 20;

    /** For each frame, the motion from it to the next. */
    private final Flow[] flows;

    private final boolean moves;

    Recording(Drift drift, Progress progress) {
        super(drift);
        flows = new Flow[patterns.size()];
        flows[flows.length - 1] = Flow.LOST;
        AtomicInteger done = new AtomicInteger();
        int parts = (flows.length - 1) / DriftPath.GLANCE + 1;
        IntStream.range(0, parts).parallel().forEach(part -> {
            read(part * DriftPath.GLANCE, Math.min(flows.length - 1, (part + 1) * DriftPath.GLANCE));
            progress.report("Reading motion", done.incrementAndGet(), parts);
        });
        SplittableRandom random = new SplittableRandom(0);
        moves = IntStream.range(0, TRACKS)
                        .filter(track -> goesSomewhere(random))
                        .count()
                >= FEWEST_MOVING;
    }

    @Override
    public void requireMotion() {
        require(flows.length > 1, "a single frame has no motion to learn from");
        long followed = Arrays.stream(flows).filter(flow -> flow != Flow.LOST).count();
        require(
                2 * followed >= flows.length || (moves && 10 * followed >= flows.length),
                "hardly anything can be followed from one frame to the next, so this film can teach nothing. Its frames"
                        + " are blank, all noise, out of order or separate pictures. Pictures drift with a config"
                        + " such as pictures.yaml");
        require(
                moves || path == DriftPath.SCANNED,
                "nothing moves in this film, so it can teach nothing. Give one in which the camera or the things"
                        + " move, or let the eye wander over it with --set training.path=scanned");
    }

    /** Things that move draw the eye, so a still background takes up little of the drift. */
    @Override
    Shot draw(Region swept, SplittableRandom random) {
        Shot shot = glance(swept, random);
        for (int glances = 1; glances < MOST_GLANCES && !movesSomewhere(shot, swept, random); glances++) {
            shot = glance(swept, random);
        }
        return shot;
    }

    /** The place is drawn afresh too, as the frames of one scene are much alike. The motion is the true glance's. */
    @Override
    Shot shuffled(Shot shot, Region swept, SplittableRandom random) {
        int[] shown = random.ints(shot.frames(), 0, flows.length).toArray();
        return shot.showing(
                Sweep.of(
                        shown.length,
                        time -> path.draw(size(shown[time]), swept, random).at(0)),
                shown);
    }

    private Shot glance(Region swept, SplittableRandom random) {
        // A glance may begin before the film, so that the first frames are seen as often as any.
        int start = random.nextInt(1 - DriftPath.GLANCE, flows.length);
        int first = Math.max(0, start);
        Sweep sweep = path.draw(size(first), swept, random);
        int end = first + 1;
        while (end < Math.min(flows.length, start + sweep.frames()) && size(end).equals(size(first))) {
            end++;
        }
        Flow[] seen = new Flow[end - first];
        seen[0] = Flow.LOST;
        for (int time = 1; time < seen.length; time++) {
            seen[time] = flows[first + time - 1].placed(sweep.at(time - 1), sweep.at(time));
        }
        return new Shot(
                Sweep.of(seen.length, sweep::at), IntStream.range(first, end).toArray(), seen);
    }

    private static boolean movesSomewhere(Shot shot, Region swept, SplittableRandom random) {
        Flow flow = shot.flow(random.nextInt(shot.frames()));
        int x = swept.x() + random.nextInt(swept.width());
        int y = swept.y() + random.nextInt(swept.height());
        return Math.abs(flow.dx(x, y)) + Math.abs(flow.dy(x, y)) > SLOWEST;
    }

    /** Whether the steps at a random point add up, within a glance, to about a whole position. */
    private boolean goesSomewhere(SplittableRandom random) {
        int first = random.nextInt(flows.length);
        int x = random.nextInt(size(first).width());
        int y = random.nextInt(size(first).height());
        float across = 0;
        float down = 0;
        for (int time = first; time < Math.min(flows.length, first + DriftPath.GLANCE); time++) {
            across += flows[time].dx(x, y);
            down += flows[time].dy(x, y);
            if (Math.max(Math.abs(across), Math.abs(down)) >= 0.9) {
                return true;
            }
        }
        return false;
    }

    private void read(int from, int to) {
        OpticFlow before = new OpticFlow(Picture.of(patterns.get(from)));
        for (int time = from; time < to; time++) {
            OpticFlow after = new OpticFlow(Picture.of(patterns.get(time + 1)));
            flows[time] = before.to(after);
            before = after;
        }
    }

    private Size size(int frame) {
        return patterns.get(frame).size();
    }
}
