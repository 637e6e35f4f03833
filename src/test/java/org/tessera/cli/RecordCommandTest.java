package org.tessera.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.io.CsvWriter;
import org.tessera.io.NetworkFile;
import org.tessera.io.ShapeTable;
import org.tessera.io.StimulusFiles;
import org.tessera.io.Trees;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.recording.GridRecording;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Stimulus;

class RecordCommandTest {
    @TempDir
    private static Path folder;

    @BeforeAll
    static void saveNetworks() throws IOException {
        List<Stimulus> shapes = Samples.NOVEL.subList(0, 3);
        CsvWriter.write(ShapeTable.of(shapes), folder.resolve("shapes.csv"));
        try (Network network = Network.build(Samples.LINES.with(Description.PositionPooling.WIRED), Seed.of(1))) {
            network.learn(Drift.of(shapes).frames(0));
            NetworkFile.save(network, folder.resolve("untaught.tessera"));
            network.teach(shapes, new Position(0, 0));
            NetworkFile.save(network, folder.resolve("taught.tessera"));
        }
    }

    private static Shell tessera(String line) {
        return Shell.run(folder, line);
    }

    @Test
    void theFileHoldsTheRecordingOfAnUntaughtNetwork() throws IOException {
        tessera("record %/untaught.tessera %/shapes.csv --step 7 --repeats 3 --noise 0.1 --seed 5 --out %/r")
                .succeeds();
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("r/responses.npy")))
                .order(ByteOrder.LITTLE_ENDIAN);
        try (Network network = NetworkFile.load(folder.resolve("untaught.tessera"))) {
            String header = new String(file.array(), 10, file.getShort(8), StandardCharsets.US_ASCII);
            assertTrue(header.contains("(3, 1, 2, 3, " + network.layers().pools() + ",)"), header);
            List<Stimulus> shapes = StimulusFiles.read(folder.resolve("shapes.csv"));
            assertEquals(
                    FloatBuffer.wrap(GridRecording.of(network, shapes, 7, 3, 0.1, Seed.of(5))
                            .pools()),
                    file.position(10 + header.length()).asFloatBuffer());
        }
        Map<?, ?> metrics =
                (Map<?, ?>) Trees.readJson(folder.resolve("r/summary.json")).get("metrics");
        assertEquals(1, ((Number) metrics.get("cross_position_decoding")).doubleValue());
        assertFalse(Files.exists(folder.resolve("r/conjunctions.npy")));
    }

    @Test
    void noiseFollowsTheSeed() {
        String line = "recognize %/taught.tessera %/shapes.csv --noise 0.1";
        assertEquals(tessera(line).succeeds().out(), tessera(line + " --seed 1").out());
        assertNotEquals(
                tessera(line).out(), tessera(line + " --seed 2").succeeds().out());
    }

    @Test
    void mapShowsTheChosenUnits() throws IOException {
        String label = Samples.NOVEL.get(1).label();
        tessera("map %/taught.tessera %/shapes.csv --first 1 --f1 0@4,4 --pool 2,0 --conjunction " + label
                        + " --out %/m")
                .succeeds();
        List<String> rows = Files.readAllLines(folder.resolve("m/units.csv"));
        List<String> units = List.of("F1 unit 0 at 4,4", "F2,pool 2", "F2,pool 0", "conjunction unit " + label);
        assertEquals(1 + units.size(), rows.size());
        IntStream.range(0, units.size())
                .forEach(k -> assertTrue(rows.get(k + 1).contains(units.get(k)), rows.get(k + 1)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "record | --step 0 | --step must be at least 1",
                "record | --step 8 | only one place",
                "record | --repeats 2000000000 | the limit is 2,000,000",
                "record | --noise -1 | noise must be from 0",
                "map | --units spiking --noise 1 | --noise is for rate units",
                "map | --pool 999 | there is no pool 999",
                "map | --f1 0@10,0 | the retina is 10x9",
                "map | --f1 3 | such as 12@5,7",
                "map | --conjunction absent | 'absent' has not been taught"
            })
    void badInputIsRefused(String command, String options, String words) {
        Shell shell = tessera(command + " %/taught.tessera %/shapes.csv --out %/bad " + options);
        assertEquals(2, shell.status());
        assertTrue(shell.err().contains(words), shell.err());
        assertFalse(Files.exists(folder.resolve("bad")));
    }
}
