package org.tessera.pooling;

import static org.tessera.core.InputException.require;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Appearances;
import org.tessera.fragment.Appearances.Appearance;
import org.tessera.fragment.F1;
import org.tessera.fragment.Frame;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.IntTensor;
import org.tessera.tensor.Tensor;
import org.tessera.tensor.Tensors;

/**
 * The pools (Figure 1). An F1 unit drives at most one pool, its owner, and a pool responds with the MAX of the units
 * that it owns. This is all of a network that a {@link Rule} sees, so nothing public here tells a unit's fragment type.
 */
public final class F2 {
    /** The owner of a unit that drives no pool. */
    public static final int NONE = -1;

    /** A row for each fragment: the pool that its own is joined into, and the same when they are shuffled. */
    public static final String JOINS = "f2/joins";

    private static final String OWNERS = "f2/owners";
    private static final String MEMORY = "f2/rule/";

    private final F1 f1;
    private final OptionalInt fixedCount;
    private final Tensors tensors;
    private IntTensor owners;
    private final BitSet given;
    private final Joins mode;

    /** The pool that each fragment's own has been joined into. It is empty if none has. */
    private int[] joined = {};

    private int joinedCount;

    /** The F2 that is kept in these tensors, with a fixed number of pools or else one for each fragment type. */
    public F2(F1 f1, OptionalInt fixedCount, Joins mode, Tensors tensors) {
        this(f1, fixedCount, mode, tensors, new BitSet());
    }

    private F2(F1 f1, OptionalInt fixedCount, Joins mode, Tensors tensors, BitSet given) {
        this.mode = mode;
        this.given = given;
        this.f1 = f1;
        this.fixedCount = fixedCount;
        this.tensors = tensors;
        owners = tensors.intRows(OWNERS, places());
        readJoins();
    }

    /** How many pools there are. */
    public int pools() {
        return fixedCount.orElse(joined.length > 0 ? joinedCount : owners.size(0));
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
        int own = owners.get(unit);
        return joined.length == 0 || own == NONE ? own : joined[own];
    }

    /** Makes a unit drive a pool, or {@link #NONE}, in place of any other. */
    public void connect(int unit, int pool) {
        if (pool < NONE || pool >= pools()) {
            throw new IndexOutOfBoundsException("there is no pool " + pool);
        }
        if (!isGiven(placeOf(unit))) {
            owners.set(unit, joined.length == 0 || pool == NONE ? pool : ArrayUtils.indexOf(joined, pool));
        }
    }

    /**
     * For an equivalence: makes one pool of the pools of each group of fragments, at every position that those have or
     * come to have. A fragment stays in the first group that has it. Those in none keep pools of their own.
     */
    public void join(Appearances source, List<List<Appearance>> groups, Seed seed) {
        PrimitiveIterator.OfInt types = Arrays.stream(
                        source.types(groups.stream().flatMap(List::stream).toList()))
                .iterator();
        int[] pools = new int[f1.library().size()];
        Arrays.fill(pools, NONE);
        int count = 0;
        for (List<Appearance> group : groups) {
            int pool = count;
            for (int k = 0; k < group.size(); k++) {
                int type = types.nextInt();
                if (pools[type] == NONE) {
                    pools[type] = pool;
                    count = pool + 1;
                }
            }
        }
        for (int type = 0; type < pools.length; type++) {
            pools[type] = pools[type] == NONE ? count++ : pools[type];
        }
        int[] dealt = seed.derive("shuffled").permutation(pools.length);
        int[] rows = IntStream.range(0, pools.length)
                .flatMap(type -> IntStream.of(pools[type], pools[dealt[type]]))
                .toArray();
        tensors.put(JOINS, IntTensor.of(rows, pools.length, 2));
        readJoins();
    }

    /** Whether an equivalence has been learned. */
    public boolean isJoined() {
        return tensors.has(JOINS);
    }

    /** The pool that a fragment type's first unit was given to, or {@link #NONE}. */
    public int poolStartedBy(int type) {
        return joined.length > 0 ? joined[type] : type < pools() ? type : NONE;
    }

    /** The same wiring before any joins, where each fragment has a pool of its own. That is what a rule learns. */
    public F2 byFragment() {
        return joined.length == 0 ? this : new F2(f1, OptionalInt.empty(), Joins.APART, tensors, given);
    }

