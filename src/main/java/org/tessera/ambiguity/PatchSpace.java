package org.tessera.ambiguity;

import java.util.List;
import org.tessera.core.Region;

/** Every binary patch of one size, numbered as by {@code Patch.of}. */
final class PatchSpace implements Space {
    private final PatchParts parts;
    private final int[] shifts;
    private final long[] masks;

    PatchSpace(PatchParts parts) {
        this.parts = parts;
        int width = parts.patch().width();
        List<Region> windows = parts.windows();
        shifts = new int[windows.size()];
        masks = new long[windows.size()];
        for (int k = 0; k < shifts.length; k++) {
            Region window = windows.get(k);
            shifts[k] = window.y() * width + window.x();
            for (int y = 0; y < window.height(); y++) {
                masks[k] |= ((1L << window.width()) - 1) << (y * width);
            }
        }
    }

    @Override
    public int bits() {
        return parts.patch().area();
    }

    @Override
    public int mostFragments() {
        return shifts.length;
    }

    @Override
    public Cutter cutter() {
        return (patch, fragments) -> {
            for (int k = 0; k < shifts.length; k++) {
                // The mask goes with the pixels, so that parts of different sizes are never equal.
                fragments[k] = masks[k] << Integer.SIZE | (patch >>> shifts[k] & masks[k]);
            }
            return shifts.length;
        };
    }

    @Override
    public long fragmentTypes() {
        return parts.sizes().stream().mapToLong(size -> 1L << size.area()).sum();
    }
}
