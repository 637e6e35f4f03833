package org.tessera.workbench;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.Looming;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Warp;

/**
 * What a set of pictures looks like, judged from a sample. A picture's "figure" is the part inside its blank margins.
 *
 * @param figure the median width of a figure, in pixels
 * @param smallFigure the 10th percentile of that width
 * @param mixedSizes the range of the pictures' longer sides, without the extremes, if their sizes vary much
 * @param isDrawn whether most are figures on a plain background, and not photographs
 * @param isBothWays whether both dark-on-light and light-on-dark figures are common
 * @param few a few of the pictures, for {@link #survives}
 */
record Survey(
        double figure,
        double smallFigure,
        Optional<Looming> mixedSizes,
        boolean isDrawn,
        boolean isBothWays,
        List<Picture> few) {
    private static final int SAMPLE = 200;
    private static final int FEW = 15;
    /** Pictures are first shrunk to this size, which is quick and smooths out noise. */
    private static final int SIDE = 64;
    // As shares of a picture's greatest contrast: a pixel above INK is figure, and one below GROUND is background.
    private static final double INK = 0.25;
    private static final double GROUND = 0.03;
    private static final double PLAIN_BORDER = 0.75;
    private static final double OFTEN = 0.05;
    private static final double MIXED = 1.5;

    private record Glance(double figure, boolean isDrawn, boolean isLight) {}

    static Survey of(List<Picture> pictures) {
        // The golden ratio keeps the sample out of step with any order in the files.
        List<Glance> glances = IntStream.range(0, Math.min(SAMPLE, pictures.size()))
                .map(k -> pictures.size() <= SAMPLE ? k : (int) (Looming.spread(k) * pictures.size()))
                .mapToObj(k -> glance(pictures.get(k)))
                .toList();
        double[] figures = glances.stream().mapToDouble(Glance::figure).sorted().toArray();
        int[] sides = pictures.stream().mapToInt(Survey::side).sorted().toArray();
        int least = sides[sides.length / 20];
        int most = sides[sides.length - 1 - sides.length / 20];
        boolean mixed = most >= MIXED * least
                && figures[figures.length - 1 - figures.length / 10] >= MIXED * figures[figures.length / 10];
        boolean drawn = 2 * glances.stream().filter(Glance::isDrawn).count() > glances.size();
        double light = (double) glances.stream().filter(Glance::isLight).count() / glances.size();
        return new Survey(
                figures[figures.length / 2],
                figures[figures.length / 10],
                mixed ? Optional.of(new Looming(least, most)) : Optional.empty(),
                drawn,
                drawn && Math.min(light, 1 - light) >= OFTEN,
                IntStream.range(0, FEW)
                        .mapToObj(k -> pictures.get((int) (Looming.spread(k) * pictures.size())))
                        .toList());
    }

    /** Whether most pictures keep half their ink when shrunk by this factor. Thin lines do, but fine stripes do not. */
    boolean survives(int scale) {
        return 2 * few.stream().filter(picture -> survives(picture, scale)).count() > few.size();
    }

    private static boolean survives(Picture picture, int scale) {
        float ground = picture.background();
        double boldest = ink(picture, ground).max().orElseThrow();
        Picture shrunk = Warp.resized(picture, picture.size().scaled(1.0 / scale, 1.0 / scale));
        return 2 * ink(shrunk, ground).average().orElseThrow() * picture.size().area()
                >= ink(picture, ground).filter(ink -> ink > INK * boldest).sum();
    }

    private static DoubleStream ink(Picture picture, float ground) {
        float[] greys = picture.greys();
        return IntStream.range(0, greys.length).mapToDouble(pixel -> Math.abs(greys[pixel] - ground));
    }

    private static Glance glance(Picture whole) {
        int factor = (side(whole) - 1) / SIDE + 1;
        Picture picture = Warp.shrunk(whole, factor);
        Size size = picture.size();
        float ground = picture.background();
        ToDoubleFunction<Position> ink = at -> picture.grey(at.x(), at.y()) - ground;
        List<Position> pixels = Region.of(size).placesFor(new Size(1, 1));
        DoubleSummaryStatistics all = pixels.stream().mapToDouble(ink).summaryStatistics();
        double faint = GROUND * Math.max(all.getMax(), -all.getMin());
        double plain = pixels.stream()
                .filter(at -> at.x() == 0 || at.y() == 0 || at.x() == size.width() - 1 || at.y() == size.height() - 1)
                .mapToInt(at -> Math.abs(ink.applyAsDouble(at)) <= faint ? 1 : 0)
                .average()
                .orElseThrow();
        return new Glance(factor * Math.sqrt(picture.ink(INK).size().area()), plain >= PLAIN_BORDER, all.getSum() > 0);
    }

    private static int side(Picture picture) {
        return picture.size().longerSide();
    }
}
