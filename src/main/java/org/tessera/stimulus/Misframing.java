package org.tessera.stimulus;

import java.util.SplittableRandom;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;

/** Counter-examples for a search of scenes: a crop that is well off its centre, or much too large or small. */
public final class Misframing {
    private Misframing() {}

    /** Shifts or zooms a crop so that it is badly framed, and lays it over another picture of the same size. */
    public static Picture of(Picture crop, Picture behind, Seed seed) {
        SplittableRandom random = seed.random();
        int way = random.nextInt(3);
        double much = (random.nextBoolean() ? 1 : -1) * random.nextDouble(0.3, 0.7);
        double right = way == 0 ? much : random.nextDouble(-0.25, 0.25);
        double down = way == 1 ? much : random.nextDouble(-0.25, 0.25);
        double zoom = StrictMath.exp(way == 2 ? much + Math.copySign(0.1, much) : random.nextDouble(-0.15, 0.15));
        Size size = crop.size();
        Picture moved = Warp.resized(crop, size.scaled(zoom, zoom));
        int left = (int) Math.round((right + (1 - zoom) / 2) * size.width());
        int top = (int) Math.round((down + (1 - zoom) / 2) * size.height());
        return blended(moved, new Position(left, top), behind);
    }

    /** Pastes a crop on a picture with a soft margin, so that no seam gives it away. */
    public static Picture blended(Picture crop, Position at, Picture behind) {
        Size size = crop.size();
        int margin = Math.min(size.width(), size.height()) / 5;
        Picture wider =
                Warp.cut(crop, new Region(-margin, -margin, size.width() + 2 * margin, size.height() + 2 * margin));
        return Warp.pasted(wider, new Position(at.x() - margin, at.y() - margin), margin, behind);
    }
}
