package org.tessera.workbench;

import java.awt.geom.Line2D;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.experiment.OrientedLines;
import org.tessera.experiment.RandomPictures;
import org.tessera.experiment.RandomShapes;
import org.tessera.experiment.Stimuli;
import org.tessera.experiment.StimulusSets;
import org.tessera.fragment.Fragments;
import org.tessera.network.Network;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Moves;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.PictureFamily;
import org.tessera.stimulus.Segment;
import org.tessera.stimulus.ShapeFamily;
import org.tessera.stimulus.Stimulus;

/** Generated stimuli of the kind that a network detects, for when those that it learned from are not at hand. */
final class StandIns {
    private static final int MOST_SHAPES = 40_000;
    private static final int MOST_PICTURES = 2000;
    private static final int MOST_PIXELS = MOST_PICTURES * 64 * 64;
    private static final int LARGEST = 512;

    private StandIns() {}

    /** Where possible these match the usual config for such a network, so that its seed gives the same stimuli. */
    static Stimuli of(Network network, int familiar) {
        Fragments.Suited suited =
                network.description().stages().get(0).fragments().suited();
        Size positions = network.description().pyramid().retina();
        int across = Math.min(positions.width(), positions.height());
        int pictures = Math.min(familiar, MOST_PICTURES);
        if (suited == Fragments.Suited.LINE_SHAPES) {
            return new RandomShapes(ShapeFamily.DEFAULT, Math.min(familiar, MOST_SHAPES), 1000);
        }
        if (suited == Fragments.Suited.BARS) {
            return new OrientedLines(Math.max(2, across), 3);
        }
        if (suited == Fragments.Suited.BLACK_AND_WHITE) {
            return new RandomPictures(PictureFamily.DRAWINGS, 9, pictures, 200);
        }
        // Pictures take up as much of the retina as a 28-pixel MNIST digit does of 64.
        int side = Math.min(LARGEST, network.description().scale() * Math.max(8, Math.min(64, across * 28 / 64)));
        // Use dark or light ink, whichever the network's fragments match better.
        boolean dark = match(network, new Handwriting(side, 1, true)) > match(network, new Handwriting(side, 1, false));
        return new Handwriting(side, Math.min(pictures, MOST_PIXELS / (side * side)), dark);
    }

    private static double match(Network network, Stimuli samples) {
        return samples.load(Seed.of(1)).tested().stream()
                .map(sample -> network.layers().detect(sample.pattern()))
                .flatMapToDouble(found -> IntStream.range(0, found.count()).mapToDouble(found::strength))
                .sum();
    }

    /** Random line shapes, written on squares in white ink on black, or in dark ink on white. */
    private record Handwriting(int side, int familiar, boolean dark) implements Stimuli {
        private static final ShapeFamily STROKES = new ShapeFamily(3, Moves.KING, 4, 6);
        private static final double MARGIN = 0.2;
        private static final double PEN = 0.09;

        @Override
        public StimulusSets load(Seed seed) {
            StimulusSets shapes = new RandomShapes(STROKES, familiar, 20).load(seed);
            List<Stimulus> novel = written(shapes.tested());
            return new StimulusSets(written(shapes.familiar()), novel, novel);
        }

        private List<Stimulus> written(List<Stimulus> shapes) {
            return shapes.stream()
                    .map(shape -> Stimulus.named(shape.name(), written((LineShape) shape.pattern())))
                    .toList();
        }

        private Picture written(LineShape shape) {
            double spacing = side * (1 - 2 * MARGIN) / (STROKES.grid() - 1);
            float[] grey = new float[side * side];
            for (int pixel = 0; pixel < grey.length; pixel++) {
                int row = pixel / side;
                double x = (pixel % side + 0.5 - side * MARGIN) / spacing;
                double y = (row + 0.5 - side * MARGIN) / spacing;
                for (Segment line : shape.segments()) {
                    double away = spacing * Line2D.ptSegDist(line.x1(), line.y1(), line.x2(), line.y2(), x, y);
                    grey[pixel] = (float) Math.max(grey[pixel], Math.min(1, side * PEN / 2 + 0.5 - away));
                }
                grey[pixel] = dark ? 1 - grey[pixel] : grey[pixel];
            }
            return new Picture(new Size(side, side), grey);
        }
    }
}
