package org.tessera.io;

import static java.awt.image.BufferedImage.TYPE_3BYTE_BGR;
import static java.awt.image.BufferedImage.TYPE_4BYTE_ABGR;
import static java.awt.image.BufferedImage.TYPE_BYTE_INDEXED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.io.Packing.image;
import static org.tessera.io.Packing.npy;
import static org.tessera.io.Packing.text;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.experiment.Config;
import org.tessera.experiment.trials.Coordinates;
import org.tessera.experiment.trials.Layout;
import org.tessera.experiment.trials.Subject;
import org.tessera.experiment.trials.TrialTable;
import org.tessera.network.Network;
import org.tessera.stimulus.Stimulus;

/**
 * Damaged files must give a result, or a complaint that names them. For a longer campaign:
 * {@code mvn -Dquick -Dtest=FuzzTest -Dfuzz.rounds=20000 -Dfuzz.seed=2 test}.
 */
class FuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 100);
    private static final Seed SEED = Seed.of(Long.getLong("fuzz.seed", 1));
    private static final Path STORED = Path.of("src/test/resources/format-1");

    @TempDir
    Path folder;

    private int rounds = ROUNDS;

    private void fuzz(String name, byte[] sound, Consumer<Path> reader) throws IOException {
        fuzz(name, sound, bytes -> bytes, reader);
    }

    /** Content is damaged before it is packed, or else a checksum would stop nearly all of it at the door. */
    private void fuzz(String name, byte[] sound, IOFunction<byte[], byte[]> packing, Consumer<Path> reader)
            throws IOException {
        Path file = folder.resolve(name);
        reader.accept(Files.write(file, packing.apply(sound)));
        Map<String, Integer> faults = new TreeMap<>();
        int refused = 0;
        for (int round = 0; round < rounds; round++) {
            SplittableRandom random = SEED.derive(name).derive(round).random();
            Files.write(file, packing.apply(Mutations.of(sound, random)));
            try {
                reader.accept(file);
            } catch (InputException e) {
                refused++;
                if (!String.valueOf(e.getMessage()).contains(name)) {
                    faults.putIfAbsent("unnamed: " + e.getMessage(), round);
                }
            } catch (RuntimeException | VirtualMachineError e) {
                faults.putIfAbsent(
                        e.getClass() + " at "
                                + Stream.of(e.getStackTrace()).limit(5).toList(),
                        round);
            }
        }
        assertEquals(Map.of(), faults, name);
        assertTrue(refused > 0, name);
    }

    @Test
    void shapeTables() throws IOException {
        fuzz("a.csv", Files.readAllBytes(Path.of("docs/letters.csv")), StimulusFiles::read);
        fuzz(
                "b.csv",
                text("\uFEFFTitle\r\nShape;label;x1;y1;x2;y2\r\n\"é;\";'=1;0;0;2,0;2\r\nb;;-1;0;1;0\r\n"),
                StimulusFiles::read);
    }

    @ParameterizedTest
    @ValueSource(strings = {"h264.mp4", "grey.mkv", "rgb.avi", "resized.ts", "mpeg2.mpg", "patches.gif", "imagej.tif"})
    void films(String name) throws IOException {
        fuzz(
                name,
                Files.readAllBytes(Path.of("src/test/resources/film", name)),
                file -> FilmFiles.read(file, 8, frame -> {}));
    }

    @Test
    void clips() throws IOException {
        fuzz("a.npy", Packing.npy("<i2", "2, 2, 5, 6, 3", new byte[720]), file -> FilmFiles.read(file, 4, frame -> {}));
    }

    @Test
    void trialTables() throws IOException {
        Layout layout =
                Layout.DEFAULT.in(Coordinates.degrees(2)).otherwiseAt(0, 0).stimuliFrom(STORED.resolve("letters.csv"));
        List<Stimulus> letters = StimulusFiles.read(STORED.resolve("letters.csv"));
        try (Network network = NetworkFile.load(STORED.resolve("lines.tessera"))) {
            for (String table : List.of(
                    "n,sample,probe,probe_pos,\n1,#,$,\"[0.5, -1]\",\n2,,,,\n",
                    "sample;choice1;choice1_x;choice2;choice2_y\r\n1;#;$;0,5;#;-1\r\n",
                    "stimulus,x,y,label1,label2\n#,0,1,#,$\n$,1,0,NA,NA\n")) {
                fuzz(
                        "trials.csv",
                        text(table.replace("#", letters.get(0).name())
                                .replace("$", letters.get(1).name())),
                        file -> TrialTable.read(file, layout).putTo(new Subject(network), Progress.SILENT));
            }
        }
    }

    @Test
    void labels() throws IOException {
        Path pictures = Files.write(folder.resolve("two"), Packing.idx(2, 2, 1, 1));
        Consumer<Path> reader = file -> StimulusFiles.read(pictures, file);
        fuzz("lines.txt", text("7.0e+00\r\n\"3\"\r\n"), reader);
        fuzz("table.csv", text("id;Label\n1;cat\n0;dog\n"), reader);
        fuzz("labels.idx", Packing.idx(2, 2), reader);
        fuzz("numbers.npy", npy("<i8", "2,", new byte[16]), reader);
        fuzz("strings.npy", npy("<U1", "2,", text("a\0\0\0b\0\0\0")), reader);
    }

    @Test
    void arrays() throws IOException {
        fuzz("plain.idx", Packing.idx(12, 2, 2, 3), StimulusFiles::read);
        fuzz("inner.gz", Packing.idx(12, 2, 2, 3), Packing::gzip, StimulusFiles::read);
        fuzz("outer.gz", Packing.gzip(Packing.idx(12, 2, 2, 3)), StimulusFiles::read);
        fuzz("floats.npy", npy(">f4", "2, 2, 3", new byte[48]), StimulusFiles::read);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "bmp", "gif", "tif"})
    void images(String format) throws IOException {
        IOFunction<byte[], byte[]> packing = format.equals("png") ? Packing::resealed : bytes -> bytes;
        fuzz("colour." + format, image(TYPE_3BYTE_BGR, format), packing, StimulusFiles::read);
        fuzz("palette." + format, image(TYPE_BYTE_INDEXED, format), packing, StimulusFiles::read);
    }

    @Test
    void rarerImages() throws IOException {
        for (String name : List.of("turned.png", "turned.tif", "floats.tif", "cmyk.jpg")) {
            fuzz(name, Files.readAllBytes(Path.of("src/test/resources/images", name)), StimulusFiles::read);
        }
        fuzz("plain.pgm", text("P2\n# note\n3 1\n15\n0 3 15\n"), StimulusFiles::read);
        fuzz("raw.ppm", text("P6 2 1 255\nabcdef"), StimulusFiles::read);
    }

    @Test
    void archives() throws IOException {
        byte[] png = image(TYPE_4BYTE_ABGR, "png");
        Map<String, byte[]> run =
                new TreeMap<>(Map.of("r/a.png", png, "r/b.png", png, "r/class_labels.txt", text("r/a.png r/b.png\n")));
        fuzz("folder.zip", Packing.zip(run), StimulusFiles::read);
        fuzz("runs.zip", Packing.zip(run), OneShotRuns::read);
        fuzz(
                "names.zip",
                text("cats/frame 10.png"),
                name -> Packing.zip(Map.of(new String(name, StandardCharsets.UTF_8), png)),
                StimulusFiles::read);
    }

    /** A resolved config has every key. */
    @ParameterizedTest
    @ValueSource(strings = {"line-shapes", "psychophysics", "attention", "evans-stringer-trace", "rules"})
    void configs(String name) throws IOException {
        Config config = Config.load(Path.of("configs", name + ".yaml"));
        fuzz(
                name + ".yaml",
                text(Trees.yaml(config.resolve().settings())),
                file -> Config.load(file).resolve());
    }

    /** The whole file, then its manifest and each tensor's header. */
    @ParameterizedTest
    @CsvSource({"lines.tessera,letters.csv", "patches.tessera,letters.npy"})
    void networks(String name, String stimuli) throws IOException {
        Stimulus letter = StimulusFiles.read(STORED.resolve(stimuli)).get(0);
        Consumer<Path> reader = file -> {
            try (Network network = NetworkFile.load(file)) {
                InputException.at(file, () -> network.recognize(letter, new Position(1, 1)));
            }
        };
        byte[] stored = Files.readAllBytes(STORED.resolve(name));
        fuzz(name, stored, reader);
        Map<String, byte[]> sound = Packing.unzip(stored);
        for (String entry : sound.keySet()) {
            Map<String, byte[]> entries = new LinkedHashMap<>(sound);
            // All the tensors' headers go through the same code, so they share the rounds.
            rounds = entry.endsWith(".npy") ? ROUNDS / 5 : ROUNDS;
            byte[] whole = entries.get(entry);
            int header = entry.endsWith(".npy") ? ArrayUtils.indexOf(whole, (byte) '\n') + 1 : whole.length;
            IOFunction<byte[], byte[]> packing = damaged -> {
                entries.put(entry, ArrayUtils.addAll(damaged, Arrays.copyOfRange(whole, header, whole.length)));
                return Packing.zip(entries);
            };
            fuzz(entry.replace('/', '-') + "." + name, Arrays.copyOf(whole, header), packing, reader);
            if (entry.startsWith("conjunctions/example")) {
                rounds = ROUNDS;
                IOFunction<byte[], byte[]> cells = damaged -> {
                    entries.put(entry, damaged);
                    return Packing.zip(entries);
                };
                fuzz("cells-" + entry.replace('/', '-') + "." + name, whole, cells, reader);
            }
        }
    }
}
