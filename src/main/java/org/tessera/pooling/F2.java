package org.tessera.pooling;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.fragment.F1;
import org.tessera.fragment.Frame;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.IntTensor;
import org.tessera.tensor.Tensors;

/**
 * The pools (Figure 1). An F1 unit drives at most one pool, its owner, and a pool responds with the MAX of the units
 * that it owns. This is all of a network that a {@link Rule} sees, so nothing public here tells a unit's fragment type.
 */
public final class F2 {
    /** The owner of a unit that drives no pool. */
    public static final int NONE = -1;

    private static final String OWNERS = "f2/owners";
    private static final String MEMORY = "f2/rule/";

    private final F1 f1;
    private final OptionalInt fixedCount;
    private final Tensors tensors;
    private IntTensor owners;
    private final BitSet given = new BitSet();

    /** The F2 that is kept in these tensors, with a fixed number of pools or else one for each fragment type. */
    public F2(F1 f1, OptionalInt fixedCount, Tensors tensors) {
        this.f1 = f1;
        this.fixedCount = fixedCount;
        this.tensors = tensors;
        owners = tensors.intRows(OWNERS, places());
    }

    /** How many pools there are. */
    public int pools() {
        return fixedCount.orElse(f1.library().poolsFor(owners.size(0)));
    }

    /** How many F1 units there are. */
    public int units() {
        return owners.length();
    }

    public Size retina() {
        return f1.retina();
    }

    /** How many positions the retina has. */
    public int places() {
        return f1.retina().area();
    }

    /** The position of a unit, counted row by row. */
    public int placeOf(int unit) {
        return unit % places();
    }

    /** The pool that a unit drives, or {@link #NONE}. */
    public int owner(int unit) {
        return owners.get(unit);
    }

    /** Makes a unit drive a pool, or {@link #NONE}, in place of any other. */
    public void connect(int unit, int pool) {
        if (pool < NONE || pool >= pools()) {
            throw new IndexOutOfBoundsException("there is no pool " + pool);
        }
        if (!isGiven(placeOf(unit))) {
            owners.set(unit, pool);
        }
    }

    /**
     * For a control: every pool is to start with its unit at each position of a region, and with no other. No rule can
     * change those. It must come before the pools {@linkplain #grow grow}, and is not saved.
     */
    public void give(Region region) {
        region.placesFor(new Size(1, 1)).forEach(at -> given.set(at.y() * retina().width() + at.x()));
    }

    boolean isGiven(int place) {
        return given.get(place);
    }

    /** A matrix that a rule keeps between calls, and that is saved with the network. New cells are set by start. */
    public FloatTensor floats(String name, int rows, int columns, Consumer<FloatTensor> start) {
        return tensors.floats(MEMORY + name, rows, columns, start);
    }

    /** As {@link #floats}, for whole numbers that start at 0. */
    public IntTensor ints(String name, int rows, int columns) {
        return tensors.ints(MEMORY + name, rows, columns, zeros -> {});
    }

    /** Drops what a rule has kept, leaving the wiring. */
    public void forgetRule() {
        tensors.remove(MEMORY);
    }

    /** Takes in F1's new units. Each new pool starts with a single synapse, from one unit at the fovea. */
    public void grow(Position fovea) {
        int before = owners.size(0);
        owners = tensors.ints(
                OWNERS, f1.library().size(), places(), fresh -> fresh.array().assign(NONE));
        int[] starts = given.isEmpty()
                ? new int[] {fovea.y() * retina().width() + fovea.x()}
                : given.stream().toArray();
        for (int pool = before; pool < Math.min(pools(), owners.size(0)); pool++) {
            for (int place : starts) {
                owners.set(f1.unit(pool, place), pool);
            }
        }
    }

    /** Each pool's MAX over the active units that it owns. */
    public Code respond(Frame frame) {
        // Positive floats sort as their bits do, so each pool's strongest input ends its run.
        long[] inputs = new long[frame.size()];
        int driving = 0;
        for (int k = 0; k < frame.size(); k++) {
            int pool = owner(frame.unit(k));
            if (pool != NONE) {
                inputs[driving++] = (long) pool << 32 | Float.floatToIntBits(frame.strength(k));
            }
        }
        Arrays.sort(inputs, 0, driving);
        int[] pools = new int[driving];
        float[] activities = new float[driving];
        int active = 0;
        for (int k = 0; k < driving; k++) {
            if (k == driving - 1 || inputs[k + 1] >> 32 != inputs[k] >> 32) {
                pools[active] = (int) (inputs[k] >> 32);
                activities[active++] = Float.intBitsToFloat((int) inputs[k]);
            }
        }
        return new Code(Arrays.copyOf(pools, active), Arrays.copyOf(activities, active));
    }

    /** Refuses wiring, read from a file, that does not belong with this F1. */
    public void check() {
        boolean sound = units() == f1.units();
        for (int unit = 0; sound && unit < units(); unit++) {
            sound = owner(unit) >= NONE && owner(unit) < pools();
        }
        require(sound, "its pools do not fit its fragments");
    }

    /** For the wired ceiling alone. */
    F1 f1() {
        return f1;
    }
}
