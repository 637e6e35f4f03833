package org.tessera.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tessera.Samples.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.Samples;
import org.tessera.stimulus.Exposure;
import org.tessera.stimulus.Placement;
import org.tessera.stimulus.Stimulus;

class ExposureTableTest {
    private static final String HEADER = "phase,stimulus,x,y,next,next_x,next_y,repeats\n";
    private static final List<Stimulus> STIMULI = Samples.textures(2, 1, 0, 1);

    @TempDir
    private Path folder;

    private Map<String, List<Exposure>> read(String text) throws IOException {
        return ExposureTable.read(Files.writeString(folder.resolve("exposures.csv"), text), STIMULI);
    }

    @Test
    void aSpreadsheetIsReadInItsOwnOrder() throws IOException {
        Map<String, List<Exposure>> phases = read("""
                My experiment
                Phase;Repeats;Stimulus;X;Y;Size;Next;Next_X;Next_Y;Next_Size;Notes
                swap;20;texture-0;-1;2,0;8;texture-1;3;4;16;grows
                ;5; texture-1 ;5;6;;texture-1;7;8
                again;0;texture-0;0;0;;texture-0;1;1
                Again;0;texture-1;0;0;;texture-0;1;1
                """);
        Stimulus p = STIMULI.get(0);
        Stimulus n = STIMULI.get(1);
        assertEquals(List.of("swap", "again"), List.copyOf(phases.keySet()));
        assertEquals(
                List.of(
                        new Exposure(
                                p,
                                Placement.of(-1, 2).sized(8),
                                n,
                                Placement.of(3, 4).sized(16),
                                20),
                        new Exposure(n, Placement.of(5, 6), n, Placement.of(7, 8), 5)),
                phases.get("swap"));
    }

    @Test
    void aMistakeIsNamedWithItsLine() {
        String row = ",texture-0,0,0,texture-1,1,1,5\n";
        assertRefused(() -> read(HEADER), "no exposures");
        assertRefused(() -> read(HEADER.replace("repeats", "repeat") + "a" + row), "lacks repeats");
        assertRefused(() -> read(HEADER + "a" + row + "b" + row + "a" + row), "line 4", "comes again");
        assertRefused(() -> read(HEADER + "a" + row.replace("texture-1", "textur-1")), "line 2", "'texture-1'?");
        assertRefused(() -> read(HEADER + "a" + row.replace(",5", ",-5")), "line 2", "repeats");
        assertRefused(() -> read(HEADER + "a" + row.replace(",0,0", ",0.5,0")), "line 2", "column x");
        assertRefused(() -> read("size," + HEADER + "8,a" + row), "line 2", "next_size");
    }
}
