package org.tessera.motion;

import org.jspecify.annotations.Nullable;
import org.tessera.core.Region;
import org.tessera.stimulus.Pyramid;

/** Flow on the sheet of a {@link Pyramid}. Each level's image moves as a whole, within that level or into another. */
final class LevelFlow extends Flow {
    /** A step on the sheet, and the level that it leads into. */
    record Move(int across, int down, Region into) {}

    private final Pyramid pyramid;

    /** The move of each level, or null if its image cannot be followed. */
    private final @Nullable Move[] moves;

    LevelFlow(Pyramid pyramid, @Nullable Move[] moves, boolean exact) {
        super(exact);
        this.pyramid = pyramid;
        this.moves = moves;
    }

    @Override
    public Flow noisy() {
        return new LevelFlow(pyramid, moves, false);
    }

    @Override
    public float dx(int x, int y) {
        Move move = moves[pyramid.levelAt(y)];
        return move != null && move.into.contains(x + move.across, y + move.down) ? move.across : Float.NaN;
    }

    @Override
    public float dy(int x, int y) {
        Move move = moves[pyramid.levelAt(y)];
        return move != null ? move.down : Float.NaN;
    }
}
