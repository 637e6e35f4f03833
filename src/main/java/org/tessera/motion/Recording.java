package org.tessera.motion;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.Pass;
import org.tessera.stimulus.Picture;

/**
 * Frames that hold their own motion, as one film. The retina glances at a part of it for a short while, and then at
 * another. It is not told where one clip ends and the next begins: nothing can be followed across a cut.
 */
final class Recording extends Footage {
    /** For each frame, the motion from it to the next. */
    private final Flow[] flows;

    private final List<Tracks.Start> moving;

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
        moving = Tracks.find(patterns, flows);
    }

    @Override
    public void requireMotion() {
        require(flows.length > 1, "a single frame has no motion to learn from");
        long followed = Arrays.stream(flows).filter(flow -> flow != Flow.LOST).count();
        require(
                2 * followed >= flows.length || (!moving.isEmpty() && 10 * followed >= flows.length),
                "hardly anything can be followed from one frame to the next, so this film can teach nothing. Its frames"
                        + " are blank, all noise, out of order or separate pictures. Pictures drift with a config"
                        + " such as pictures.yaml");
        require(
                !moving.isEmpty() || path == DriftPath.SCANNED,
                "nothing moves in this film, so it can teach nothing. Give one in which the camera or the things"
                        + " move, or let the eye wander over it with --set training.path=scanned");
    }

    /** Things that move draw the eye, so a still background takes up little of the drift. */
    @Override
    Shot draw(Region swept, Set<Disruption> disruptions, SplittableRandom random) {
        if (path == DriftPath.SCANNED || moving.isEmpty()) {
            int first = random.nextInt(flows.length);
            return glance(first, path.draw(size(first), swept, random));
        }
        Tracks.Start start = moving.get(random.nextInt(moving.size()));
        return glance(start.frame(), DriftPath.glanceAt(start.at(), size(start.frame()), swept, random));
    }

    /** The place is drawn afresh too, as the frames of one scene are much alike. The motion is the true glance's. */
    @Override
    Shot shuffled(Shot shot, Region swept, SplittableRandom random) {
        int[] shown = random.ints(shot.frames(), 0, flows.length).toArray();
        return shot.showing(
                Pass.of(
                        shown.length,
                        time -> path.draw(size(shown[time]), swept, random).at(0)),
                shown);
    }

    private Shot glance(int first, Pass sweep) {
        int end = first + 1;
        while (end < Math.min(flows.length, first + sweep.frames()) && size(end).equals(size(first))) {
            end++;
        }
        Flow[] seen = new Flow[end - first];
        seen[0] = Flow.LOST;
        for (int time = 1; time < seen.length; time++) {
            seen[time] = flows[first + time - 1].placed(sweep.at(time - 1), sweep.at(time));
        }
        return new Shot(
                Pass.of(seen.length, sweep::at), IntStream.range(first, end).toArray(), seen);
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
