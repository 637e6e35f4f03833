package org.tessera.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.cli.Shell;
import org.tessera.core.Settings;

/** Works a network's responses out again from its exported arrays alone. */
class NetworkArraysTest {
    private static final String SAMPLES = "src/test/resources/format-1/";

    @TempDir
    private Path folder;

    private static ByteBuffer cells(byte[] npy) {
        ByteBuffer bytes = ByteBuffer.wrap(npy).order(ByteOrder.LITTLE_ENDIAN);
        return bytes.position(10 + bytes.getShort(8));
    }

    private static float[] floats(byte[] npy) {
        ByteBuffer cells = cells(npy);
        float[] values = new float[cells.remaining() / 4];
        cells.asFloatBuffer().get(values);
        return values;
    }

    private byte[] exported(String name) {
        return Archive.read(folder.resolve("n.npz")).get(name + ".npy");
    }

    private List<String> texts(String name) throws IOException {
        return Npy.labels(Files.write(folder.resolve("texts.npy"), exported(name)));
    }

    private float[] encoded(String layer) throws IOException {
        Shell.run(folder, "encode %/n.tessera %/s.csv --at 3,2 --force --out %/r.npy --layer " + layer)
                .succeeds();
        return floats(Files.readAllBytes(folder.resolve("r.npy")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"false", "true"})
    void theArraysTakeF1ToF2AndF2ToTheConjunctionUnits(String scrambled) throws IOException {
        Files.writeString(
                folder.resolve("s.csv"),
                "shape,x1,y1,x2,y2\n<b>,0,0,0,2\n<b>,0,2,2,2\n𝛂é,0,0,2,0\n𝛂é,1,0,1,2\n𝛂é,1,2,2,2\n");
        Shell.run(
                        folder,
                        "train configs/line-shapes.yaml --stimuli %/s.csv --out %/n.tessera --set network.retina=[9,7]"
                                + " --set training.frames=5e4 --set network.scrambled=" + scrambled
                                + " --set network.stages.more.f1.kind=orientations")
                .succeeds();
        Shell.run(folder, "teach %/n.tessera %/s.csv --at 2,2 --out %/n.tessera --force")
                .succeeds();
        Shell.run(folder, "export %/n.tessera --out %/n.npz").succeeds();
        assertEquals(List.of("<b>", "𝛂é"), texts("labels"));
        assertEquals(List.of("one-example", "one-example"), texts("readout_kind"));

        int pools = texts("pool_stage").size();
        int units = texts("type_stage").size() * 9 * 7;
        float[] f1 = encoded("f1");
        ByteBuffer wiring = cells(exported("wiring")).slice().order(ByteOrder.LITTLE_ENDIAN);
        float[] f2 = new float[2 * pools];
        for (int cell = 0; cell < f1.length; cell++) {
            int pool = wiring.getInt(4 * (cell % units));
            if (pool >= 0) {
                f2[cell / units * pools + pool] = Math.max(f2[cell / units * pools + pool], f1[cell]);
            }
        }
        assertArrayEquals(f2, encoded("f2"));

        float[] weights = floats(exported("readout_weights"));
        float[] responses = new float[4];
        for (int k = 0; k < responses.length; k++) {
            float[] seen = Arrays.copyOfRange(f2, k / 2 * pools, (k / 2 + 1) * pools);
            float[] set = Arrays.copyOfRange(weights, k % 2 * pools, (k % 2 + 1) * pools);
            responses[k] = (float) IntStream.range(0, pools)
                            .filter(p -> seen[p] > 0 && set[p] > 0)
                            .count()
                    / IntStream.range(0, pools)
                            .filter(p -> seen[p] > 0 || set[p] > 0)
                            .count();
        }
        assertTrue(responses[0] > 0);
        assertArrayEquals(responses, encoded("conjunctions"), 1e-6f);
    }

    @Test
    void patchesAreTheWeightsThatTheNetworkHolds() {
        Shell.run(folder, "export " + SAMPLES + "patches.tessera --out %/n.npz").succeeds();
        float[] held = floats(Archive.read(Path.of(SAMPLES, "patches.tessera")).get("patches/f1/library/patches.npy"));
        assertArrayEquals(held, floats(exported("patches_fragments")));
    }

    @Test
    void anExportCannotReplaceTheNetwork() throws IOException {
        Path network = Files.copy(Path.of(SAMPLES, "lines.tessera"), folder.resolve("n.tessera"));
        assertEquals(
                2,
                Shell.run(folder, "export %/n.tessera --out %/n.tessera --force")
                        .status());
        assertEquals(-1, Files.mismatch(network, Path.of(SAMPLES, "lines.tessera")));
    }

    @Test
    void inspectingCountsWhatTheFileHolds() throws IOException {
        Path file = Path.of(SAMPLES, "patches.tessera");
        Files.writeString(
                folder.resolve("facts.json"),
                Shell.run(folder, "inspect --json " + file).succeeds().out());
        Map<?, ?> facts = Trees.readJson(folder.resolve("facts.json"));
        ByteBuffer cells = cells(Archive.read(file).get("patches/f2/owners.npy"));
        int[] owners =
                IntStream.generate(cells::getInt).limit(cells.remaining() / 4).toArray();

        Map<?, ?> stage = Settings.asMap(Settings.asMap(facts.get("stages")).get("patches"));
        assertEquals(owners.length / 90L, stage.get("fragment-types"));
        assertEquals(IntStream.of(owners).filter(pool -> pool >= 0).count(), stage.get("f1-units-in-pools"));
        assertEquals(List.of("0", "1", "2"), facts.get("labels"));
        String text = Shell.run(folder, "inspect " + file).out();
        assertTrue(text.contains("e28a479e9efc2cbffb049addf238db132f75d25cf6df579e6d98f310674772c4"), text);
    }

    @Test
    void inspectingAFileThatIsCutShortSaysSo() throws IOException {
        byte[] whole = Files.readAllBytes(Path.of(SAMPLES, "patches.tessera"));
        for (int tenths = 0; tenths < 8; tenths++) {
            Files.write(folder.resolve("cut.tessera"), Arrays.copyOf(whole, whole.length * tenths / 10));
            Shell shell = Shell.run(folder, "inspect %/cut.tessera");
            assertEquals(2, shell.status());
            assertTrue(shell.err().contains("cut.tessera: "), shell.err());
        }
    }
}
