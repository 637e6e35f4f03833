package org.tessera.spiking;

/** The weights from one cell to every cell of a population, laid out like the slots of {@link Membranes}. */
final class WeightRow {
    /** Cell k's weight is at k + 1, after a 0 for the sleepers' slot. */
    final float[] bySlot;

    final float lowest;
    final float highest;

    WeightRow(float[] byCell) {
        bySlot = new float[byCell.length + 1];
        System.arraycopy(byCell, 0, bySlot, 1, byCell.length);
        float low = byCell[0];
        float high = low;
        for (float weight : byCell) {
            // Math.min and Math.max are several times slower. A NaN is kept, so that it will be refused.
            if (weight > high) {
                high = weight;
            } else if (weight < low || Float.isNaN(weight)) {
                low = weight;
            }
        }
        lowest = low;
        highest = high;
    }
}
