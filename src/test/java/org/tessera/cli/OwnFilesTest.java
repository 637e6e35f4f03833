package org.tessera.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.Emblems;
import org.tessera.Launch;
import org.tessera.io.NetworkFile;
import org.tessera.io.Output;
import org.tessera.network.ClassFinder;
import org.tessera.network.Network;
import org.tessera.pooling.F2;
import org.tessera.stimulus.Stimulus;

/** No command loses a user's file, or gives their stimuli a meaning that they did not. */
class OwnFilesTest {
    private static final String LINES = "src/test/resources/format-1/lines.tessera";
    private static final String MAP = "map " + LINES + " docs/letters.csv --first 1 --force --out %/out";

    @TempDir
    Path folder;

    private void refuses(String line, String cause) {
        Shell shell = Shell.run(folder, line);
        assertEquals(2, shell.status(), shell.err());
        assertTrue(shell.err().contains(cause), shell.err());
    }

    private Path mine(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void aFileOfTheUsersIsNeverReplaced() throws IOException {
        Path table = mine("out/maps.csv", "mine");
        refuses(MAP, "maps.csv: was not written by 'tessera map'");
        refuses("teach " + LINES + " docs/letters.csv --force --out %/out/maps.csv", "is not a network");
        refuses("encode " + LINES + " docs/letters.csv --at 1,1 --force --out %/out/maps.csv", "is not an array");
        assertEquals("mine", Files.readString(table));
        assertEquals(List.of("maps.csv"), Launch.names(folder.resolve("out")));
    }

    @Test
    void anInputIsNeverReplaced() throws IOException {
        String config = "network: {retina: [8, 8], stages: {a: {f1: {kind: lines}}}}\n"
                + "stimuli: {kind: files, drifting: results.csv}";
        mine("out/config.yaml", config);
        mine("out/results.csv", Files.readString(Path.of("docs/letters.csv")));
        refuses("run %/out/config.yaml --out %/out --force", "config.yaml: is an input");
        refuses("sweep %/out/config.yaml --out %/out --force", "results.csv: is an input");
        assertEquals(config, Files.readString(folder.resolve("out/config.yaml")));
    }

    @Test
    void aCommandReplacesAllOfItsOwnFilesAndNoOthers() throws IOException {
        Path one = mine("one.csv", "shape,x1,y1,x2,y2\nL,0,0,0,1\nL,0,1,1,1\n");
        String explain = "explain " + LINES + " %/one.csv --force --out %/why";
        Shell.run(folder, explain).succeeds();
        Files.writeString(one, Files.readString(one).replace("L", "M"));
        Shell.run(folder, explain).succeeds();
        assertTrue(Files.exists(folder.resolve("why/0-M.png")));
        assertFalse(Files.exists(folder.resolve("why/0-L.png")));

        Shell.run(folder, MAP).succeeds();
        Shell.run(folder, MAP).succeeds();
        refuses("run configs/line-shapes.yaml --force --out %/out", "was not written by 'tessera run'");
    }

    @Test
    void aFileThatHasChangedIsNoLongerTheCommands() throws IOException {
        Shell.run(folder, MAP).succeeds();
        Path table = folder.resolve("out/maps.csv");
        String edited = Files.readString(table) + "\n";
        Files.writeString(table, edited);
        Shell.run(folder, "plot %/out --force").succeeds();
        refuses(MAP, "maps.csv: has changed since 'tessera map'");
        assertEquals(edited, Files.readString(table));
        Files.delete(folder.resolve("out/.tessera-map.json"));
        Shell.run(folder, MAP).succeeds();
    }

    @Test
    void trainingNeverSpoilsTheOnlyCopyOfALesson() throws IOException {
        Path network = Files.copy(Path.of(LINES), folder.resolve("net"));
        String train = "train configs/line-shapes.yaml --stimuli docs/letters.csv --set training.frames=100"
                + " --from %/net --force --out ";
        refuses(train + "%/./net", "another --out");
        assertEquals(-1, Files.mismatch(network, Path.of(LINES)));
        assertTrue(Shell.run(folder, train + "%/other").succeeds().err().contains("cannot follow"));
    }

    @Test
    void twoFoldersFileNumbersAreNotTheSameLabels() throws IOException {
        String known = "docs/pictures/known/";
        mine("net.yaml", "{retina: [64, 64], stages: {a: {f1: {kind: subimages, count: 9, samples: 3}}}}");
        Shell.run(folder, "teach %/net.yaml " + known + "cross --out %/net").succeeds();
        refuses("teach %/net " + known + "ring --out %/net --force", "file numbers");
        refuses(
                "run configs/pictures.yaml --stimuli " + known + "cross --set stimuli.tested=" + known
                        + "ring --out %/r",
                "file numbers");
    }

    @Test
    void ofTwoWritersTheSecondIsRefused() throws IOException {
        Path file = mine("net", "old");
        Output first = Output.unchangedFile(file, true);
        Output second = Output.unchangedFile(file, true);
        first.write("one");
        assertRefused(() -> second.write("two"), "another command meanwhile");
        assertEquals("one", Files.readString(file));
        assertEquals(List.of("net"), Launch.names(folder));
    }

    @Test
    void twoArraysIndicesAreNotTheSameLabels() throws IOException {
        for (String name : List.of("a", "b")) {
            byte[] cells = new byte[2 * 36];
            new SplittableRandom(name.hashCode()).nextBytes(cells);
            Files.write(
                    folder.resolve(name),
                    ByteBuffer.allocate(16 + cells.length)
                            .putInt(0x803)
                            .putInt(2)
                            .putInt(6)
                            .putInt(6)
                            .put(cells)
                            .array());
        }
        mine("net.yaml", "{retina: [8, 8], stages: {a: {f1: {kind: subimages, count: 9, samples: 3}}}}");
        Shell.run(folder, "teach %/net.yaml %/a --out %/net").succeeds();
        Shell.run(folder, "teach %/net %/a --out %/net --force").succeeds();
        refuses("teach %/net %/b --out %/net --force", "--labels");
        refuses("run configs/pictures.yaml --stimuli %/a --set stimuli.tested=%/b --out %/r", "indices");
    }

    @Test
    void aTestOfOneClassIsRefused() {
        refuses(
                "run configs/pictures.yaml --stimuli docs/pictures/known"
                        + " --set stimuli.taught=docs/pictures/known/ring/1.png --out %/r",
                "two labels");
    }

    @Test
    void backgroundIsWhatIsSaidToBe() throws IOException {
        mine("net.yaml", Emblems.NETWORK);
        List<Stimulus> crops = Emblems.crops(12, 0).stream()
                .map(crop -> Stimulus.named(crop.name().replace("background", "nonagon"), crop.pattern()))
                .toList();
        Emblems.write(crops, folder.resolve("crops"));
        for (String option : List.of("", " --background nonagon")) {
            Shell.run(folder, "teach %/net.yaml %/crops --force --out %/net" + option)
                    .succeeds();
            try (Network network = NetworkFile.load(folder.resolve("net"))) {
                assertEquals(
                        option.isEmpty() ? List.of("emblem", "nonagon") : List.of("emblem"),
                        ClassFinder.classesOf(network));
            }
        }
        refuses("teach %/net.yaml %/crops --background nonesuch --out %/other", "no crop has the label");
    }

    @Test
    void aLesionedNetworkIsTaughtAgainOnlyIfItForgets() throws IOException {
        Path shape = mine("one.csv", "shape,x1,y1,x2,y2\nnew,0,0,0,1\nnew,0,1,1,1\n");
        Shell.run(folder, "lesion " + LINES + " --region 0,0,2,2 --out %/cut").succeeds();
        String teach = "teach %/cut " + shape + " --at 4,3 --out %/again";

        refuses(teach, "--forget");
        Shell.run(folder, teach + " --forget").succeeds();

        try (Network network = NetworkFile.load(folder.resolve("again"))) {
            assertEquals(List.of("new"), network.layers().conjunctions().labels());
            assertEquals(
                    F2.NONE, network.layers().f2().owner(network.layers().f1().unit(0, 0)));
        }
    }
}
