package org.tessera.workbench;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import org.tessera.core.Cores;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.io.FileNames;
import org.tessera.io.Table;
import org.tessera.network.ClassFinder;
import org.tessera.network.Explanation;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.plot.ExplanationFigure;
import org.tessera.plot.SceneDrawing;
import org.tessera.search.Box;
import org.tessera.search.SceneScan;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

/** A search of many scenes for taught classes, with the boxes as a table and as drawings. */
public final class ClassSearch {
    private final Network network;
    private final List<ClassFinder> finders;
    private final BiFunction<ClassFinder, Size, SceneScan> scan;

    /**
     * Prepares the search. The network must have been taught crops of these classes.
     *
     * @param labels the classes to find; with none, all but the background
     * @param widths the narrowest and widest box, in pixels; with none, they are chosen for each class and scene
     */
    public ClassSearch(Network network, List<String> labels, List<Integer> widths, double criterion) {
        this.network = network;
        finders = (labels.isEmpty() ? ClassFinder.classesOf(network) : labels)
                .stream()
                        .distinct()
                        .map(label -> new ClassFinder(network, label))
                        .toList();
        scan = (finder, scene) -> widths.isEmpty()
                ? finder.usualScan(scene, criterion)
                : new SceneScan(widths.get(0), widths.get(1), criterion);
    }

    /** Says which box widths will be tried for each class, so that a user who finds nothing can see why. */
    public List<String> plan(List<Stimulus> scenes) {
        return finders.stream().map(finder -> plan(finder, scenes)).toList();
    }

    private String plan(ClassFinder finder, List<Stimulus> scenes) {
        List<Double> tried = scenes.stream()
                .map(scene -> Picture.of(scene.pattern()).size())
                .flatMap(size -> scan.apply(finder, size).widths(finder.shape(), size).stream())
                .toList();
        require(
                !tried.isEmpty(),
                "no box for '%s' fits in these images; ask for narrower ones with --widths",
                finder.label());
        return String.format(
                Locale.ROOT,
                "Looking for '%s', from %.0f to %.0f pixels wide.",
                finder.label(),
                Collections.min(tried),
                Collections.max(tried));
    }

    /** The boxes in each scene, the surest first. */
    public List<List<Box>> find(List<Stimulus> scenes, Progress progress) {
        return Cores.map(
                scenes,
                scene -> InputException.at(scene.name(), () -> find(Picture.of(scene.pattern()))),
                "Searching",
                progress);
    }

    private List<Box> find(Picture scene) {
        return finders.stream()
                .flatMap(finder -> finder.find(scene, scan.apply(finder, scene.size())).stream())
                .sorted(Box.SUREST_FIRST)
                .toList();
    }

    /** A row for each box. */
    public static Table table(List<Stimulus> scenes, List<List<Box>> found) {
        Table table = Table.of("image", "label", "x", "y", "width", "height", "score", "evidence");
        for (int k = 0; k < scenes.size(); k++) {
            String name = scenes.get(k).name();
            for (Box box : found.get(k)) {
                Region in = box.region();
                table.add(name, box.label(), in.x(), in.y(), in.width(), in.height(), box.score(), box.evidence());
            }
        }
        return table;
    }

    /** Draws each scene with its boxes into a folder and, if asked, the fragments that support each box. */
    public void draw(List<Stimulus> scenes, List<List<Box>> found, boolean explain, Path folder) throws IOException {
        for (int n = 0; n < scenes.size(); n++) {
            Stimulus scene = scenes.get(n);
            List<Box> boxes = found.get(n);
            String name = FileNames.of(n, scene);
            Picture picture = Picture.of(scene.pattern());
            Files.write(
                    folder.resolve(name + ".png"),
                    SceneDrawing.figure(scene.name(), picture, boxes).png());
            for (int k = 0; explain && k < boxes.size(); k++) {
                Trial crop =
                        new Trial(scene.showing(Warp.cut(picture, boxes.get(k).region())), new Position(0, 0));
                ExplanationFigure.of(Explanation.of(network, crop, boxes.get(k).label()))
                        .save(folder.resolve("why"), name + "-" + (k + 1));
            }
        }
    }
}
