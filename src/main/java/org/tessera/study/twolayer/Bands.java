package org.tessera.study.twolayer;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.core.Key;
import org.tessera.core.Parameters;
import org.tessera.core.Size;
import org.tessera.plot.Drawing;
import org.tessera.plot.Figure;
import org.tessera.plot.Panel;
import org.tessera.spiking.Limits;
import org.tessera.stimulus.Picture;

/**
 * Evans and Stringer's stimuli. A stimulus is a band of neighbouring input cells that are driven by a current, and its
 * <i>transforms</i> are that band at different places. Each stimulus keeps to its own part of the input layer.
 */
record Bands(
        @Key(or = "2", in = "[1, )", means = "how many stimuli there are; each has an equal part of the input layer")
        int count,

        @Key(or = "10", in = "[1, )", means = "how many places (transforms) each stimulus is shown at")
        int transforms,

        @Key(or = "20", in = "[1, )", means = "how many neighbouring input cells a stimulus drives at once")
        int cells,

        @Key(or = "20", in = "[1, )", means = "how many cells a stimulus moves from one transform to the next")
        int shift,

        @Key(or = "1000", in = Limits.PA, means = "the current into each driven cell")
        double currentPa) {
    private static final int MOST_DRAWN = 40;
    private static final Size DRAWN = new Size(100, 60);

    /** One stimulus at one of its places. */
    record Transform(int stimulus, int index) {}

    Bands {
        Parameters.check(Bands.class, count, transforms, cells, shift, currentPa);
    }

    void requireFits(int inputCells) {
        long span = (transforms - 1L) * shift + cells;
        require(
                span <= inputCells / count,
                "stimuli: each spans %,d input cells, but its share of the %,d is %,d",
                span,
                inputCells,
                inputCells / count);
    }

    Bands scaled(int factor) {
        return new Bands(count, transforms, cells * factor, shift * factor, currentPa);
    }

    /** Every transform of the first stimulus, then of the second, and so on. */
    Transform[] all() {
        return IntStream.range(0, count * transforms)
                .mapToObj(k -> new Transform(k / transforms, k % transforms))
                .toArray(Transform[]::new);
    }

    /** A contact sheet, on which each transform is the input layer with its band in white. */
    Figure sheet(int inputCells) {
        List<Panel> drawn = Arrays.stream(all())
                .limit(MOST_DRAWN)
                .map(transform -> {
                    float[] greys = new float[DRAWN.area()];
                    for (int k = 0; k < greys.length; k++) {
                        long offset = (long) (k % DRAWN.width()) * inputCells / DRAWN.width()
                                - firstCell(transform, inputCells);
                        greys[k] = offset >= 0 && offset < cells ? 1 : 0;
                    }
                    String name = transform.stimulus() + ", " + transform.index();
                    return Drawing.of(new Picture(DRAWN, greys), name);
                })
                .toList();
        return Drawing.sheet(count * transforms > MOST_DRAWN ? "The first transforms" : "The transforms", drawn, 10)
                .captioned("The input layer, with the band of driven cells in white, over the numbers of the stimulus"
                        + " and of its transform.");
    }

    private int firstCell(Transform transform, int inputCells) {
        return transform.stimulus() * (inputCells / count) + transform.index() * shift;
    }

    void show(Transform transform, TwoLayers network, double durationMs) {
        int first = firstCell(transform, network.input().size());
        network.show(IntStream.range(first, first + cells).toArray(), currentPa, durationMs);
    }

    /** Shows a transform to a network that is at rest and does not learn. */
    void probe(Transform transform, TwoLayers network, double durationMs) {
        network.feedForward().setLearning(false);
        network.circuit().reset();
        show(transform, network, durationMs);
    }
}
