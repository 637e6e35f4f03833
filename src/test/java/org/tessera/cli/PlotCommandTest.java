package org.tessera.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.Launch;
import org.tessera.core.Seed;
import org.tessera.experiment.Result;
import org.tessera.io.Digests;
import org.tessera.io.StimulusFiles;
import org.tessera.io.Table;
import org.tessera.plot.Chart;
import org.tessera.plot.Figure;
import org.tessera.plot.Panel;
import org.tessera.plot.Sheets;

class PlotCommandTest {
    private static final String SMALL = " --set stimuli.familiar=200 --set stimuli.novel=8 --set training.frames=1e4";

    @TempDir
    private static Path redrawn;

    @TempDir
    private Path folder;

    /** Saves a result with a bar for each accuracy, and a picture. */
    private void save(String name, double... accuracies) throws IOException {
        Table table = Table.of("condition", "accuracy", "low", "high");
        for (int k = 0; k < accuracies.length; k++) {
            table.add("c" + k, accuracies[k], 0.1, 0.9);
        }
        Result result = new Result(Seed.of(1));
        result.table("conditions", table);
        result.figure("bars", Chart.bars("Bars", table, "condition").y("accuracy", "share"));
        result.figure("stimuli", Sheets.stimuli(StimulusFiles.read(Path.of("docs/letters.csv"))));
        result.save(folder.resolve(name));
    }

    private Map<Path, String> files(String name) throws IOException {
        Map<Path, String> sums = new TreeMap<>();
        Path top = folder.resolve(name);
        try (Stream<Path> all = Files.walk(top)) {
            all.filter(Files::isRegularFile).forEach(file -> sums.put(top.relativize(file), Digests.ofFile(file)));
        }
        return sums;
    }

    private void edit(Path file, UnaryOperator<String> change) throws IOException {
        Files.writeString(file, change.apply(Files.readString(file)));
    }

