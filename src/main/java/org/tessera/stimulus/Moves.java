package org.tessera.stimulus;

import java.util.ArrayList;
import java.util.List;

/** Which segments a family of line shapes may use. */
public enum Moves {
    /** Between horizontal and vertical neighbours. */
    ROOK,
    /** Between neighbours, diagonal ones too. */
    KING,
    /** Any segment that passes through no third point. */
    ALL;

    private boolean allows(Segment segment) {
        int across = Math.abs(segment.dx());
        return switch (this) {
            case ROOK -> across + segment.dy() == 1;
            case KING -> Math.max(across, segment.dy()) == 1;
            case ALL -> segment.split().size() == 1;
        };
    }

    /** Every allowed segment on a square grid with this many points to a side, in reading order. */
    public List<Segment> segmentsOn(int grid) {
        List<Segment> segments = new ArrayList<>();
        for (int from = 0; from < grid * grid; from++) {
            for (int to = from + 1; to < grid * grid; to++) {
                segments.add(new Segment(from % grid, from / grid, to % grid, to / grid));
            }
        }
        return segments.stream().filter(this::allows).toList();
    }
}
