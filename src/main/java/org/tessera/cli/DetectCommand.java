package org.tessera.cli;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tessera.core.Cores;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.io.CsvWriter;
import org.tessera.io.FileNames;
import org.tessera.io.NetworkFile;
import org.tessera.io.Output;
import org.tessera.io.StimulusFiles;
import org.tessera.io.Table;
import org.tessera.network.ClassFinder;
import org.tessera.network.Explanation;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.plot.BoxDrawing;
import org.tessera.plot.ExplanationFigure;
import org.tessera.search.Box;
import org.tessera.search.SceneScan;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "detect",
        description = {
            "Find taught classes in scenes, at several sizes.",
            "Prints image,label,x,y,width,height,score,evidence, a row for each box, the surest first in each image."
        },
        footer = {
            "%nExample: tessera teach networks/classes.yaml crops/ --out cars.tessera",
            "         tessera detect cars.tessera scenes/ --out found"
        })
final class DetectCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "NETWORK", description = "A network that was taught labelled crops.")
    private Path networkFile;

    @Parameters(
            index = "1",
            paramLabel = "IMAGES",
            description = "The scenes: an image, a folder of images, IDX or .npy.")
    private Path source;

    @Option(
            names = "--label",
            paramLabel = "LABEL",
            description = "A class to find. May be repeated. Default: all but the background.")
    private List<String> labels = new ArrayList<>();

    @Option(
            names = "--widths",
            paramLabel = "LEAST,MOST",
            split = ",",
            hideParamSyntax = true,
            description = "Of boxes, in pixels. Default: from about the network's own size to as wide as fits.")
    private List<Integer> widths = new ArrayList<>();

    @Option(
            names = "--criterion",
            paramLabel = "SCORE",
            description = "The least score that is reported, between 0 and 1. Default: ${DEFAULT-VALUE}.")
    private double criterion = SceneScan.DEFAULT_CRITERION;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Also write boxes.csv, and each scene with its boxes drawn.")
    private @Nullable Path out;

    @Option(names = "--explain", description = "With --out, also draw the fragments that support each box.")
    private boolean explain;

    @Mixin
    private Force force;

    @Mixin
    private Terminal terminal;

    @Override
    public void run() {
        require(widths.isEmpty() || widths.size() == 2, "--widths needs LEAST,MOST");
        require(out != null || !explain, "--explain draws figures, so it needs --out");
        Optional<Output> output = Optional.ofNullable(out).map(force::folder);
        StimulusFiles.passedOver(source, false).ifPresent(terminal::say);
        List<Stimulus> scenes = StimulusFiles.readIgnoringLabelFiles(source);
        try (Network network = NetworkFile.load(networkFile)) {
            List<ClassFinder> finders = InputException.at(networkFile, () -> finders(network));
            InputException.at(source, () -> {
                finders.forEach(finder -> announce(finder, scenes));
                return finders;
            });
            List<List<Box>> found = terminal.withProgress(progress -> Cores.map(
                    scenes,
                    scene -> InputException.at(source + ": " + scene.name(), () -> find(finders, scene)),
                    "Searching",
                    progress));
            Table table = table(scenes, found);
            output.ifPresent(folder -> folder.write(draft -> {
                CsvWriter.write(table, draft.resolve("boxes.csv"));

                for (int k = 0; k < scenes.size(); k++) {
                    draw(network, scenes.get(k), found.get(k), draft, FileNames.of(k, scenes.get(k)));
                }
            }));
            terminal.print(table);
        }
    }

    private List<ClassFinder> finders(Network network) {
        List<String> sought = labels.isEmpty() ? ClassFinder.classesOf(network) : labels;
        return sought.stream()
                .distinct()
                .map(label -> new ClassFinder(network, label))
                .toList();
    }

    private SceneScan scan(ClassFinder finder, Size scene) {
        return widths.isEmpty()
                ? finder.usualScan(scene, criterion)
                : new SceneScan(widths.get(0), widths.get(1), criterion);
    }

    /** Says what is sought, since finding nothing may only mean that the wrong thing was. */
    private void announce(ClassFinder finder, List<Stimulus> scenes) {
        List<Double> tried = scenes.stream()
                .map(scene -> Picture.of(scene.pattern()).size())
                .flatMap(size -> scan(finder, size).widths(finder.shape(), size).stream())
                .toList();
        require(
                !tried.isEmpty(),
                "no box for '%s' fits in these images; ask for narrower ones with --widths",
                finder.label());
        terminal.say(String.format(
                Locale.ROOT,
                "Looking for '%s', from %.0f to %.0f pixels wide.",
                finder.label(),
                Collections.min(tried),
                Collections.max(tried)));
    }

    private List<Box> find(List<ClassFinder> finders, Stimulus scene) {
        Picture picture = Picture.of(scene.pattern());
        return finders.stream()
                .flatMap(finder -> finder.find(picture, scan(finder, picture.size())).stream())
                .sorted(Box.SUREST_FIRST)
                .toList();
    }

    private static Table table(List<Stimulus> scenes, List<List<Box>> found) {
        Table table = Table.of("image", "label", "x", "y", "width", "height", "score", "evidence");
        for (int k = 0; k < scenes.size(); k++) {
            for (Box box : found.get(k)) {
                Region in = box.region();
                table.add(
                        scenes.get(k).name(),
                        box.label(),
                        in.x(),
                        in.y(),
                        in.width(),
                        in.height(),
                        box.score(),
                        box.evidence());
            }
        }
        return table;
    }

    private void draw(Network network, Stimulus scene, List<Box> boxes, Path folder, String name) throws IOException {
        Picture picture = Picture.of(scene.pattern());
        Files.write(
                folder.resolve(name + ".png"),
                new BoxDrawing(picture, boxes).figure(scene.name()).png());
        for (int k = 0; explain && k < boxes.size(); k++) {
            Trial crop = new Trial(scene.showing(Warp.cut(picture, boxes.get(k).region())), new Position(0, 0));
            ExplanationFigure.of(Explanation.of(network, crop, boxes.get(k).label()))
                    .save(folder.resolve("why"), name + "-" + (k + 1));
        }
    }
}
