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
 * The layer of pools (Figure 1). Each F1 unit drives at most one pool, called its <i>owner</i>, and a pool responds
 * with the MAX of the units that it owns. A {@link Rule} learns by reading {@link #owner} and calling {@link #connect}.
 * A rule sees nothing else of the network, so nothing public here gives away a unit's fragment type.
 */
public final class F2 {
    /** The owner of a unit that drives no pool. */
    public static final int NONE = -1;

    /** Names the tensor that holds, for each fragment type, its pool after joining and in the shuffled control. */
    public static final String JOINS = "f2/joins";

    private static final String OWNERS = "f2/owners";
    private static final String MEMORY = "f2/rule/";

    private final F1 f1;
    private final OptionalInt fixedCount;
    private final Tensors tensors;
    private IntTensor owners;
    private final BitSet given;
    private final Joins mode;

    /** For each fragment type, its pool after joining. It is empty if no pools are joined. */
    private int[] joined = {};

    private int joinedCount;

    /** Opens the F2 stored in these tensors. If {@code fixedCount} is empty, there is a pool for each fragment type. */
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

    /** A unit's position on the retina, as {@code y * width + x}. */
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
     * Merges the pools of each group of fragments into one, for an equivalence. This also covers positions that the
     * pools gain later. A fragment in several groups stays in the first, and one in none keeps its own pool.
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

    /** A view of this F2 without the joins, in which each fragment has its own pool. Rules learn on this view. */
    public F2 byFragment() {
        return joined.length == 0 ? this : new F2(f1, OptionalInt.empty(), Joins.APART, tensors, given);
    }

    /** Loads the joins. Fragments learned after the joining get pools of their own, numbered after the others. */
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
     * For a control: wires every pool correctly inside a region, where no rule can change it, and nowhere else. Call it
     * before the pools {@linkplain #grow grow}. It is not saved with the network.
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
     * A matrix in which a rule keeps its state between calls. It is saved with the network, and {@code start}
     * initialises new cells. Store synapses with a row for each F1 unit and 0 for none, so that a lesion can
     * {@linkplain #cut cut} them.
     */
    public FloatTensor floats(String name, int rows, int columns, Consumer<FloatTensor> start) {
        return tensors.floats(MEMORY + name, rows, columns, start);
    }

    /** As {@link #floats}, for whole numbers that start at 0. */
    public IntTensor ints(String name, int rows, int columns) {
        return tensors.ints(MEMORY + name, rows, columns, zeros -> {});
    }

    /** Deletes the rule's stored matrices, and keeps the wiring. */
    public void forgetRule() {
        tensors.remove(MEMORY);
    }

    /** For a lesion: disconnects these units, and zeroes their rows in the rule's matrices of synapses. */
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

    /** Makes room for F1's new units. Each new pool starts with a single synapse, from one unit at the fovea. */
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

    /** Not public, because it would tell a rule each unit's fragment type. {@link Wired} needs that. */
    F1 f1() {
        return f1;
    }
}
