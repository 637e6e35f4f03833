package org.tessera.search;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.fragment.Frame;
import org.tessera.pooling.Code;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Pattern;

/** The F1 activity that a scene causes, indexed by position so that the units in a window can be found quickly. */
public final class Field {
    /** An active F1 unit, of a stage that reads the retina, and the pool that it drives. */
    public record ActiveUnit(int stage, int unit, int x, int y, float strength, int pool) {}

    private final Size retina;
    private final Function<List<Frame>, Code> pooling;
    private final List<Frame> frames;
    private final List<ActiveUnit> inputs;
    private final BitSet silenced = new BitSet();
    private final Position corner;

    /** Which points of a scene of lines are joined, counted from its corner. */
    private final Map<Position, List<Position>> neighbours;

    /** The points of such a scene at which F1 is active, whether or not it drives a pool. */
    private final Set<Position> detected = new HashSet<>();

    /** For each position, row by row, the index in {@code inputs} at which its units start. */
    private final int[] starts;

    /**
     * @param corner where the scene's corner is on the retina
     * @param scene each stage's response to the whole of it
     * @param active the units among those that drive a pool
     * @param pooling gives F2's response, once the frames of the stages that read the retina have been filled
     */
    public Field(
            Size retina,
            Pattern pattern,
            Position corner,
            List<Frame> scene,
            List<ActiveUnit> active,
            Function<List<Frame>, Code> pooling) {
        this.corner = corner;
        neighbours = pattern instanceof LineShape shape ? shape.neighbours() : Map.of();
        Frame first = scene.get(0);
        for (int k = 0; !neighbours.isEmpty() && k < first.size(); k++) {
            detected.add(new Position(first.x(k) - corner.x(), first.y(k) - corner.y()));
        }
        this.pooling = pooling;
        this.retina = retina;
        frames = Stream.generate(Frame::new).limit(scene.size()).toList();
        inputs = active.stream().sorted(Comparator.comparingInt(this::place)).toList();
        starts = new int[retina.area() + 1];
        inputs.forEach(input -> starts[place(input) + 1]++);
        for (int place = 1; place < starts.length; place++) {
            starts[place] += starts[place - 1];
        }
    }

    /** Where the units in a window lie. It may reach past the retina's edge. */
    Spread spread(Region window) {
        Spread spread = new Spread();
        visit(window, k -> spread.add(inputs.get(k).x(), inputs.get(k).y()));
        return spread;
    }

    /** The pools' response when they gather only from a window. */
    Code code(Region window) {
        frames.forEach(Frame::clear);
        visit(window, k -> {
            ActiveUnit input = inputs.get(k);
            frames.get(input.stage()).add(input.unit(), input.x(), input.y(), input.strength());
        });
        return pooling.apply(frames);
    }

    /**
     * The share of a line figure's joints that a window sees, counting those that its lines lead on to as missed. This
     * keeps a part of one shape from passing for the whole of another.
     */
    float shareOfFigure(Region window) {
        if (neighbours.isEmpty()) {
            return 1;
        }
        Set<Position> held = new HashSet<>();
        visit(
                window,
                k -> held.add(new Position(
                        inputs.get(k).x() - corner.x(), inputs.get(k).y() - corner.y())));
        Set<Position> joints = new HashSet<>(held);
        for (Position joint : held) {
            for (Position next : neighbours.getOrDefault(joint, List.of())) {
                boolean isSeen =
                        detected.contains(next) && window.contains(next.x() + corner.x(), next.y() + corner.y());
                if (!isSeen && neighbours.getOrDefault(next, List.of()).size() > 1) {
                    joints.add(next);
                }
            }
        }
        return (float) held.size() / joints.size();
    }

    /** Inhibition of return: silences the units in a window that drive certain pools, and says where they lay. */
    Spread silence(Region window, IntPredicate pools) {
        Spread spread = new Spread();
        visit(window, k -> {
            ActiveUnit input = inputs.get(k);
            if (pools.test(input.pool())) {
                spread.add(input.x(), input.y());
                silenced.set(k);
            }
        });
        return spread;
    }

    private void visit(Region window, IntConsumer visitor) {
        int left = Math.max(0, window.x());
        int right = Math.min(retina.width(), window.x() + window.width());
        int bottom = Math.min(retina.height(), window.y() + window.height());
        for (int y = Math.max(0, window.y()); y < bottom && left < right; y++) {
            for (int k = starts[y * retina.width() + left]; k < starts[y * retina.width() + right]; k++) {
                if (!silenced.get(k)) {
                    visitor.accept(k);
                }
            }
        }
    }

    private int place(ActiveUnit input) {
        return input.y() * retina.width() + input.x();
    }
}
