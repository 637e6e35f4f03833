package org.tessera.pooling;

import java.util.List;
import java.util.Map;
import org.tessera.core.Kinds;
import org.tessera.core.Parameter;
import org.tessera.core.Parameters;
import org.tessera.core.Seed;
import org.tessera.fragment.Frame;

/**
 * A way to learn which F1 units feed which pool. To add one, implement {@link #learn}.
 *
 * <p>Training may be split over many calls, and one rule may train several networks at once. So a rule has no state of
 * its own: what it needs from call to call it keeps in {@link F2#floats} or {@link F2#ints}.
 */
@FunctionalInterface
public interface Rule extends Pooling {
    /**
     * Watches drift, and rewires the pools with {@link F2#connect}.
     *
     * @param sweeps can be gone through once. Within a sweep the image moves, and {@link Frame#flow} tells how.
     *     Between sweeps is a blank gap. A sweep's frames are overwritten by the next sweep's
     * @param seed for anything random, such as the first weights
     */
    void learn(Iterable<List<Frame>> sweeps, F2 f2, Seed seed);

    @Override
    default void pool(Experience seen, F2 f2, Seed seed) {
        learn(seen.sweeps(), f2.byFragment(), seed);
    }

    /** Whether it looks at the frames, so that drift in which nothing moves is refused. */
    default boolean needsMotion() {
        return true;
    }

    /** Its name in a network's history. */
    default String name() {
        return Kinds.nameOf(this)
                .orElse(getClass().isHidden() ? "custom" : getClass().getName());
    }

    /** Its parameters, for a network's history. */
    default Map<String, Object> settings() {
        return Parameter.isSection(getClass()) ? Parameters.write(this) : Map.of();
    }

    /** Whether it ignores the wiring that it finds, and so cannot go on from what another rule has learned. */
    default boolean startsAfresh() {
        return false;
    }

    /** The rule for the no-trace control, in which a gap follows every frame. Override it if traces outlast gaps. */
    default Rule withoutTrace() {
        return this;
    }
}
