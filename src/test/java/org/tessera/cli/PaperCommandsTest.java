package org.tessera.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaperCommandsTest {
    @TempDir
    private Path folder;

    private String messages = "";

    @BeforeEach
    void writeStimuli() throws IOException {
        Files.writeString(folder.resolve("shapes.csv"), "shape,x1,y1,x2,y2\nline,0,0,4,0\nell,0,0,0,1\nell,0,1,1,1\n");
        Files.writeString(folder.resolve("apart.csv"), "shape,x1,y1,x2,y2\nbars,0,0,2,0\nbars,0,1,2,1\n");
        Files.writeString(
                folder.resolve("tooth.pgm"), "P2 5 5 255\n" + "0 ".repeat(10) + "9 9 0 9 9 " + "9 ".repeat(10) + "\n");
        Files.writeString(folder.resolve("grey.pgm"), "P2 3 3 255\n0 0 0 90 90 90 200 200 200\n");
    }

    /** Runs a command in which {@code @} stands for the folder, and gives the lines that it printed. */
    private List<String> run(int status, String command) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(command.split(" "))
                .map(word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
                .toArray(String[]::new);
        assertEquals(status, Tessera.run(new PrintWriter(out), new PrintWriter(err), words), err::toString);
        messages = err.toString();
        return out.toString().lines().toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "lines --grid 3 --segments rook --joints 2 --presence | 1610,48,138",
                "patches --size 4x4 --parts 4x2,2x4 | 65536,512,12",
                "patches --size 4x4 --parts 3x3,3x3 --presence | 65536,512,866"
            })
    void aCensusIsOneRow(String options, String row) {
        assertEquals(List.of("patterns,fragments,ambiguous", row), run(0, "census " + options));
    }

    @Test
    void reconstructCountsAndDraws() {
        assertEquals(List.of("stimulus,patterns", "line,1", "ell,1"), run(0, "reconstruct @shapes.csv"));
        assertEquals(
                "line,3",
                run(0, "reconstruct @shapes.csv --presence --grid 7 --out @drawn")
                        .get(1));
        assertTrue(Files.exists(folder.resolve("drawn/patterns-1.png")));
        assertEquals(
                List.of("stimulus,patterns", "line/1,3", "line/2,3"),
                run(0, "reconstruct @drawn/rivals.csv --presence --grid 7"));
        assertEquals("tooth.pgm,3", run(0, "reconstruct @tooth.pgm").get(1));
        assertEquals("grey.pgm,1", run(0, "reconstruct @grey.pgm --sigma 1").get(1));
    }

    @Test
    void aSearchThatDoesNotFinishIsUndecided() {
        assertEquals(
                List.of("stimulus,patterns", "line,undecided", "ell,1"), run(0, "reconstruct @shapes.csv --presence"));
        assertTrue(messages.contains("'line' is undecided"), messages);
        assertEquals(
                "tooth.pgm,undecided",
                run(0, "reconstruct @tooth.pgm --budget 30").get(1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "census | Missing required subcommand",
                "census lines --grid 4 --segments king | 2^42",
                "census lines --grid 1 --segments rook | at least 2 points",
                "census lines --grid 3 --segments rook --joints 3 | 2 or 4 joint types",
                "census patches --size 6x6 --parts 3x3 | 2^36",
                "census patches --size 64x64 --parts 32x32 | 2^4096",
                "census patches --size 4x4 --parts 5x2 | does not fit",
                "census patches --size 4 --parts 3x3 | such as 5x2",
                "census patches --size 4x0 --parts 3x3 | from 1 to",
                "reconstruct @apart.csv --out @out | apart.csv: 'bars': is not connected",
                "reconstruct @shapes.csv --grid 3 | 'line': spans 5x1 points",
                "reconstruct @shapes.csv --budget 0 | at least 1 step",
                "reconstruct @grey.pgm | --sigma",
                "reconstruct @shapes.csv --parts 3x3 | holds line shapes, and --parts is for pictures",
                "reconstruct @shapes.csv --sigma 1 --out @out | --sigma is for pictures",
                "reconstruct @tooth.pgm --joints 2 | holds pictures, and --joints is for line shapes",
                "reconstruct @tooth.pgm --grid 5 | --grid is for line shapes",
                "reproduce --images @shapes.csv --out @out | not images",
                "reproduce --images @tooth.pgm --out @out | no picture is as large",
                "reproduce --sigma 0 --out @out | sigma must be",
                "reproduce --out @. | exists already"
            })
    void badInputIsRefusedAndWritesNothing(String command, String cause) {
        assertEquals(List.of(), run(2, command));
        assertTrue(messages.contains(cause), messages);
        assertFalse(Files.exists(folder.resolve("out")));
    }

    @Test
    void withNoImagesAReproductionSaysThatItsPatchesAreGenerated() throws IOException {
        List<String> rows = run(0, "reproduce --quick --out @paper");
        assertEquals(rows, Files.readAllLines(folder.resolve("paper/comparison.csv")));
        assertTrue(rows.get(1).startsWith("table1_census,Table 1,3×3 shapes (% ambiguous),0.16,0.08,0.24,0.143632,"));
        List<String> patchRows = rows.stream()
                .filter(row -> row.matches("(table[345]|search).*"))
                .toList();
        assertEquals(15, patchRows.size());
        patchRows.forEach(row -> assertTrue(row.contains("generated dead leaves"), row));
        // Minsky and Papert's theorem: no two figures have the same triplets.
        assertTrue(Files.readString(folder.resolve("paper/triplets.csv"))
                .matches("(?s).*triplets,12060,[0-9.]+,57831,0\\s*"));
        for (String figure : List.of("3", "4", "5", "6a", "6b")) {
            assertTrue(Files.exists(folder.resolve("paper/plots/figure-" + figure + ".svg")), figure);
        }
    }
}
