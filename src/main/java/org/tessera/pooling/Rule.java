package org.tessera.pooling;

import java.util.List;
import java.util.Map;
import org.tessera.core.Kinds;
import org.tessera.core.Parameter;
import org.tessera.core.Parameters;
import org.tessera.core.Seed;
import org.tessera.fragment.Frame;

/**
 * A learning rule, which watches drift and decides which F1 units feed which pool. To write one, implement {@link
 * #learn}, and pass it to {@code Network.learn}.
 *
 * <p>Training may be split over many calls, and one rule may train several networks at once. A rule must therefore keep
 * no state in its own fields. Use {@link F2#floats} or {@link F2#ints} for what must last between calls.
 */
@FunctionalInterface
public interface Rule extends Pooling {
    /**
     * Watches drift, and rewires the pools with {@link F2#connect}.
     *
     * @param sweeps can be iterated only once. A sweep is F1's activity, frame by frame, as one stimulus crosses the
     *     retina; {@link Frame#flow} gives the motion. A blank gap follows each sweep, and the next overwrites its
     *     frames
     * @param seed for anything random, such as the first weights
     */
    void learn(Iterable<List<Frame>> sweeps, F2 f2, Seed seed);

    @Override
    default void pool(Experience seen, F2 f2, Seed seed) {
        learn(seen.sweeps(), f2.byFragment(), seed);
    }

    /** Whether the rule needs the image to move. If so, a film in which nothing moves is refused. */
    default boolean needsMotion() {
        return true;
    }

    /** The rule's name, as recorded in a network's history. */
    default String name() {
        return Kinds.nameOf(this)
                .orElse(getClass().isHidden() ? "custom" : getClass().getName());
    }

    /** The rule's parameters, as recorded in a network's history. */
    default Map<String, Object> settings() {
        return Parameter.isSection(getClass()) ? Parameters.write(this) : Map.of();
    }

    /** Whether the rule ignores the existing wiring, and so cannot continue from what another rule has learned. */
    default boolean startsAfresh() {
        return false;
    }

    /** The rule for the no-trace control, in which a gap follows every frame. Override it if traces outlast gaps. */
    default Rule withoutTrace() {
        return this;
    }
}
