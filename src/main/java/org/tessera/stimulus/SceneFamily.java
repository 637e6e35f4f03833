package org.tessera.stimulus;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;

/**
 * Random scenes. The shapes' bounding boxes may abut, but do not overlap.
 *
 * @param shapes how many are in each scene
 * @param clutter scraps of other stimuli that lie anywhere outside the shapes' boxes
 * @param overlay scraps that lie anywhere at all, and so may cross a shape or join on to it
 * @param occlusion the share of each shape that is hidden
 */
public record SceneFamily(Size size, int shapes, int clutter, int overlay, double occlusion) {
    private static final int MOST_PIECES = 10_000;
    private static final int TRIES = 200;

    public SceneFamily {
        require(shapes >= 1 && shapes <= MOST_PIECES, "shapes must be from 1 to %,d, not %,d", MOST_PIECES, shapes);
        for (int scraps : List.of(clutter, overlay)) {
            require(scraps >= 0 && scraps <= MOST_PIECES, "scraps must number 0 to %,d, not %,d", MOST_PIECES, scraps);
        }
        Occlusion.requireShare(occlusion);
    }

    /** Scenes of whole shapes and nothing else. */
    public static SceneFamily of(Size size, int shapes) {
        return new SceneFamily(size, shapes, 0, 0, 0);
    }

    public SceneFamily clutter(int scraps) {
        return new SceneFamily(size, shapes, scraps, overlay, occlusion);
    }

    public SceneFamily overlay(int scraps) {
        return new SceneFamily(size, shapes, clutter, scraps, occlusion);
    }

    public SceneFamily occlusion(double share) {
        return new SceneFamily(size, shapes, clutter, overlay, share);
    }

    /** Draws a scene of distinct targets, with scraps of the others. A seed always gives the same layout. */
    public Scene draw(List<Stimulus> targets, List<Stimulus> others, Seed seed) {
        require(
                targets.size() >= shapes,
                "a scene of %,d shapes needs as many stimuli, not %,d",
                shapes,
                targets.size());
        require(clutter + overlay == 0 || !others.isEmpty(), "clutter needs stimuli to be cut from");
        SplittableRandom random = seed.derive("layout").random();
        List<Stimulus> chosen = random.ints(0, targets.size())
                .distinct()
                .limit(shapes)
                .mapToObj(targets::get)
                .toList();
        List<Region> boxes = layOut(chosen, random);
        List<Scene.Target> placed = new ArrayList<>();
        List<Piece> pieces = new ArrayList<>();
        for (int k = 0; k < shapes; k++) {
            Position at = boxes.get(k).corner();
            placed.add(new Scene.Target(chosen.get(k), at));
            pieces.add(Occlusion.of(
                            chosen.get(k).pattern(),
                            occlusion,
                            seed.derive("occlusion").derive(k))
                    .shifted(at));
        }
        for (int k = 0; k < clutter + overlay; k++) {
            Pattern source = others.get(random.nextInt(others.size())).pattern();
            Pattern scrap = Clutter.scrapOf(source, seed.derive("clutter").derive(k));
            Region box =
                    room(scrap.size(), k < clutter ? boxes : List.of(), random).orElseThrow(this::crowded);
            pieces.add(new Piece(scrap, box.corner()));
        }
        return new Scene(Piece.together(pieces, size), placed);
    }

    /** Starts again when the first shapes leave no room for the rest. */
    private List<Region> layOut(List<Stimulus> stimuli, SplittableRandom random) {
        List<Region> boxes = new ArrayList<>();
        for (int failures = 0; boxes.size() < stimuli.size(); ) {
            Optional<Region> box = room(stimuli.get(boxes.size()).pattern().size(), boxes, random);
            box.ifPresentOrElse(boxes::add, boxes::clear);
            if (box.isEmpty() && ++failures == TRIES) {
                throw crowded();
            }
        }
        return boxes;
    }

    private Optional<Region> room(Size wanted, List<Region> taken, SplittableRandom random) {
        require(size.union(wanted).equals(size), "a stimulus of %s does not fit in a %s scene", wanted, size);
        for (int tries = 0; tries < TRIES; tries++) {
            int x = random.nextInt(size.width() - wanted.width() + 1);
            int y = random.nextInt(size.height() - wanted.height() + 1);
            Region box = Region.of(new Position(x, y), wanted);
            if (taken.stream().noneMatch(box::overlaps)) {
                return Optional.of(box);
            }
        }
        return Optional.empty();
    }

    private InputException crowded() {
        return new InputException(
                shapes + " shapes leave no room in a " + size + " scene; use fewer, or a larger retina");
    }
}
