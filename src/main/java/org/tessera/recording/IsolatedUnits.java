package org.tessera.recording;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.simple.SimpleMatrix;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Winner;
import org.tessera.measure.UnitTuning;
import org.tessera.pooling.Code;

/**
 * A sample of one layer's units, chosen as a physiologist finds cells: at random among those that some stimulus drives
 * well at the middle of the grid. The units and their preferred stimuli are chosen without noise.
 */
public final class IsolatedUnits {
    private static final int MOST_UNITS = 200;

    /** The most units × stimuli × places that are held. A large recording has fewer units. */
    private static final int MOST_MEANS = 25_000_000;

    private final GridRecording recording;
    private final int[] units;

    /** The response to each stimulus at the middle, without noise. */
    private final List<Code> search;

    /** The sums of the even repeats, then of any odd ones, by unit, and then by stimulus and place. */
    private final float[][][] halves;

    public IsolatedUnits(GridRecording recording, RecordedLayer layer, Progress progress) {
        this.recording = recording;
        List<Position> places = recording.places();
        int cells = recording.stimuli().size() * places.size();
        search = recording.noiseless(layer, recording.middle());
        int[] answering = wellDriven(search);
        units = Arrays.stream(recording.seed().derive("units").permutation(answering.length))
                .limit(Math.min(MOST_UNITS, MOST_MEANS / cells))
                .map(k -> answering[k])
                .sorted()
                .toArray();
        halves = new float[Math.min(2, recording.repeats())][units.length][cells];
        for (int cell = 0; cell < cells; cell++) {
            List<Code> trials = recording.responses(layer, cell / places.size(), places.get(cell % places.size()));
            for (int repeat = 0; repeat < trials.size(); repeat++) {
                for (int k = 0; k < units.length; k++) {
                    halves[repeat % 2][k][cell] += trials.get(repeat).responseOf(units[k]);
                }
            }
            progress.report("Following " + layer + " units", cell + 1L, cells);
        }
    }

    /** How many units were chosen. */
    public int size() {
        return units.length;
    }

    /** A chosen unit's number in its layer. */
    public int unit(int index) {
        return units[index];
    }

    /** Its tuning, over all the repeats. */
    public UnitTuning tuning(int index) {
        SimpleMatrix sums = halves.length == 1 ? half(0, index) : half(0, index).plus(half(1, index));
        float[] there = new float[search.size()];
        IntStream.range(0, there.length).forEach(k -> there[k] = search.get(k).responseOf(units[index]));
        int middle = recording.places().indexOf(recording.middle());
        return new UnitTuning(sums.divide(recording.repeats()), middle, Winner.of(there));
    }

    /** Its {@linkplain UnitTuning#separability separability}, from the even repeats to the odd ones. */
    public double separability(int index) {
        return UnitTuning.separability(half(0, index), half(halves.length - 1, index));
    }

    private SimpleMatrix half(int half, int index) {
        float[] sums = halves[half][index];
        double[] cells =
                IntStream.range(0, sums.length).mapToDouble(k -> sums[k]).toArray();
        return new SimpleMatrix(recording.stimuli().size(), recording.grid().area(), true, cells);
    }

    /** The units that reach half of the greatest response in some codes. */
    private static int[] wellDriven(List<Code> codes) {
        double most = codes.stream()
                .flatMapToDouble(code -> IntStream.range(0, code.size()).mapToDouble(code::activity))
                .max()
                .orElse(0);
        return codes.stream()
                .flatMapToInt(code -> IntStream.range(0, code.size())
                        .filter(k -> code.activity(k) >= most / 2)
                        .map(code::pool))
                .sorted()
                .distinct()
                .toArray();
    }
}
