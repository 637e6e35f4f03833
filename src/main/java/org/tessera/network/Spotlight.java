package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.tessera.conjunction.Conjunctions;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.core.Winner;
import org.tessera.pooling.Code;
import org.tessera.stimulus.Contrast;
import org.tessera.stimulus.Picture;

/**
 * The search of a scene. A window passes over F1's activity, and the pools gather only from inside it. The window in
 * which a conjunction unit responds most wins, the F1 units that drove that unit fall silent, and the search goes on
 * until no window reaches the criterion.
 */
final class Spotlight {
    /** A large window first moves by this fraction of its side, and then position by position where that pays. */
    private static final int STEPS_TO_A_SIDE = 3;

    /** The share of the criterion that earns a glance a closer look. */
    private static final double PROMISING = 0.5;

    /** A class counts in full in a window with this share of the activity that its examples caused. */
    private static final double ENOUGH_ACTIVITY = 0.6;

    /** What an active unit just outside a window counts against a class, as a sign of a stroke that was cut. */
    private static final int COST_OF_A_CUT = 8;

    /** Of equals the fuller comes first, as a part of one shape may be the whole of another. */
    private static final Comparator<Look> BEST_FIRST = Comparator.comparingDouble(Look::salience)
            .thenComparingInt(look -> look.view.units)
            .reversed();

    private final Attention attention;
    private final Size retina;
    private final Conjunctions conjunctions;
    private final Footprints footprints;
    private final List<Size> sizes;

    /** A fitted window may hang over the retina's edge, to isolate a small shape there. A given size is kept whole. */
    private final boolean overhangs;

    /** What is in an aperture. Units only fall silent, so their bounds and number tell one content from another. */
    private record View(Region bounds, int units, Size window) {
        /** Whether it holds more than a window could, and so can only say where to look more closely. */
        boolean isGlance() {
            return bounds.width() > window.width() || bounds.height() > window.height();
        }
    }

    /** The conjunction unit that won in a window. */
    private record Look(View view, int unit, double score, double salience) {}

    Spotlight(Attention attention, Size retina, Conjunctions conjunctions, Footprints footprints) {
        this.retina = retina;
        this.conjunctions = conjunctions;
        this.footprints = footprints;
        this.attention = attention;
        overhangs = attention.window().isEmpty();
        sizes = attention.window().map(List::of).orElseGet(footprints::windows);
        require(!conjunctions.labels().isEmpty(), "the network has been taught nothing, so there is nothing to find");
        require(
                !sizes.isEmpty() || footprints.isKept(),
                "the network has no record of its shapes' sizes; give a window");
        for (Size size : sizes) {
            require(retina.union(size).equals(retina), "a %s window is larger than the %s retina", size, retina);
        }
    }

    /** What is in each scene. A faint figure is searched at the contrast of the boldest. */
    List<List<Sighting>> search(List<Trial> scenes, Hierarchy hierarchy, Progress progress) {
        scenes.forEach(scene -> scene.requireWhollyOn(retina));
        Iterator<Trial> shown = scenes.iterator();
        return hierarchy.show(
                scenes.stream().map(Spotlight::evened).toList(),
                frames -> {
                    Trial scene = shown.next();
                    Search search = new Search(
                            new Field(hierarchy, retina, scene, frames),
                            attention.criterionFor(scene.stimulus().pattern()));
                    search.scan(Region.of(retina));
                    return search.finish();
                },
                progress);
    }

    private static Trial evened(Trial scene) {
        return scene.stimulus().pattern() instanceof Picture picture
                ? new Trial(scene.stimulus().showing(Contrast.evened(picture)), scene.at(), scene.window())
                : scene;
    }

    private static int stride(int side) {
        return Math.max(1, side / STEPS_TO_A_SIDE);
    }

    private static Region widened(Region region) {
        return new Region(region.x() - 1, region.y() - 1, region.width() + 2, region.height() + 2);
    }

    /** The region on the retina, as near to a size as fits, whose corner is nearest to x, y. */
    private Region onRetina(int x, int y, Size size) {
        int left = Math.max(0, Math.min(x, retina.width() - size.width()));
        int top = Math.max(0, Math.min(y, retina.height() - size.height()));
        return new Region(left, top, Math.min(retina.width(), size.width()), Math.min(retina.height(), size.height()));
    }

    private boolean isClass(int unit) {
        return conjunctions.setSize(unit) == 0;
    }

    private boolean excites(int pool, int unit) {
        boolean[] found = {false};
        conjunctions.synapsesFrom(pool, (target, weight) -> found[0] |= target == unit);
        return found[0];
    }

    /** The state of one scene's search. */
    private final class Search {
        private final Field field;
        private final float criterion;
        private final Queue<Look> looks = new PriorityQueue<>(BEST_FIRST);
        private final Set<View> seen = new HashSet<>();

        Search(Field field, double criterion) {
            this.field = field;
            this.criterion = (float) criterion;
        }

        /** Glances over a region in strides, through apertures that are so wide that each window lies inside one. */
        void scan(Region region) {
            for (Size size : sizes) {
                int across = stride(size.width());
                int down = stride(size.height());
                Size aperture = new Size(size.width() + across - 1, size.height() + down - 1);
                for (int y = region.y() - size.height() + 1; y < region.y() + region.height(); y += down) {
                    for (int x = region.x() - size.width() + 1; x < region.x() + region.width(); x += across) {
                        look(overhangs ? Region.of(new Position(x, y), aperture) : onRetina(x, y, aperture), size);
                    }
                }
            }
        }

        List<Sighting> finish() {
            List<Sighting> found = new ArrayList<>();
            while (!looks.isEmpty()) {
                Look best = looks.remove();
                boolean intact = field.spread(best.view.bounds).units() == best.view.units;
                if (intact) {
                    found.add(report(best));
                    scan(best.view.bounds);
                }
            }
            found.sort(Comparator.comparingDouble(Sighting::score).reversed());
            return found;
        }

        /** Lets the pools gather from an aperture, in search of a window of some size, unless that has been tried. */
        private void look(Region aperture, Size size) {
            Spread spread = field.spread(aperture);
            if (spread.units() == 0) {
                return;
            }
            View view = new View(spread.bounds(), spread.units(), size);
            if (!seen.add(view)) {
                return;
            }
            Code code = field.code(aperture);
            // A glance takes in parts of the neighbours, so it is not judged by its fit.
            float[] responses = view.isGlance()
                    ? conjunctions.compete(code)
                    : conjunctions.respond(code.seeing(field.shareOfFigure(aperture)));
            int unit = Winner.of(responses);
            double score = responses[unit];
            double closure = 1;
            if (isClass(unit)) {
                score *= Math.min(1, view.units / (ENOUGH_ACTIVITY * footprints.units(unit)));
                int cut = field.spread(widened(view.bounds)).units() - view.units;
                closure = (double) view.units / (view.units + COST_OF_A_CUT * cut);
            }
            if (view.isGlance() && score >= PROMISING * criterion) {
                aperture.placesFor(size).forEach(at -> look(Region.of(at, size), size));
            } else if (score >= criterion) {
                looks.add(new Look(view, unit, score, score * closure));
            }
        }

        private Sighting report(Look look) {
            Region window = look.view.bounds;
            Spread own = field.silence(window, pool -> isClass(look.unit) || excites(pool, look.unit));
            // A unit may have been driven through stacked stages alone.
            Spread claimed = own.units() > 0 ? own : field.silence(window, pool -> true);
            return new Sighting(
                    conjunctions.labels().get(look.unit), look.score, footprints.corner(look.unit, claimed), window);
        }
    }
}
