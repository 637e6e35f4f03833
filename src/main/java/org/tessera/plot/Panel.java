package org.tessera.plot;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import org.tessera.core.Size;

/**
 * A chart or a drawing: one cell of a {@link Figure}. The figure gives it a size to aim for, but a narrow page may give
 * it less width, and then asks what height it needs.
 */
@FunctionalInterface
public interface Panel {
    /** A cell that is left blank. */
    Panel EMPTY = (graphics, area) -> {};

    void draw(Graphics2D graphics, Rectangle2D area);

    /** The least width at which the panel is readable. A row wraps rather than make it narrower. */
    default double leastWidth(Size aim) {
        return Math.max(48, aim.width() / 2.0);
    }

    default double height(Size aim, double width) {
        return aim.height() * width / aim.width();
    }

    /** How much of its height is a title. Panels side by side line up below theirs. */
    default double titleHeight(double width) {
        return 0;
    }
}
