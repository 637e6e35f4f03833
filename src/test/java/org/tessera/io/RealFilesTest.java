package org.tessera.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.tessera.Samples.assertRefused;
import static org.tessera.io.Packing.text;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.Samples;
import org.tessera.core.Settings;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/** Files and folders as other programs leave them. */
class RealFilesTest {
    private static final Path IMAGES = Path.of("src/test/resources/images");

    @TempDir
    Path folder;

    private static float[] greys(Path file) {
        return Picture.of(StimulusFiles.read(file).get(0).pattern()).greys();
    }

    private static List<String> names(Path source) {
        return StimulusFiles.read(source).stream().map(Stimulus::name).toList();
    }

    /** Pillow saved each from the same six greys. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "palette.png",
                "palette.gif",
                "palette.tif",
                "ink.png",
                "grey.jpg",
                "cmyk.jpg",
                "cmy.jpg",
                "cmyk.tif"
            })
    void aPictureIsTheSameInAnyColourModel(String name) {
        assertArrayEquals(new float[] {0, 0.2f, 0.4f, 0.5f, 0.8f, 1}, greys(IMAGES.resolve(name)), 0.01f);
    }

    /** The table has each PngSuite file's mean grey as Pillow reads it, with a pixel weighted by its index. */
    @Test
    void everyKindOfPngReadsAsPillowReadsIt() throws IOException {
        Path suite = Samples.data("formats/png");
        List<CsvReader.CsvRow> rows = CsvReader.read(IMAGES.resolve("pngsuite.csv"), List.of("file", "grey"));
        assertEquals(names(suite).size(), rows.size());
        for (CsvReader.CsvRow row : rows) {
            float[] greys = greys(suite.resolve(row.get("file")));
            double sum = IntStream.range(0, greys.length)
                    .mapToDouble(k -> (k + 1.0) * greys[k])
                    .sum();
            double weights = greys.length * (greys.length + 1) / 2.0;
            assertEquals(Settings.asNumber(row.get("grey")), sum / weights, 0.002, row.get("file"));
        }
    }

    @Test
    void aPngThatIsDamagedOrAnimatedIsRefused() throws IOException {
        byte[] png = Files.readAllBytes(IMAGES.resolve("palette.png"));
        png[42] ^= 0x40;
        Path recoloured = Files.write(folder.resolve("a.png"), png);
        assertRefused(() -> greys(recoloured), "a.png: the image is damaged");
        assertRefused(() -> greys(IMAGES.resolve("stack.png")), "several pages or frames");
    }

    @Test
    void strayFilesArePassedOverInAFolderAndInItsArchive() throws IOException {
        byte[] png = Packing.image(BufferedImage.TYPE_BYTE_GRAY, "png");
        Map<String, byte[]> files = new TreeMap<>(Map.of("set/a/10.png", png, "set/a/9.png", png));
        for (String stray : List.of(
                "set/.DS_Store",
                "set/a/Thumbs.db",
                "set/a/desktop.ini",
                "set/a/._9.png",
                "set/a/@eaDir/9.png/thumb.jpg",
                "set/$RECYCLE.BIN/old.png",
                "set/__MACOSX/9.png",
                "__MACOSX/set/a/._9.png")) {
            files.put(stray, text("junk"));
        }
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        Files.createSymbolicLink(folder.resolve("set/.loop"), folder);
        Path zip = Files.write(folder.resolve("set.zip"), Packing.zip(files));
        assertEquals(List.of("a/9.png", "a/10.png"), names(folder.resolve("set")));
        assertEquals(List.of("a/9.png", "a/10.png"), names(zip));

        files.put("set/a/empty.jpg", new byte[0]);
        Files.write(zip, Packing.zip(files));
        assertRefused(() -> names(zip), "set.zip: a/empty.jpg: is not a PNG");
        Files.createSymbolicLink(folder.resolve("set/a/up"), folder.resolve("set"));
        assertRefused(() -> names(folder.resolve("set")), "leads back to a folder that holds it");
    }

    /** Windows writes the names in an archive in its own code page. */
    @Test
    void anArchiveWithNamesInAnotherEncodingSaysWhatToDo() throws IOException {
        String zip = new String(Packing.zip(Map.of("Gr??e.png", new byte[0])), StandardCharsets.ISO_8859_1);
        Path file = Files.writeString(
                folder.resolve("a.zip"), zip.replace("??", "\u0094\u00e1"), StandardCharsets.ISO_8859_1);
        assertRefused(() -> names(file), "a.zip", "not plain UTF-8", "unpack it");
    }

    @Test
    void anyNameStaysTextInASpreadsheetAndIsReadBack() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        List<String> pieces =
                List.of("=", "+", "-", "@", "'", "\"", "1", "e", ",", ";", "<b>", "\t", "\r", "\n", " ", "#");
        List<String> names = new ArrayList<>(List.of("=1+1", "<b>", "'=1+1", "-1+1", "-e1"));
        while (names.size() < 2000) {
            names.add(random.ints(1 + random.nextInt(5), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining()));
        }
        Table table = Table.of("n", "name");
        names.forEach(name -> table.add(1, name));
        Path file = folder.resolve("names.csv");
        CsvWriter.write(table, file);
        assertEquals(
                names,
                Sheet.read(file, StandardCharsets.UTF_8, header -> true)
                        .orElseThrow()
                        .table()
                        .texts("name"));
        // A cell may start with a sign only if it is a number, or nothing more.
        Pattern formula = Pattern.compile("(?m)^1,\"?\\s*([=@]|[+-][0-9.,]*([+=@<'#-]|(?<![0-9.,])e))");
        names.removeIf(name -> name.contains("\n") || name.contains("\r"));
        Table oneLineEach = Table.of("n", "name");
        names.forEach(name -> oneLineEach.add(1, name));
        CsvWriter.write(oneLineEach, file);
        assertFalse(formula.matcher(Files.readString(file)).find());
    }
}
