package org.tessera.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.Samples;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.FloatTensor;

class PictureFilesTest {
    /** Three columns and two rows. */
    private static final int[] LEVELS = {0, 51, 102, 128, 204, 255};

    private static final Picture PICTURE =
            new Picture(new Size(3, 2), new float[] {0, 51 / 255f, 102 / 255f, 128 / 255f, 204 / 255f, 1});

    private static final Path IMAGES = Path.of("src/test/resources/images");

    @TempDir
    Path folder;

    private static float[] greys(Path file) {
        return ((Picture) StimulusFiles.read(file).get(0).pattern()).greys();
    }

    private Path image(String name, int type, String format) throws IOException {
        BufferedImage image = new BufferedImage(3, 2, type);
        for (int k = 0; k < LEVELS.length; k++) {
            int level = type == BufferedImage.TYPE_USHORT_GRAY ? 257 * LEVELS[k] : LEVELS[k];
            image.getRaster().setPixel(k % 3, k / 3, new int[] {level, level, level, 255});
        }
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        assertTrue(ImageIO.write(image, format, file.toFile()));
        return file;
    }

    private Path npy(String name, String type, String order, String shape, ByteBuffer data) throws IOException {
        String header = "{'descr': '" + type + "', 'fortran_order': " + order + ", 'shape': (" + shape + "), }\n";
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(("\u0093NUMPY\1\0" + (char) header.length() + "\0" + header).getBytes(StandardCharsets.ISO_8859_1));
        out.write(data.array());
        return Files.write(folder.resolve(name), out.toByteArray());
    }

    private static ByteBuffer bytes(int... values) {
        ByteBuffer bytes = ByteBuffer.allocate(values.length);
        Arrays.stream(values).forEach(value -> bytes.put((byte) value));
        return bytes;
    }

    /** The types are 8-bit grey, 16-bit grey, colour, and colour with alpha. */
    @ParameterizedTest
    @CsvSource({"10,png", "11,png", "5,png", "6,png", "10,tiff", "11,tiff", "5,tiff", "10,bmp", "5,bmp"})
    void theSamePictureIsTheSameInEveryFormat(int type, String format) throws IOException {
        assertArrayEquals(PICTURE.greys(), greys(image("p." + format, type, format)), 1e-6f);
    }

    @Test
    void aPgmIsScaledByItsOwnWhite() throws IOException {
        Path plain = Files.writeString(folder.resolve("a.pgm"), "P2\n# note\n3 1\n15\n0 3 15\n");
        Path raw = Files.writeString(folder.resolve("b.pgm"), "P5 3 1 100\n\0\24\144");
        assertArrayEquals(new float[] {0, 0.2f, 1}, greys(plain), 0.01f);
        assertArrayEquals(new float[] {0, 0.2f, 1}, greys(raw), 0.01f);
    }

    @Test
    void inkOnATransparentGroundShowsWhetherItIsBlackOrWhite() throws IOException {
        BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
        Path file = folder.resolve("ink.png");
        image.setRGB(0, 0, 0xFF000000);
        ImageIO.write(image, "png", file.toFile());
        assertArrayEquals(new float[] {0, 1}, greys(file));
        image.setRGB(0, 0, 0xFFFFFFFF);
        ImageIO.write(image, "png", file.toFile());
        assertArrayEquals(new float[] {1, 0}, greys(file));
    }

