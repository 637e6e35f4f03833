package org.tessera.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.io.Trees;

class NetworkCommandsTest {
    private static final String SMALL = "configs/line-shapes.yaml --set network.retina=[10,10] --set stimuli.moves=king"
            + " --set stimuli.familiar=2000 --set stimuli.novel=20 --set training.frames=1500000";

    @TempDir
    static Path folder;

    private static Shell teaching;

    private static Shell tessera(String line) {
        return Shell.run(folder, line);
    }

    @BeforeAll
    static void trainAndTeach() throws IOException {
        Files.writeString(folder.resolve("s.csv"), """
                shape,label,x1,y1,x2,y2
                ell,L,0,0,0,2
                ell,L,0,2,2,2
                =tee,,0,0,2,0
                =tee,,1,0,1,2
                dash,,0,0,1,0
                """);
        tessera("train " + SMALL + " --out %/net").succeeds();
        teaching = tessera("teach %/net %/s.csv --at 1,1 --out %/taught").succeeds();
    }

    @Test
    void shapesTaughtAtOnePlaceAreNamedAtOthersInInputOrder() {
        assertTrue(teaching.err().contains("'dash' drives no pool"), teaching.err());
        assertEquals(
                """
                stimulus,x,y,label,score,ties
                ell,6,5,L,1,
                ell,3,7,L,1,
                '=tee,6,5,'=tee,1,
                '=tee,3,7,'=tee,1,
                dash,6,5,,0,
                dash,3,7,,0,
                """,
                tessera("recognize %/taught %/s.csv --at 6,5 --at 3,7")
                        .succeeds()
                        .out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"teach --out %/long", "encode --out %/long.npy", "recognize"})
    void aStimulusLargerThanTheRetinaGetsAWarning(String command) throws IOException {
        Files.writeString(folder.resolve("long.csv"), "shape,x1,y1,x2,y2\nlong,0,0,20,0\n");
        String err =
                tessera(command + " %/taught %/long.csv --at 0,0").succeeds().err();
        assertTrue(err.contains("'long' is 21x1"), err);
    }

    @Test
    void stimuliOfTheWrongKindAreNamed() {
        String err = tessera("train configs/digits.yaml --stimuli %/s.csv --out %/wrong")
                .err();
        assertTrue(err.contains("s.csv: these stimuli are line shapes"), err);
    }

    @Test
    void codesAreTheSameAtTwoPlaces() throws IOException {
        tessera("encode %/net %/s.csv --at 1,1 --out %/a.npy").succeeds();
        tessera("encode %/net %/s.csv --at 6,5 --out %/b.npy").succeeds();
        byte[] codes = Files.readAllBytes(folder.resolve("a.npy"));
        assertArrayEquals(codes, Files.readAllBytes(folder.resolve("b.npy")));
        ByteBuffer cells = ByteBuffer.wrap(codes).order(ByteOrder.LITTLE_ENDIAN);
        // The L has three fragments, and the T four.
        assertEquals(
                7,
                IntStream.range(32, codes.length / 4)
                        .mapToDouble(k -> cells.getFloat(4 * k))
                        .sum());
    }

    @Test
    void eachStimulusIsMapped() throws IOException {
        tessera("map %/taught %/s.csv --out %/maps").succeeds();
        List<String> rows = Files.readAllLines(folder.resolve("maps/maps.csv"));
        assertEquals(
                64,
                rows.stream().filter(row -> row.contains(",ell,conjunction,")).count());
        assertEquals(
                1,
                rows.stream()
                        .filter(row -> row.contains(",ell,F1,") && row.endsWith(",1"))
                        .count());
        assertTrue(Files.exists(folder.resolve("maps/plots/1-_tee.svg")));
    }

    @Test
    void trainingGoesOnFromASavedNetwork() throws IOException {
        tessera("train " + SMALL + " --seed 5 --set training.frames=30000 --out %/whole")
                .succeeds();
        tessera("train " + SMALL + " --seed 5 --set training.frames=10000 --out %/parts")
                .succeeds();
        tessera("train " + SMALL + " --set training.frames=20000 --from %/parts --out %/parts --force")
                .succeeds();
        assertEquals(-1, Files.mismatch(folder.resolve("whole"), folder.resolve("parts")));
    }

    @Test
    void aRunIsRepeatedByteForByteFromItsResolvedConfig() throws IOException {
        String printed = tessera("run " + SMALL
                        + " --seed 3 --set test.curve-points=1 --set test.controls=[wired] --out %/first")
                .succeeds()
                .out();
        tessera("run %/first/config.yaml --out %/second").succeeds();
        assertEquals(Files.readString(folder.resolve("first/conditions.csv")), printed);
        try (Stream<Path> files = Files.walk(folder.resolve("first"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path twin =
                        folder.resolve("second").resolve(folder.resolve("first").relativize(file));
                // The summary has the seconds, and the report has the command as it was typed. Both have digests.
                boolean differs = Stream.of("summary.json", "report.json", "report.html", ".tessera-run.json")
                        .anyMatch(file::endsWith);
                assertTrue(differs || Files.mismatch(file, twin) == -1, file.toString());
            }
        }
        Map<?, ?> summary = Trees.readYaml(folder.resolve("first/summary.json"));
        assertEquals(3L, summary.get("seed"));
        assertTrue(((Map<?, ?>) summary.get("metrics")).keySet().containsAll(List.of("accuracy", "frames")));
        assertTrue(((Map<?, ?>) summary.get("seconds")).containsKey("training"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "teach %/net %/s.csv --at 10,0 --out %/x | s.csv: at 10,0",
                "teach %/net %/s.csv --at 1 --out %/x | X,Y",
                "teach %/net %/s.csv --at 1,1 --out %/taught | exists already",
                "teach %/net %/none.csv --at 1,1 --out %/x | none.csv: no such file",
                "encode %/s.csv %/s.csv --at 1,1 --out %/x | s.csv: is not a trained network",
                "map %/net %/net --out %/x | net: is a zip archive",
                "train configs/line-shapes.yaml --set training.frames --out %/x | KEY=VALUE",
                "train configs/digits.yaml --stimuli %/s.csv --out %/x | line shapes",
                "run %/s.csv --out %/x | s.csv: expected keys",
                "run configs --out %/x | is a folder",
                "recognise | recognize"
            })
    void badInputGetsAShortMessageAndLeavesNothing(String line, String complaint) {
        Shell shell = tessera(line);
        assertEquals(2, shell.status(), shell.err());
        assertTrue(shell.err().contains(complaint) && shell.err().lines().count() <= 3, shell.err());
        assertEquals("", shell.out());
        assertFalse(Files.exists(folder.resolve("x")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "train", "teach", "recognize", "encode", "map"})
    void helpHasAnExample(String command) {
        assertTrue(tessera(command + " --help").succeeds().out().contains("Example: tessera " + command));
    }
}
