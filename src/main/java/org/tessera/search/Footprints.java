package org.tessera.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.conjunction.Conjunctions;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.Tensors;

/**
 * The size of the F1 activity that each label caused when it was taught, and the offset of its centre from the
 * stimulus's corner. Attention uses these to size its window and to report places. Recognition never reads them.
 */
public final class Footprints {
    /** A row for each conjunction unit: four sums over its examples, then the most columns and rows of any. */
    private static final String TENSOR = Conjunctions.TENSORS + "footprints";

    private static final int EXAMPLES = 0;
    private static final int UNITS = 1;
    private static final int CENTRE_X = 2;
    private static final int CENTRE_Y = 3;
    private static final int WIDTH = 4;
    private static final int HEIGHT = 5;
    private static final int COLUMNS = 6;

    private final float[] rows;

    /** Reads the footprints from a network's tensors. A saved network may have none. */
    public Footprints(Tensors tensors) {
        rows = tensors.has(TENSOR) ? tensors.floatRows(TENSOR, COLUMNS).toArray() : new float[0];
    }

    /** Adds the examples of a lesson, each with its label, where it was shown and the activity that it caused. */
    public static void record(
            Tensors tensors, Conjunctions taught, List<String> labels, List<Position> places, List<Spread> seen) {
        FloatTensor kept = tensors.floats(TENSOR, taught.labels().size(), COLUMNS, zeros -> {});
        for (int k = 0; k < labels.size(); k++) {
            Spread spread = seen.get(k);
            Position at = places.get(k);
            if (spread.units() > 0 && taught.knows(labels.get(k))) {
                int row = taught.unit(labels.get(k)) * COLUMNS;
                double[] terms = {1, spread.units(), spread.centreX() - at.x(), spread.centreY() - at.y()};
                for (int column = 0; column < terms.length; column++) {
                    kept.set(row + column, kept.get(row + column) + (float) terms[column]);
                }
                Region bounds = spread.bounds();
                kept.set(row + WIDTH, Math.max(kept.get(row + WIDTH), bounds.width()));
                kept.set(row + HEIGHT, Math.max(kept.get(row + HEIGHT), bounds.height()));
            }
        }
    }

    boolean isKept() {
        return rows.length > 0;
    }

    /** A window that holds any label, then one that holds those of at most half its size, and so on. */
    List<Size> windows() {
        List<Size> sizes = IntStream.range(0, rows.length / COLUMNS)
                .filter(this::knows)
                .mapToObj(unit -> new Size((int) rows[unit * COLUMNS + WIDTH], (int) rows[unit * COLUMNS + HEIGHT]))
                .sorted(Comparator.comparingInt(Size::longerSide).reversed())
                .toList();
        List<Size> windows = new ArrayList<>();
        for (Size size : sizes) {
            if (windows.isEmpty()
                    || 2 * size.longerSide() <= windows.get(windows.size() - 1).longerSide()) {
                windows.add(size);
            }
            windows.replaceAll(window -> window.union(size));
        }
        return windows;
    }

    /** How many F1 units an example of a conjunction unit excites, on average; 0 if that was not recorded. */
    double units(int unit) {
        return knows(unit) ? mean(unit, UNITS) : 0;
    }

    /** Where the corner of a unit's stimulus must be to cause this activity; with no footprint, the activity's own. */
    Position corner(int unit, Spread seen) {
        if (!knows(unit)) {
            return seen.bounds().corner();
        }
        long x = Math.round(seen.centreX() - mean(unit, CENTRE_X));
        long y = Math.round(seen.centreY() - mean(unit, CENTRE_Y));
        return new Position((int) x, (int) y);
    }

    private boolean knows(int unit) {
        return unit * COLUMNS < rows.length && rows[unit * COLUMNS + EXAMPLES] > 0;
    }

    private double mean(int unit, int column) {
        return rows[unit * COLUMNS + column] / rows[unit * COLUMNS + EXAMPLES];
    }
}