    @Test
    void aFolderIsInNaturalOrderAndLabelledBySubfolder() throws IOException {
        for (String name :
                List.of("cat/frame10.png", "cat/frame2.PNG", "cat/old/x.png", "dog.v2.png", ".cache/y.png")) {
            image(name, BufferedImage.TYPE_BYTE_GRAY, "png");
        }
        Files.writeString(folder.resolve("Thumbs.db"), "junk");
        Files.writeString(folder.resolve("cat/._frame2.png"), "junk");
        assertEquals(
                List.of("cat/frame2.PNG cat", "cat/frame10.png cat", "cat/old/x.png cat", "dog.v2.png dog.v2"),
                StimulusFiles.read(folder).stream()
                        .map(s -> s.name() + " " + s.label())
                        .toList());
        Files.writeString(folder.resolve("cat/bad.png"), "junk");
        assertRefused(() -> StimulusFiles.read(folder), "bad.png: is not a PNG");
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "bmp"})
    void anImageThatIsCutShortIsRefused(String format) throws IOException {
        BufferedImage noise = new BufferedImage(64, 64, BufferedImage.TYPE_3BYTE_BGR);
        noise.setRGB(0, 0, 64, 64, new SplittableRandom(1).ints(64 * 64).toArray(), 0, 64);
        Path file = folder.resolve("cut." + format);
        ImageIO.write(noise, format, file.toFile());
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) * 2 / 3));
        assertRefused(() -> StimulusFiles.read(file), "cut." + format, "damaged");
    }

    @Test
    void everyExifOrientationReadsUpright() {
        List<Stimulus> all = StimulusFiles.read(Samples.data("formats/exif"));
        float[] upright = ((Picture) all.get(0).pattern()).greys();
        assertEquals(8, all.size());
        for (Stimulus stimulus : all) {
            float[] greys = ((Picture) stimulus.pattern()).greys();
            double difference = IntStream.range(0, greys.length)
                    .mapToDouble(k -> Math.abs(greys[k] - upright[k]))
                    .sum();
            assertEquals(0, difference / greys.length, 0.03, stimulus.name());
        }
    }

    @Test
    void numpyArraysReadTheSameInAnyOrderOfAxesOrBytes() throws IOException {
        ByteBuffer bigEndian = ByteBuffer.allocate(48);
        Arrays.stream(LEVELS).forEach(level -> bigEndian.putDouble(level));
        assertArrayEquals(PICTURE.greys(), greys(npy("c.npy", "|u1", "False", "1, 2, 3", bytes(LEVELS))));
        assertArrayEquals(PICTURE.greys(), greys(npy("b.npy", ">f8", "False", "1, 2, 3", bigEndian)));
        Path fortran = npy("f.npy", "|u1", "True", "2, 2, 3", bytes(0, 9, 128, 9, 51, 9, 204, 9, 102, 9, 255, 9));
        assertArrayEquals(PICTURE.greys(), greys(fortran));
    }

    @Test
    void badArraysAreRefused() {
        assertRefused(() -> greys(npy("a.npy", "|u1", "False", "2, 2, 3", bytes(LEVELS))), "a.npy", "cut short");
        assertRefused(() -> greys(npy("a.npy", "|u1", "False", "6,", bytes(LEVELS))), "(n, height, width)");
        assertRefused(() -> greys(npy("a.npy", "|O", "False", "1, 2, 3", bytes(LEVELS))), "data type");
        assertRefused(() -> greys(npy("a.npy", "|u1", "False", "99999, 9999, 9999", bytes())), "limit");
        assertRefused(() -> greys(npy("a.npy", ">f4", "False", "1, 1, 1", bytes(127, 192, 0, 0))), "NaN");
    }

    @Test
    void labelsComeFromTextOrNumbers() throws IOException {
        Path pictures = npy("p.npy", "|u1", "False", "2, 1, 3", bytes(LEVELS));
        for (Path labels : List.of(
                Files.writeString(folder.resolve("bare.txt"), "\uFEFF7\r\n\r\n3\r\n"),
                Files.writeString(folder.resolve("table.csv"), "Digits\nindex;Label\n0;7\n1;3\n"),
                npy("labels.npy", "|i1", "False", "2,", bytes(7, 3)))) {
            assertEquals(
                    List.of("7", "3"),
                    StimulusFiles.read(pictures, labels).stream()
                            .map(Stimulus::label)
                            .toList());
        }
        Path few = Files.writeString(folder.resolve("few.txt"), "label\n7\n");
        assertRefused(() -> StimulusFiles.read(pictures, few), "few.txt: has 1 labels for 2 stimuli");
    }

    private List<String> labelled(Path stimuli, String text) throws IOException {
        return labelled(stimuli, Files.writeString(folder.resolve("labels.txt"), text));
    }

    private static List<String> labelled(Path stimuli, Path labels) {
        return StimulusFiles.read(stimuli, labels).stream().map(Stimulus::label).toList();
    }

    @Test
    void labelsAreTheSameHoweverTheyWereSaved() throws IOException {
        Path pictures = npy("p.npy", "|u1", "False", "2, 1, 3", bytes(LEVELS));
        assertEquals(List.of("7", "10"), labelled(pictures, "7.000000000000000000e+00\n1.0E+01\n"));
        assertEquals(List.of("1.0", "1.10"), labelled(pictures, "1.0\n1.10\n"));
        assertEquals(List.of("a, b", "c, d"), labelled(pictures, "\"a, b\"\n\"c, d\"\n"));
        assertEquals(List.of("é", "é"), labelled(pictures, "e\u0301\né\n"));
        Path strings = npy("u.npy", "<U2", "False", "2,", ByteBuffer.wrap("é\0ab".getBytes("UTF-32LE")));
        assertEquals(List.of("é", "ab"), labelled(pictures, strings));
        assertEquals(List.of("a", "bc"), labelled(pictures, npy("s.npy", "|S2", "False", "2,", bytes(97, 0, 98, 99))));
        assertRefused(() -> labelled(pictures, "0,cat\n1,dog\n"), "needs a header");
    }

    @ParameterizedTest
    @ValueSource(strings = {"file,label/10.png,ten/2.png,two", "label;id/ten;10/two;2"})
    void aTableThatNamesTheStimuliMayListThemInAnyOrder(String lines) throws IOException {
        image("in/2.png", BufferedImage.TYPE_BYTE_GRAY, "png");
        image("in/10.png", BufferedImage.TYPE_BYTE_GRAY, "png");
        assertEquals(List.of("two", "ten"), labelled(folder.resolve("in"), lines.replace('/', '\n')));
    }

    @Test
    void halfFloatsWithOneChannelArePictures() throws IOException {
        Path file = npy("h.npy", ">f2", "False", "1, 1, 4, 1", bytes(0, 0, 0, 1, 0x38, 0, 0x3C, 0));
        assertArrayEquals(new float[] {0, 0x1p-24f, 0.5f, 1}, greys(file));
    }

    /** Each is the same picture: lying on its side with an EXIF orientation, or as 32-bit numbers from 0 to 255. */
    @ParameterizedTest
    @ValueSource(strings = {"turned.png", "turned.tif", "floats.tif", "integers.tif"})
    void anImageIsUprightAndSpansItsGreys(String name) {
        assertEquals(PICTURE, StimulusFiles.read(IMAGES.resolve(name)).get(0).pattern());
    }

    @Test
    void noImageIsLeftOutInSilence() throws IOException {
        assertRefused(() -> greys(IMAGES.resolve("stack.tif")), "several pages or frames");
        assertRefused(() -> greys(IMAGES.resolve("stack.gif")), "several pages or frames");
        image("a.png", BufferedImage.TYPE_BYTE_GRAY, "png");
        Files.writeString(folder.resolve("b.HEIC"), "....ftypheic");
        assertRefused(() -> StimulusFiles.read(folder), "b.HEIC: is not a PNG");
    }

    @Test
    void idxFindsTheLabelsBesideItGzippedOrNot() throws IOException {
        Path images = folder.resolve("t-images-idx3-ubyte.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(images))) {
            out.write(bytes(0, 0, 8, 3, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3).array());
            out.write(bytes(LEVELS).array());
        }
        assertEquals(List.of(Stimulus.named("0", PICTURE)), StimulusFiles.read(images));
        Files.write(
                folder.resolve("t-labels-idx1-ubyte"),
                bytes(0, 0, 8, 1, 0, 0, 0, 1, 7).array());
        assertEquals(List.of(new Stimulus("0", "7", PICTURE)), StimulusFiles.read(images));
    }

    @Test
    void aMatrixIsWrittenRowByRowAfterAnAlignedHeader() throws IOException {
        try (FloatTensor matrix = FloatTensor.of(new float[] {1, 2, 3, 4, 5, 6}, 2, 3)) {
            Npy.write(matrix, folder.resolve("m.npy"));
        }
        byte[] file = Files.readAllBytes(folder.resolve("m.npy"));
        assertEquals(128 + 24, file.length);
        assertTrue(new String(file, StandardCharsets.ISO_8859_1)
                .contains("'<f4', 'fortran_order': False, 'shape': (2, 3,)"));
        assertEquals(2, ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getFloat(128 + 4));
    }
}
