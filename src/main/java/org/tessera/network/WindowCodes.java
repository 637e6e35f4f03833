package org.tessera.network;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.fragment.Detections;
import org.tessera.pooling.Code;
import org.tessera.pooling.F2;
import org.tessera.search.Spread;
import org.tessera.search.Windows;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/** F2's response in each of many windows on a picture, as if that window were the retina. */
final class WindowCodes {
    private final Hierarchy hierarchy;

    /** For each tower and fragment type, the bounds of the detectors that drive a pool, if any do. */
    private final List<List<Optional<Region>>> fields;

    /** For the wiring as it is now. */
    WindowCodes(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
        fields = hierarchy.towers().stream()
                .map(tower -> IntStream.range(0, tower.base().f1().library().size())
                        .mapToObj(type -> field(tower.base(), type))
                        .toList())
                .toList();
    }

    private static Optional<Region> field(Stage stage, int type) {
        Spread wired = new Spread();
        int width = stage.f1().retina().width();
        for (int place = 0; place < stage.f2().places(); place++) {
            if (stage.f2().owner(stage.f1().unit(type, place)) != F2.NONE) {
                wired.add(place % width, place / width);
            }
        }
        return wired.units() == 0 ? Optional.empty() : Optional.of(wired.bounds());
    }

    /** Each detection is sent to the windows in which it drives a pool, which is far quicker than showing each. */
    List<Code> of(Picture picture, Windows windows) {
        List<Stage> stages = hierarchy.stages();
        if (stages.size() > fields.size() || stages.stream().anyMatch(stage -> stage.f1().isPatchy())) {
            return shownInTurn(picture, windows);
        }
        float[][] pools = new float[windows.count()][hierarchy.pools()];
        for (int t = 0; t < fields.size(); t++) {
            Tower tower = hierarchy.towers().get(t);
            Detections found =
                    tower.detector().detect(List.of(picture), Progress.SILENT).get(0);
            for (int k = 0; k < found.count(); k++) {
                Optional<Region> field = fields.get(t).get(found.type(k));
                if (field.isPresent()) {
                    send(tower.base(), found, k, field.get(), windows, pools);
                }
            }
        }
        return Arrays.stream(pools).map(Code::of).toList();
    }

    /** The same, the plain way, which stacked stages and missing detectors need. */
    List<Code> shownInTurn(Picture picture, Windows windows) {
        Stimulus scene = Stimulus.named("scene", picture);
        List<Trial> trials = IntStream.range(0, windows.count())
                .mapToObj(windows::get)
                .map(window -> new Trial(scene, new Position(-window.x(), -window.y())))
                .toList();
        return hierarchy.show(trials, hierarchy::code, Progress.SILENT);
    }

    private static void send(Stage stage, Detections found, int k, Region field, Windows windows, float[][] pools) {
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
