package org.tessera.stimulus;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.stream.IntStream;

/**
 * How an object is seen.
 *
 * @param zoom its size, as a multiple of the usual
 * @param turn degrees clockwise in the plane of the picture
 * @param depth degrees about its vertical axis
 */
public record Viewpoint(double zoom, double turn, double depth) {
    /** One way in which a viewpoint changes. */
    public enum Change {
        ZOOM,
        TURN,
        DEPTH;

        /** The viewpoint that differs from the usual one only by this amount of this change. */
        public Viewpoint of(double amount) {
            return new Viewpoint(this == ZOOM ? amount : 1, this == TURN ? amount : 0, this == DEPTH ? amount : 0);
        }

        /** The frames of a smooth change from one amount to another. A zoom goes in equal ratios. */
        public List<Viewpoint> sequence(double from, double to, int frames) {
            return IntStream.range(0, frames)
                    .mapToDouble(frame -> frame / Math.max(1.0, frames - 1.0))
                    .mapToObj(share ->
                            of(this == ZOOM ? from * StrictMath.pow(to / from, share) : from + (to - from) * share))
                    .toList();
        }
    }

    public Viewpoint {
        require(zoom >= 0.1 && zoom <= 10, "a zoom must be from 0.1 to 10, not %s", zoom);
    }

    /** A flat picture as seen from this viewpoint, in a frame of the same size. A turn in depth only narrows it. */
    public Picture of(Picture flat) {
        double narrowing = Math.max(0.1, Math.abs(StrictMath.cos(Math.toRadians(depth))));
        return Warp.rotated(Warp.zoomed(flat, zoom * narrowing, zoom), -turn);
    }
}
