package org.tessera.network;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.fragment.Detections;
import org.tessera.pooling.Code;
import org.tessera.pooling.F2;
import org.tessera.search.Windows;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/** Computes F2's response in each of many windows on a picture, as if that window were the retina. */
record WindowCodes(Hierarchy hierarchy) {
    /** Detects fragments once, and sends each to the windows that it falls in, which is quicker than many trials. */
    List<Code> of(Picture picture, Windows windows) {
        List<Stage> stages = hierarchy.stages();
        if (stages.size() > hierarchy.chains().size()
                || stages.stream().anyMatch(stage -> stage.f1().isPatchy())) {
            return shownInTurn(picture, windows);
        }
        float[][] pools = new float[windows.count()][hierarchy.pools()];
        for (StageChain chain : hierarchy.chains()) {
            Detections found =
                    chain.detector().detect(List.of(picture), Progress.SILENT).get(0);
            for (int k = 0; k < found.count(); k++) {
                send(chain.base(), found, k, windows, pools);
            }
        }
        return Arrays.stream(pools).map(Code::of).toList();
    }

    /** Shows each window as a trial. This slow way is needed for stacked stages, or if F1 lacks some detectors. */
    List<Code> shownInTurn(Picture picture, Windows windows) {
        Stimulus scene = Stimulus.named("scene", picture);
        List<Trial> trials = IntStream.range(0, windows.count())
                .mapToObj(windows::get)
                .map(window -> new Trial(scene, new Position(-window.x(), -window.y())))
                .toList();
        return hierarchy.show(trials, hierarchy::code, Progress.SILENT);
    }

    private static void send(Stage stage, Detections found, int k, Windows windows, float[][] pools) {
        Region field = stage.f1().field(found.type(k));
        int x = found.at(k).x() - windows.first().x();
        int y = found.at(k).y() - windows.first().y();
        int across = windows.stride().width();
        int down = windows.stride().height();
        int right = Math.min(windows.columns() - 1, Math.floorDiv(x - field.x(), across));
        int bottom = Math.min(windows.rows() - 1, Math.floorDiv(y - field.y(), down));
        int left = Math.max(0, Math.floorDiv(x - field.x() - field.width(), across) + 1);
        int top = Math.max(0, Math.floorDiv(y - field.y() - field.height(), down) + 1);
        int width = stage.f1().retina().width();
        int first = stage.firstPool();
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                int place = (y - row * down) * width + x - column * across;
                int pool = stage.f2().owner(stage.f1().unit(found.type(k), place));
                if (pool != F2.NONE) {
                    float[] window = pools[row * windows.columns() + column];
                    window[first + pool] = Math.max(window[first + pool], found.strength(k));
                }
            }
        }
    }
}