    private void assertRefusedAndUnharmed(String command, String message) throws IOException {
        Map<Path, String> before = files("");
        Shell shell = Shell.run(folder, command);
        assertEquals(2, shell.status());
        assertTrue(shell.err().contains(message), shell.err());
        assertEquals(before, files(""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run configs/spiking-shapes.yaml --set network.retina=[7,7] --set test.controls=[] --set"
                        + " test.curve-points=2" + SMALL,
                "run configs/attention.yaml --set scenes=2 --set curves.clutter=[0,5] --set" + " curves.overlay=[]"
                        + " --set curves.window=[] --set curves.occlusion=[]" + SMALL,
                "run configs/jumbling.yaml" + SMALL,
                "run configs/psychophysics.yaml --set protocol.observers=2 --set protocol.families=[drawings]"
                        + " --set protocol.places=[0,4] --set protocol.practice-frames=100" + SMALL,
                "run configs/evans-stringer-trace.yaml --set seeds=1 --set training.epochs=1 --set step-ms=0.1"
                        + " --set controls=[] --set test.transform-ms=20 --set stimuli.transforms=2",
                "map src/test/resources/format-1/patches.tessera src/test/resources/format-1/letters.npy"
            })
    void everyKindIsDrawnAgainToTheByteAndFromAnyOfItsRows(String command) throws IOException {
        Shell.run(folder, command + " --out %/run").succeeds();
        Map<Path, String> written = files("run");
        FileUtils.deleteDirectory(folder.resolve("run/plots").toFile());
        Files.delete(folder.resolve("run/report.html"));
        Shell.run(folder, "plot %/run").succeeds();
        assertEquals(written, files("run"));
        assertEquals(command.startsWith("run"), written.containsKey(Path.of("plots/stimuli.png")));

        SplittableRandom random = new SplittableRandom(1);
        for (Path file : written.keySet()) {
            if (file.toString().endsWith(".csv")) {
                Path table = folder.resolve("run").resolve(file);
                List<String> lines = Files.readAllLines(table);
                double kept = random.nextInt(3) * 0.3;
                lines.subList(1, lines.size()).removeIf(line -> random.nextDouble() >= kept);
                Files.write(table, lines);
            }
        }
        Shell.run(folder, "plot %/run --force").succeeds();
    }

    @Test
    void anEditedTableIsDrawnAsIfTheRunHadFoundIt() throws IOException {
        save("run", 0.5, 0.6, 0.7);
        save("truth", 0.5, 0.25);
        edit(
                folder.resolve("run/conditions.csv"),
                text -> text.replace("0.6", "0.25").replaceAll("c2.*\n", ""));
        Map<Path, String> before = files("run");

        Shell.run(folder, "plot %/run --out %/new").succeeds();
        assertEquals(files("truth/plots"), files("new/plots"));
        assertEquals(before, files("run"));
        String page = Files.readString(folder.resolve("new/report.html"));
        assertTrue(page.contains("25.0%"));
    }

    @ParameterizedTest
    @CsvSource({
        "conditions.csv, 0.5, half, 'conditions.csv: line 2, column accuracy'",
        "conditions.csv, low, lower, 'conditions.csv: the header must name'",
        "report.json, '\"format\" : 1', '\"format\" : 2', has format 2",
        "report.json, '\"bars\" :', '\"../bars\" :', cannot name a file",
        "report.json, y-label, y-lable, did you mean",
        "report.json, '\"y\" : \"accuracy\"', '\"y\" : \"condition\"', cannot draw bars",
        "report.json, '\"y\" : \"accuracy\"', '\"y\" : \"absent\"', no column absent"
    })
    void aFaultIsNamedAndNothingIsLost(String file, String from, String to, String message) throws IOException {
        save("run", 0.5);
        edit(folder.resolve("run").resolve(file), text -> text.replace(from, to));
        assertRefusedAndUnharmed("plot %/run --force", message);
    }

    /** The folders were written by the first release. Each panel has the label, so they can be counted. */
    @ParameterizedTest
    @CsvSource({
        "attention, curves, (share of shapes found|false conjunctions in a scene), 8",
        "psychophysics, forced-choice-displacement, displacement from, 4",
        "psychophysics, forced-choice-practice, further places, 4",
        "jumbling, jumbling, criterion, 2",
        "maps, 0-L, x .pixels, 3",
        "spiking, response-maps, x .pixels, 12",
        "spiking, pool-growth, x .pixels, 1",
        "spiking, degradation, Accuracy, 2",
        "spiking, rasters, time .ms, 4"
    })
    void aStoredFolderIsDrawnWithAllItsPanels(String run, String figure, String label, int panels) throws IOException {
        if (!Files.exists(redrawn.resolve(run))) {
            Shell.run(redrawn, "plot src/test/resources/format-1/results/" + run + " --out %/" + run)
                    .succeeds();
        }

        String svg = Files.readString(redrawn.resolve(run + "/plots/" + figure + ".svg"));
        assertEquals(panels, svg.split(">" + label, -1).length - 1);
    }

    @Test
    void aFolderThatHoldsDigestsOfItsTablesStillOpens() throws IOException {
        save("run", 0.5);
        edit(folder.resolve("run/report.json"), text -> text.replace("\"rows\"", "\"sha256\" : \"ab\", \"rows\""));
        Shell.run(folder, "plot %/run --force").succeeds();
    }

    @Test
    void figuresForPrintGoBesideTheResultAndReplaceOnlyTheirOwn() throws IOException {
        save("run", 0.5);
        Map<Path, String> plots = files("run/plots");

        Shell.run(folder, "plot %/run --width 85 --dpi 72").succeeds();

        assertEquals(plots, files("run/plots"));
        assertEquals(
                241,
                ImageIO.read(folder.resolve("run/print/stimuli.png").toFile()).getWidth());
        assertTrue(Files.exists(folder.resolve("run/print/stimuli.pdf")));
        assertRefusedAndUnharmed("plot %/run --font-size 8", "--force");
        assertRefusedAndUnharmed("plot %/run --width 8.5 --force", "from 45 to 1,200 mm");
        Shell.run(folder, "plot %/run --font-size 8 --dpi 72 --force").succeeds();
        edit(folder.resolve("run/print/bars.svg"), text -> text + " ");
        assertRefusedAndUnharmed("plot %/run --dpi 72 --force", "has changed");
    }

    @Test
    void aFigureThatIsOnlyAPictureIsKeptButNotPrinted() throws IOException {
        Result result = new Result(Seed.of(1));
        result.figure("own", Figure.grid("Mine", List.<Panel>of((graphics, area) -> graphics.draw(area)), 1, 50, 50));
        result.save(folder.resolve("run"));

        Shell.run(folder, "plot %/run --out %/new").succeeds();
        assertEquals(files("run/plots"), files("new/plots"));
        Shell printed = Shell.run(folder, "plot %/run --width 85");
        assertEquals(0, printed.status());
        assertTrue(printed.err().contains("own is left out"), printed.err());
    }

    @Test
    void nothingIsReplacedUnlessForced() throws IOException {
        save("run", 0.5);
        assertRefusedAndUnharmed("plot %/run", "--force");
        Files.delete(folder.resolve("run/report.html"));
        assertRefusedAndUnharmed("plot %/run", "--force");
        Files.writeString(folder.resolve("run/plots/mine.txt"), "mine");
        Shell.run(folder, "plot %/run --force").succeeds();
        assertEquals("mine", Files.readString(folder.resolve("run/plots/mine.txt")));
    }

    @Test
    void aFolderWithNoResultIsLeftAsItIs() throws IOException {
        save("old", 0.5);
        Files.delete(folder.resolve("old/report.json"));
        Files.writeString(folder.resolve("old/config.yaml"), "seed: 1");
        assertRefusedAndUnharmed("plot %/old --force", "has no report.json");
        assertRefusedAndUnharmed("plot %/old/plots", "is not a folder of results");
    }

    @Test
    void theCommandInAReportRepeatsTheRunAndTheNetworkIsTheTaughtOne() throws IOException {
        String command = "run configs/jumbling.yaml" + SMALL + " --set network.retina=[8,8] --seed=-3";
        Shell.run(folder, command + " -q --force --out %/run").succeeds();
        String page = Files.readString(folder.resolve("run/report.html"));
        String quoted = command.replace("network.retina=[8,8]", "&#39;network.retina=[8,8]&#39;");
        assertTrue(page.contains(">bin/tessera " + quoted + " --out results/repeat-"));

        Shell.run(folder, "run %/run/config.yaml --out %/again").succeeds();
        assertArrayEquals(
                Files.readAllBytes(folder.resolve("run/network.tessera")),
                Files.readAllBytes(folder.resolve("again/network.tessera")));
        assertTrue(Shell.run(folder, "inspect %/run/network.tessera").out().contains("conjunction-units: 8\n"));
    }

    @Test
    void drawingAgainDoesNotStartNd4j() throws Exception {
        String samples = "src/test/resources/format-1/";
        Shell.run(folder, "map " + samples + "lines.tessera " + samples + "letters.csv --first 1 --out %/maps")
                .succeeds();
        ProcessBuilder plot = Launch.tessera(folder, "plot %/maps --force");
        plot.command().add(1, "-verbose:class");
        Process process = plot.start();
        String loaded = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.waitFor());
        assertTrue(loaded.contains("org.tessera.io.Trees "));
        assertFalse(loaded.contains("org.nd4j.linalg.factory.Nd4j "));
    }
}
