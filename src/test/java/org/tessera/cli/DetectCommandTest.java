package org.tessera.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tessera.Emblems;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

class DetectCommandTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void teachByAFolderOfCrops() throws IOException {
        Emblems.write(Emblems.crops(80, 0), folder.resolve("crops"));
        Picture scene = Emblems.scene(new Size(120, 70), 999, new Region(60, 12, 36, 48));
        Emblems.write(
                List.of(
                        Stimulus.named("=a b.png", scene),
                        Stimulus.named("empty.png", Emblems.scene(new Size(60, 50), 998))),
                folder.resolve("scenes"));
        Files.writeString(folder.resolve("net.yaml"), Emblems.NETWORK);
        Shell.run(folder, "teach %/net.yaml %/crops --out %/net.tessera").succeeds();
    }

    @Test
    void givesBoxesAsCsvAndDrawn() throws IOException {
        String out = Shell.run(folder, "detect %/net.tessera %/scenes --out %/found --explain")
                .succeeds()
                .out();
        List<String> lines = out.lines().toList();
        assertEquals("image,label,x,y,width,height,score,evidence", lines.get(0));
        assertEquals(2, lines.size(), out);
        String[] cells = lines.get(1).replace("\"", "").split(",", -1);
        assertEquals(List.of("'=a b.png", "emblem"), List.of(cells[0], cells[1]));
        assertArrayEquals(
                new double[] {60, 12, 36, 48},
                Arrays.stream(cells, 2, 6).mapToDouble(Double::parseDouble).toArray(),
                5);
        assertEquals(out, Files.readString(folder.resolve("found/boxes.csv")));
        assertTrue(ImageIO.read(folder.resolve("found/0-_a_b_png.png").toFile()).getWidth() > 120);
        assertTrue(Files.exists(folder.resolve("found/why/0-_a_b_png-1.png")));
        assertEquals(
                1,
                Shell.run(folder, "detect %/net.tessera %/scenes --widths 14,18")
                        .succeeds()
                        .out()
                        .lines()
                        .count());
    }

    @Test
    void explainsAnAnswer() {
        List<String> rows = Shell.run(folder, "explain %/net.tessera %/crops/emblem/0.png --most 3 --out %/why")
                .succeeds()
                .out()
                .lines()
                .toList();
        assertEquals(4, rows.size());
        assertTrue(rows.get(1).startsWith("0.png,emblem,"), rows.get(1));
        assertTrue(Files.exists(folder.resolve("why/0-0_png.png")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            detect %/net.tessera %/scenes --label emblen | has not been taught
            detect %/net.tessera %/scenes --widths 9,3 | narrowest first
            detect %/net.tessera %/scenes --criterion 1 | criterion
            detect %/net.tessera docs/letters.csv | pictures are needed
            teach networks/patches.yaml %/crops --out %/no | train
            teach configs/cars.yaml %/crops --out %/no | not a network
            """)
    void refusesWhatCannotWork(String line, String cause) {
        Shell shell = Shell.run(folder, line);
        assertEquals(2, shell.status());
        assertTrue(shell.err().contains(cause), shell.err());
    }
}
