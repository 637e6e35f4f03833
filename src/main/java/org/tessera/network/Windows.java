package org.tessera.network;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.fragment.Detections;
import org.tessera.fragment.F1;
import org.tessera.pooling.Code;
import org.tessera.pooling.F2;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/** Windows of one size on a picture, a step apart from its top-left corner on, numbered row by row. */
public record Windows(Size size, int columns, int rows, int step) {
    public int count() {
        return columns * rows;
    }

    /** The part of the picture in the window with this number. */
    public Region get(int index) {
        return Region.of(new Position(index % columns * step, index / columns * step), size);
    }

    /** F2's response in each window, as if that were the retina. */
    List<Code> codes(Hierarchy hierarchy, Picture picture) {
        if (hierarchy.stages().size() > hierarchy.chains().size()) {
            return shownInTurn(hierarchy, picture);
        }
        // Each detection is sent to the few windows in which it drives a pool, which is far quicker than showing each.
        float[][] pools = new float[count()][hierarchy.pools()];

        for (StageChain chain : hierarchy.chains()) {
            F1 f1 = chain.base().f1();
            int first = chain.base().firstPool();
            Detections found =
                    chain.detector().detect(List.of(picture), Progress.SILENT).get(0);
            for (int k = 0; k < found.count(); k++) {
                int pool = chain.base().f2().poolStartedBy(found.type(k));
                // A stage with a fixed number of pools leaves its later fragments unwired.
                if (pool != F2.NONE) {
                    send(found.at(k), found.strength(k), f1.field(found.type(k)), first + pool, pools);
                }
            }
        }
        return Arrays.stream(pools).map(Code::of).toList();
    }

    /** The same, the plain way, which stacked stages need. */
    List<Code> shownInTurn(Hierarchy hierarchy, Picture picture) {
        Stimulus scene = Stimulus.named("scene", picture);
        List<Trial> trials = IntStream.range(0, count())
                .mapToObj(k -> new Trial(scene, new Position(-get(k).x(), -get(k).y())))
                .toList();
        return hierarchy.show(trials, hierarchy::code, Progress.SILENT);
    }

    private void send(Position at, float strength, Region field, int pool, float[][] pools) {
        int right = Math.min(columns - 1, Math.floorDiv(at.x() - field.x(), step));
        int bottom = Math.min(rows - 1, Math.floorDiv(at.y() - field.y(), step));
        int left = Math.max(0, Math.floorDiv(at.x() - field.x() - field.width(), step) + 1);
        int top = Math.max(0, Math.floorDiv(at.y() - field.y() - field.height(), step) + 1);
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                float[] window = pools[row * columns + column];
                window[pool] = Math.max(window[pool], strength);
            }
        }
    }
}
