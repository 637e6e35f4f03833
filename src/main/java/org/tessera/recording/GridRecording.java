package org.tessera.recording;

import static org.tessera.core.InputException.require;

import java.nio.FloatBuffer;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.core.Parameters;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.network.Units;
import org.tessera.pooling.Code;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.Tensor;

/**
 * A network's responses to each stimulus, at each place of a grid, several times over. The grid steps from 0,0 for as
 * long as every stimulus lies wholly on the retina.
 *
 * <p>It holds no responses. They are worked out when they are asked for, and are the same each time, so the network
 * must stay open and learn nothing meanwhile. Make one with {@link #of}, which checks its size.
 *
 * @param grid how many places there are across and down
 */
public record GridRecording(
        Network network, List<Stimulus> stimuli, Size grid, int step, int repeats, double noise, Seed seed) {
    /** The most stimuli × places × repeats. */
    public static final int MOST_TRIALS = 2_000_000;

    /** The most responses of one layer, which take 2 GB. */
    public static final int MOST_RESPONSES = 500_000_000;

    /** The most places along a side of the default grid. */
    private static final int USUAL_SIDE = 9;

    /**
     * Plans a recording, or refuses one that is past a limit.
     *
     * @param step pixels between places; see {@link #defaultStep}
     * @param noise that of {@link Units.Rate}; with 0, repeats are all alike
     */
    public static GridRecording of(
            Network network, List<Stimulus> stimuli, int step, int repeats, double noise, Seed seed) {
        require(step >= 1, "the step must be at least 1, not %d", step);
        require(repeats >= 1, "repeats must be at least 1, not %d", repeats);
        Parameters.check(Units.Rate.class, noise);
        Size room = room(network, stimuli);
        Size grid = new Size((room.width() - 1) / step + 1, (room.height() - 1) / step + 1);
        GridRecording recording = new GridRecording(network, List.copyOf(stimuli), grid, step, repeats, noise, seed);
        recording.requireAtMost(1, MOST_TRIALS, "trials");
        for (RecordedLayer layer : List.of(RecordedLayer.F2, RecordedLayer.CONJUNCTION)) {
            recording.requireAtMost(layer.units(network), MOST_RESPONSES, "responses of " + layer + " units");
        }
        return recording;
    }

    /** The least step, in whole positions of F1, that leaves at most 9 places along each side. */
    public static int defaultStep(Network network, List<Stimulus> stimuli) {
        Size room = room(network, stimuli);
        int scale = network.description().scale();
        return ((room.longerSide() - 1) / (USUAL_SIDE * scale) + 1) * scale;
    }

    /** The pools' responses, in row-major order of (stimulus, y, x, repeat, pool). */
    public float[] pools() {
        return array(RecordedLayer.F2);
    }

    /** The same for conjunction units, in the order of their labels. An untaught network has none. */
    public float[] conjunctions() {
        return array(RecordedLayer.CONJUNCTION);
    }

    /** The sides of a layer's array: stimuli, rows, columns, repeats and units. */
    public int[] shape(RecordedLayer layer) {
        return new int[] {stimuli.size(), grid.height(), grid.width(), repeats, layer.units(network)};
    }

    /** Where the stimuli's top-left corners are put, in pixels, row by row. */
    public List<Position> places() {
        return IntStream.range(0, grid.area())
                .mapToObj(k -> new Position(k % grid.width() * step, k / grid.width() * step))
                .toList();
    }

    /** A layer's response in each repeat of one stimulus at one place. */
    public List<Code> responses(RecordedLayer layer, int stimulus, Position at) {
        List<Trial> trials = Collections.nCopies(repeats, new Trial(stimuli.get(stimulus), at));
        return new Units.Rate(noise).show(network, trials, seed.derive(stimulus), layer::read);
    }

    /** A layer's response to each stimulus at one place, without noise. */
    List<Code> noiseless(RecordedLayer layer, Position at) {
        return new Units.Rate().show(network, Trial.of(stimuli, List.of(at)), seed, layer::read);
    }

    /** The response of every unit of a layer, trial by trial, in the order of its array. */
    public Iterable<float[]> rows(RecordedLayer layer) {
        List<Position> places = places();
        int width = layer.units(network);
        return () -> IntStream.range(0, stimuli.size() * places.size())
                .mapToObj(k -> responses(layer, k / places.size(), places.get(k % places.size())))
                .flatMap(codes -> codes.stream().map(code -> {
                    float[] row = new float[width];
                    for (int k = 0; k < code.size(); k++) {
                        row[code.pool(k)] = code.activity(k);
                    }
                    return row;
                }))
                .iterator();
    }

    /** The middle place; of two, the right or the lower. */
    public Position middle() {
        return new Position(grid.width() / 2 * step, grid.height() / 2 * step);
    }

    private float[] array(RecordedLayer layer) {
        FloatBuffer all = FloatBuffer.allocate(Tensor.cells(shape(layer)));
        rows(layer).forEach(all::put);
        return all.array();
    }

    private void requireAtMost(int each, int most, String what) {
        double count = (double) stimuli.size() * grid.width() * grid.height() * repeats * each;
        require(
                count <= most,
                "%,d stimuli at %s places, %,d times over, make %,.0f %s, and the limit is %,d;"
                        + " use a larger step, or fewer stimuli or repeats",
                stimuli.size(),
                grid,
                repeats,
                count,
                what,
                most);
    }

    /** At how many positions, across and down, every stimulus lies wholly on the retina. */
    private static Size room(Network network, List<Stimulus> stimuli) {
        require(!stimuli.isEmpty(), "there are no stimuli to record with");
        require(
                network.description().crops().isEmpty(),
                "a crop fills the retina wherever it is shown, so this network has no places to record at");
        Size retina = network.retina();
        Size all = new Size(1, 1);
        for (Stimulus stimulus : stimuli) {
            all = all.union(ResponseMaps.sizeOn(retina, stimulus));
        }
        return new Size(retina.width() - all.width() + 1, retina.height() - all.height() + 1);
    }
}
