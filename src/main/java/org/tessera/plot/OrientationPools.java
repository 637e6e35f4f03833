package org.tessera.plot;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.core.Region;
import org.tessera.fragment.Library;
import org.tessera.fragment.LineFragment.Arm;
import org.tessera.network.Network;
import org.tessera.plot.SketchMark.MarkForm;

/** Pools of orientation detectors, drawn as a short stroke on the retina for each unit that a pool owns. */
public final class OrientationPools {
    private static final int MOST_POOLS = 8;
    private static final int MOST_ROWS = 12;

    private OrientationPools() {}

    /** A panel for each pool of a network whose F1 detects orientations. They stay valid after it is closed. */
    public static List<Panel> of(Network network, String name) {
        Region retina = Region.of(network.retina());
        return IntStream.range(0, Math.min(MOST_POOLS, network.layers().f2().pools()))
                .<Panel>mapToObj(pool -> RetinaSketch.of(RetinaSketch.area(retina), name + ", pool " + pool)
                        .frame(retina)
                        .with(new SketchMark(MarkForm.LINES, strokes(network, pool), Style.INK.getRGB(), 1.2, "")))
                .toList();
    }

    public static Figure figure(List<List<Panel>> rows) {
        return Rows.of(rows.subList(0, Math.min(MOST_ROWS, rows.size())))
                .figure("The F1 units that each pool owns, on the retina", 150, 140)
                .captioned("A row for each condition, on its first seed. A pool that has learned invariance owns one"
                        + " orientation at every position.");
    }

    private static List<Double> strokes(Network network, int pool) {
        Library library = network.layers().f1().library();
        int width = network.retina().width();
        List<Double> strokes = new ArrayList<>();
        for (int type = 0; type < library.size(); type++) {
            Arm arm = library.lines(type).orElseThrow().first();
            double reach = 0.36 / Math.hypot(arm.dx(), arm.dy());
            for (int place = 0; place < network.retina().area(); place++) {
                if (network.layers().f2().owner(network.layers().f1().unit(type, place)) == pool) {
                    int row = place / width;
                    double x = place % width + 0.5;
                    double y = row + 0.5;
                    double dx = reach * arm.dx();
                    double dy = reach * arm.dy();
                    strokes.addAll(List.of(x - dx, y - dy, x + dx, y + dy));
                }
            }
        }
        return strokes;
    }
}
