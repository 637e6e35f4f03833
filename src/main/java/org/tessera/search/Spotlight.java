package org.tessera.search;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tessera.conjunction.Conjunctions;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.core.Winner;
import org.tessera.pooling.Code;

/**
 * The search of a scene. A window passes over F1's activity, and the pools gather only from inside it. The window in
 * which a conjunction unit responds most wins, the F1 units that drove that unit fall silent, and the search goes on
 * until no window reaches the criterion.
 */
public final class Spotlight {
    /** Makes what is reported of a shape: its label and score, where its corner lies, and the window that held it. */
    @FunctionalInterface
    public interface Reporter<T> {
        T of(String label, double score, Position at, Region window);
    }

    /** A large window first moves by this fraction of its side, and then position by position where that pays. */
    private static final int STEPS_TO_A_SIDE = 3;

    /** A coarse look (a glance) that reaches this share of the criterion is searched position by position. */
    private static final double PROMISING = 0.5;

    /** A class's score is scaled down in a window with less than this share of its examples' usual activity. */
    private static final double ENOUGH_ACTIVITY = 0.6;

    /** The penalty on a class for each active unit just outside the window, which suggests that a stroke was cut. */
    private static final int COST_OF_A_CUT = 8;

    /** Ties go to the window with more active units, as a part of one shape may be the whole of another. */
    private static final Comparator<Fixation> BEST_FIRST = Comparator.comparingDouble(Fixation::salience)
            .thenComparingInt(look -> look.content.units)
            .reversed();

    private final Size retina;
    private final Conjunctions conjunctions;
    private final Footprints footprints;
    private final List<Size> sizes;

    /** A fitted window may hang over the retina's edge, to isolate a small shape there. A given size is kept whole. */
    private final boolean overhangs;

    /** Identifies what an aperture holds. Units only ever fall silent, so their bounds and number are enough. */
    private record Gathered(Region bounds, int units, Size window) {
        /** Whether it holds more than a window could, and so can only say where to look more closely. */
        boolean isGlance() {
            return bounds.width() > window.width() || bounds.height() > window.height();
        }
    }

    /** The conjunction unit that won in a window. */
    private record Fixation(Gathered content, int unit, double score, double salience) {}

    /** With a window of a given size, or else one that is fitted to the footprints of the taught shapes. */
    public Spotlight(Optional<Size> window, Size retina, Conjunctions conjunctions, Footprints footprints) {
        this.retina = retina;
        this.conjunctions = conjunctions;
        this.footprints = footprints;
        overhangs = window.isEmpty();
        sizes = window.map(List::of).orElseGet(footprints::windows);
        require(!conjunctions.labels().isEmpty(), "the network has been taught nothing, so there is nothing to find");
        require(
                !sizes.isEmpty() || footprints.isKept(),
                "the network has no record of its shapes' sizes; give a window");
    }

    /** The shapes whose scores reach a criterion, in the order that they are found. This silences the field's units. */
    public <T> List<T> search(Field field, double criterion, Reporter<T> reporter) {
        Visit<T> visit = new Visit<>(field, (float) criterion, reporter);
        new WindowSearch<>(visit::glance, BEST_FIRST, visit).among(over(Region.of(retina)));
        return visit.found;
    }

    /** For each size, the windows that touch a region, a stride apart. */
    private Stream<Windows> over(Region region) {
        return sizes.stream()
                .map(size -> Windows.within(
                        region.widened(size.width() - 1, size.height() - 1),
                        size,
                        new Size(stride(size.width()), stride(size.height()))));
    }

    private static int stride(int side) {
        return Math.max(1, side / STEPS_TO_A_SIDE);
    }

    /** The region on the retina, as near to a size as fits, whose corner is nearest to a position. */
    private Region onRetina(Position at, Size size) {
        int left = Math.max(0, Math.min(at.x(), retina.width() - size.width()));
        int top = Math.max(0, Math.min(at.y(), retina.height() - size.height()));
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
    private final class Visit<T> implements WindowSearch.Suppression<Windows, Fixation> {
        private final Field field;
        private final float criterion;
        private final Reporter<T> reporter;
        private final Set<Gathered> seen = new HashSet<>();
        private final List<T> found = new ArrayList<>();

        Visit(Field field, float criterion, Reporter<T> reporter) {
            this.field = field;
            this.criterion = criterion;
            this.reporter = reporter;
        }

        /** Takes a coarse look at each window, through an aperture that is widened to cover the stride to the next. */
        void glance(Windows windows, Consumer<Fixation> looks) {
            Size size = windows.first().size();
            Size stride = windows.stride();
            Size aperture = new Size(size.width() + stride.width() - 1, size.height() + stride.height() - 1);
            for (int k = 0; k < windows.count(); k++) {
                Position at = windows.get(k).corner();
                look(overhangs ? Region.of(at, aperture) : onRetina(at, aperture), size, looks);
            }
        }

        /**
         * Scores what an aperture holds, unless it has been seen already. A promising glance is searched more closely.
         */
        private void look(Region aperture, Size size, Consumer<Fixation> looks) {
            Spread spread = field.spread(aperture);
            if (spread.units() == 0) {
                return;
            }
            Gathered content = new Gathered(spread.bounds(), spread.units(), size);
            if (!seen.add(content)) {
                return;
            }
            Code code = field.code(aperture);
            // A glance takes in parts of the neighbours, so it is not judged by its fit.
            float[] responses = content.isGlance()
                    ? conjunctions.compete(code)
                    : conjunctions.respond(code.seeing(field.shareOfFigure(aperture)));
            int unit = Winner.of(responses);
            double score = responses[unit];
            double closure = 1;
            if (isClass(unit)) {
                score *= Math.min(1, content.units / (ENOUGH_ACTIVITY * footprints.units(unit)));
                int cut = field.spread(content.bounds.widened(1, 1)).units() - content.units;
                closure = (double) content.units / (content.units + COST_OF_A_CUT * cut);
            }
            if (content.isGlance() && score >= PROMISING * criterion) {
                aperture.placesFor(size).forEach(at -> look(Region.of(at, size), size, looks));
            } else if (score >= criterion) {
                looks.accept(new Fixation(content, unit, score, score * closure));
            }
        }

        @Override
        public boolean hides(Fixation look, List<Fixation> taken) {
            return field.spread(look.content.bounds).units() < look.content.units;
        }

        @Override
        public Stream<Windows> take(Fixation look) {
            Region window = look.content.bounds;
            Spread own = field.silence(window, pool -> isClass(look.unit) || excites(pool, look.unit));
            // A unit may have been driven through stacked stages alone.
            Spread claimed = own.units() > 0 ? own : field.silence(window, pool -> true);
            found.add(reporter.of(
                    conjunctions.labels().get(look.unit), look.score, footprints.corner(look.unit, claimed), window));
            return over(window);
        }
    }
}