    /** Fragments that were gained after the joins were made have pools of their own, after the others. */
    private void readJoins() {
        if (mode == Joins.APART || !isJoined()) {
            return;
        }
        IntTensor rows = tensors.intRows(JOINS, 2);
        joined = new int[f1.library().size()];
        joinedCount = 0;
        for (int type = 0; type < joined.length; type++) {
            int pool = type < rows.size(0) ? rows.get(2 * type + (mode == Joins.JOINED ? 0 : 1)) : joinedCount;
            require(pool >= 0 && pool < joined.length, "its pools do not fit its fragments");
            joinedCount = Math.max(joinedCount, pool + 1);
            joined[type] = pool < fixedCount.orElse(joined.length) ? pool : NONE;
        }
    }

    /**
     * For a control: every pool is to start with its unit at each position of a region, and with no other. No rule can
     * change those. It must come before the pools {@linkplain #grow grow}, and is not saved.
     */
    public void give(Region region) {
        IntStream.range(0, f1.pyramid().levels())
                .mapToObj(level -> f1.pyramid().part(region, level))
                .flatMap(part -> part.placesFor(new Size(1, 1)).stream())
                .forEach(at -> given.set(at.y() * retina().width() + at.x()));
    }

    boolean isGiven(int place) {
        return given.get(place);
    }

    /**
     * A matrix that a rule keeps between calls, and that is saved with the network. New cells are set by start. Give
     * synapses a row for each F1 unit, with 0 for none, so that a lesion can {@linkplain #cut cut} them.
     */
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

    /** For a lesion: some units leave their pools, and the rule forgets their row of each matrix that has one. */
    public void cut(BitSet units) {
        units.stream().forEach(unit -> owners.set(unit, NONE));
        for (Tensor kept : tensors.within(MEMORY).all().values()) {
            if (kept.size(0) == units()) {
                ByteBuffer cells = kept.bytes();
                byte[] zeros = new byte[kept.size(1) * Float.BYTES];
                units.stream().forEach(unit -> cells.put(unit * zeros.length, zeros));
            }
        }
    }

    /** Takes in F1's new units. Each new pool starts with a single synapse, from one unit at the fovea. */
    public void grow(Position fovea) {
        int before = owners.size(0);
        owners = tensors.ints(
                OWNERS, f1.library().size(), places(), fresh -> fresh.array().assign(NONE));
        readJoins();
        for (int pool = before; pool < Math.min(byFragment().pools(), owners.size(0)); pool++) {
            Region field = f1.field(pool);
            Position start = field.contains(fovea.x(), fovea.y()) ? fovea : field.centre();
            int[] places = given.isEmpty()
                    ? new int[] {start.y() * retina().width() + start.x()}
                    : given.stream().toArray();
            for (int place : places) {
                owners.set(f1.unit(pool, place), pool);
            }
        }
    }

    /** Each pool's MAX over the active units that it owns. */
    public Code respond(Frame frame) {
        // A bit for each active pool puts them in order with no sorting: a pool's index is the count of bits before it.
        int[] driven = new int[frame.size()];
        long[] bits = new long[pools() / Long.SIZE + 1];
        for (int k = 0; k < driven.length; k++) {
            driven[k] = owner(frame.unit(k));
        }
        for (int pool : driven) {
            if (pool != NONE) {
                bits[pool / Long.SIZE] |= 1L << pool;
            }
        }
        int[] before = new int[bits.length + 1];
        for (int word = 0; word < bits.length; word++) {
            before[word + 1] = before[word] + Long.bitCount(bits[word]);
        }
        int[] pools = new int[before[bits.length]];
        float[] activities = new float[pools.length];
        for (int k = 0; k < driven.length; k++) {
            int pool = driven[k];
            if (pool != NONE) {
                int index = before[pool / Long.SIZE] + Long.bitCount(bits[pool / Long.SIZE] & ((1L << pool) - 1));
                pools[index] = pool;
                activities[index] = Math.max(activities[index], frame.strength(k));
            }
        }
        return new Code(pools, activities);
    }

    /** Refuses wiring, read from a file, that does not belong with this F1. */
    public void check() {
        boolean sound = units() == f1.units();
        int own = byFragment().pools();
        for (int unit = 0; sound && unit < units(); unit++) {
            sound = owners.get(unit) >= NONE && owners.get(unit) < own;
        }
        require(sound, "its pools do not fit its fragments");
    }

    /** For the wired ceiling alone. */
    F1 f1() {
        return f1;
    }
}
