package org.tessera.fragment;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.Pass;
import org.tessera.stimulus.Pyramid;
import org.tessera.tensor.IntTensor;
import org.tessera.tensor.Tensors;

/**
 * A detector for each fragment type at each position of the retina (Figure 1). Positions are numbered row by row, as
 * places, and a unit's number divided by the number of places leaves its place as the remainder.
 */
public final class F1 {
    private static final int MAX_TYPES = 65_535;

    /** The most detectors in one stage. */
    public static final int MAX_UNITS = 64_000_000;

    private static final String NUMBERING = "f1/numbering";

    private final Pyramid pyramid;
    private final Size retina;
    private final Library library;
    private final Tensors tensors;
    private final boolean scrambled;
    private final AbsentUnits absent;
    private IntTensor numbering;

    /** The F1 that is kept in these tensors. If scrambled, each place numbers its units in an order of its own. */
    public F1(Pyramid pyramid, Library library, boolean scrambled, Tensors tensors) {
        this.pyramid = pyramid;
        retina = pyramid.sheet();
        this.tensors = tensors;
        this.scrambled = scrambled;
        this.library = library;
        numbering = tensors.intRows(NUMBERING, retina.area());
        absent = new AbsentUnits(tensors);
    }

    /** Refuses more fragment types, or pools, than an F1 on this retina can hold. */
    public static void requireWithinLimit(Size retina, int types) {
        require(types <= MAX_TYPES, "there may be at most %,d fragment types or pools", MAX_TYPES);
        require(
                (long) retina.area() * types <= MAX_UNITS,
                "%,d fragment types on a %s retina would be more than the limit of %,d F1 units",
                types,
                retina,
                MAX_UNITS);
    }

    /** Its levels of size. */
    public Pyramid pyramid() {
        return pyramid;
    }

    /** The positions that it has detectors at: the retina, or if it has several levels, their sheet. */
    public Size retina() {
        return retina;
    }

    public Library library() {
        return library;
    }

    /** Its library, if it is stacked on another stage. */
    public StackedLibrary stacked() {
        return (StackedLibrary) library;
    }

    /** The part of the retina in which a type has detectors. */
    public Region field(int type) {
        return library.field(type).orElseGet(() -> Region.of(retina));
    }

    /** How many detectors there are: one for each fragment type at each place. */
    public int units() {
        return library.size() * retina.area();
    }

    /** The number of the unit that detects a fragment type at a place. */
    public int unit(int type, int place) {
        int unit = type * retina.area() + place;
        return scrambled ? numbering.get(unit) : unit;
    }

    /** The number of the unit that detects a fragment type at a position. */
    public int unit(int type, Position at) {
        return unit(type, at.y() * retina.width() + at.x());
    }

    /** The fragment type that a unit detects. No rule is told it. */
    public int typeOf(int unit) {
        int place = unit % retina.area();
        return scrambled
                ? IntStream.range(0, library.size())
                        .filter(type -> unit(type, place) == unit)
                        .findFirst()
                        .orElseThrow()
                : unit / retina.area();
    }

    /** Numbers the units of any types that the library has gained. */
    public void number(Seed seed) {
        if (scrambled) {
            int numbered = numbering.size(0);
            numbering =
                    tensors.ints(NUMBERING, library.size(), retina.area(), fresh -> scramble(fresh, numbered, seed));
        }
    }

    /** Takes away the units from this number on. Each comes to be when its fragment is {@linkplain #recruit seen}. */
    public void awaitFrom(int firstUnit) {
        absent.add(firstUnit, units());
    }

    /** Whether practice has left some fragments with detectors only where they were seen. */
    public boolean isPatchy() {
        return absent.any();
    }

    /** Gains the detectors for whatever is in a frame of drift. */
    public void recruit(Frame frame) {
        absent.remove(frame);
    }

    /** Takes out of a frame the units that it has not gained. */
    public void dropAbsent(Frame frame) {
        if (isPatchy()) {
            frame.drop(absent::contains);
        }
    }

    /** Fills a frame with the units, inside a window, that a pattern's view at each level excites from x, y. */
    public void respond(List<Detections> views, int x, int y, Region window, Frame frame) {
        frame.clear();
        if (views.size() == 1) {
            add(views.get(0), x, y, window, frame);
        }
        for (int level = 0; views.size() > 1 && level < views.size(); level++) {
            Position corner = pyramid.corner(x, y, level);
            add(views.get(level), corner.x(), corner.y(), pyramid.part(window, level), frame);
        }
        if (isConfined()) {
            int places = retina.area();
            int width = retina.width();
            frame.drop(unit -> !field(unit / places).contains(unit % places % width, unit % places / width));
        }
        if (scrambled) {
            frame.renumber(numbering::get);
        }
    }

    private void add(Detections pattern, int x, int y, Region window, Frame frame) {
        if (pattern.width * pattern.height <= 2 * window.width() * window.height()) {
            frame.add(pattern, 0, pattern.count(), x, y, window, retina);
        } else {
            // Of a photograph, only the parts of rows that are in view are looked at.
            int perRow = pattern.count() / pattern.height + 1;
            int from = (window.y() - y - 1) * perRow + window.x() - x;
            for (int row = window.y() - y; row < window.y() + window.height() - y; row++) {
                from = pattern.firstFrom(window.x() - x, row, from + perRow);
                int to = pattern.firstFrom(window.x() + window.width() - x, row, from + window.width());
                frame.add(pattern, from, to, x, y, window, retina);
            }
        }
    }

    /** Fills frames with the steps of a pattern's sweep. While the same part of it is in view, they share one list. */
    public void respond(Detections pattern, Pass sweep, Region window, List<Frame> frames) {
        int filled = 0;
        long hidden = -1;
        boolean alike = !scrambled && !isConfined();
        for (int t = 0; t < frames.size(); t++) {
            int x = sweep.xAt(t);
            int y = sweep.yAt(t);
            long across = overhang(x - window.x(), pattern.width, window.width());
            long outside = across << 32 | overhang(y - window.y(), pattern.height, window.height());
            if (outside == hidden && alike) {
                frames.get(t).follow(frames.get(filled), x - sweep.xAt(filled), y - sweep.yAt(filled), retina.width());
            } else {
                respond(List.of(pattern), x, y, window, frames.get(t));
                filled = t;
                hidden = outside;
            }
        }
    }

    private boolean isConfined() {
        return library.size() > 0 && library.field(0).isPresent();
    }

    /** How far a pattern hangs over each end of a window, along one axis, as 16 bits for each. */
    private static int overhang(int start, int length, int room) {
        return Math.max(0, -start) << 16 | Math.max(0, start + length - room);
    }

    private void scramble(IntTensor numbers, int firstType, Seed seed) {
        int places = retina.area();
        for (int place = 0; place < places; place++) {
            int[] order = seed.derive(firstType).derive(place).permutation(library.size() - firstType);
            for (int k = 0; k < order.length; k++) {
                numbers.set((firstType + k) * places + place, (firstType + order[k]) * places + place);
            }
        }
    }
}
