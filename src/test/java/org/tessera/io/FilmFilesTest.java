package org.tessera.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;
import static org.tessera.io.Films.GREY;
import static org.tessera.io.Films.SAMPLES;
import static org.tessera.io.Films.levels;
import static org.tessera.io.Films.read;
import static org.tessera.io.Films.sample;
import static org.tessera.io.Films.shown;
import static org.tessera.io.Films.write;
import static org.tessera.io.Packing.npy;
import static org.tessera.io.Packing.text;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.core.InputException;
import org.tessera.stimulus.Picture;

class FilmFilesTest {
    @TempDir
    Path folder;

    private static byte[] png(int frame) throws IOException {
        BufferedImage image = new BufferedImage(13, 10, BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster().setDataElements(0, 0, 13, 10, levels(frame, 1));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, "png", out);
        return out.toByteArray();
    }

    private static byte[] replaced(byte[] bytes, String old, String text) {
        return new String(bytes, StandardCharsets.ISO_8859_1).replace(old, text).getBytes(StandardCharsets.ISO_8859_1);
    }

    private void assertGrey(Path source) throws IOException {
        assertEquals(GREY, read(source));
        assertEquals(read(write(folder, ".plain.npy", npy("|u1", "5, 10, 13", levels(0, 5))), 5), read(source, 5));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "grey.mkv",
                "grey16.mkv",
                "grey16.mov",
                "full.mkv",
                "rgb.avi",
                "grey.gif",
                "stack.tif",
                "stack16.tif",
                "big.tif",
                "imagej.tif"
            })
    void everyFormGivesTheSameBits(String name) throws IOException {
        assertGrey(SAMPLES.resolve(name));
        assertTrue(FilmFiles.isFilm(SAMPLES.resolve(name)));
        assertRefused(() -> StimulusFiles.read(SAMPLES.resolve(name)), name, "is a video, which is for drift");
    }

    @Test
    void aFolderIsOneStreamInNaturalOrder() throws IOException {
        write(folder, "day2/f9.PNG", png(0));
        write(folder, "day2/f10.npy", npy("|u1", "2, 10, 13", levels(1, 2)));
        write(folder, "day2/times.npy", npy("|u1", "2,", new byte[2]));
        write(folder, "day3.zip", Packing.zip(Map.of("a.png", png(3), "__MACOSX/a.png", text("fork"))));
        write(
                folder,
                "day10/t-idx3-ubyte.gz",
                Packing.gzip(ArrayUtils.addAll(Packing.idx(0, 1, 10, 13), levels(4, 1))));
        write(folder, "day10/._a.mp4", text("fork"));
        write(folder, "notes.txt", text("mine"));
        assertGrey(folder);
        write(folder, "day11.MKV", sample("grey.mkv"));
        assertEquals(GREY, read(folder).subList(5, 10));
        write(folder, "day12/b.wmv", text("not left out in silence"));
        assertRefused(() -> read(folder), folder + ": day12", "b.wmv: is not an MP4");
    }

    @Test
    void eachNewPixelIsTheMeanOfItsArea() throws IOException {
        byte[] cells = {0, 10, 20, 30, 40, 50, 60, 70, 80, 90};
        Picture small =
                read(write(folder, "a.npy", npy("|u1", "1, 2, 5", cells)), 2).get(0);
        float left = (0 + 10 + 20 / 2f + 50 + 60 + 70 / 2f) / 5;
        float right = (20 / 2f + 30 + 40 + 70 / 2f + 80 + 90) / 5;
        assertArrayEquals(new float[] {left / 255, right / 255}, small.greys(), 1e-7f);
    }

    @ParameterizedTest
    @CsvSource({
        "'5, 10, 13, 1', 1",
        "'5, 10, 13, 3', 3",
        "'5, 10, 13, 4', 4",
        "'1, 5, 10, 13', 1",
        "'5, 1, 10, 13, 3', 3"
    })
    void clipsAndChannelsAreTakenApart(String shape, int channels) throws IOException {
        byte[] levels = levels(0, 5);
        byte[] cells = new byte[levels.length * channels];
        IntStream.range(0, cells.length).forEach(k -> cells[k] = k % channels == 3 ? -1 : levels[k / channels]);
        assertGrey(write(folder, "a.npy", npy("|u1", shape, cells)));
    }

    @Test
    void fortranOrderIsTheSameFilm() throws IOException {
        byte[] cells = new byte[4 * 130 * 3];
        for (int k = 0; k < cells.length; k++) {
            cells[k] = (byte) Films.level(k / 40 % 13, k / 4 % 10, 2 * (k % 2) + k / 2 % 2);
        }
        byte[] file = replaced(npy("|u1", "2, 2, 10, 13, 3", cells), "False", "True ");
        assertEquals(GREY.subList(0, 4), read(write(folder, "a.npy", file)));
    }

    @Test
    void numbersWithNoFixedWhiteShareOneRange() throws IOException {
        ByteBuffer cells = ByteBuffer.allocate(40).putFloat(0, -10).putFloat(36, 30);
        List<Picture> frames = read(write(folder, "a.npy", npy(">f4", "2, 1, 5", cells.array())));
        assertArrayEquals(
                new float[] {0, 0.25f, 0.25f, 0.25f, 0.25f}, frames.get(0).greys());
        assertArrayEquals(
                new float[] {0.25f, 0.25f, 0.25f, 0.25f, 1}, frames.get(1).greys());
    }

    @ParameterizedTest
    @CsvSource({
        "'5, 8, 3', one picture",
        "'5, 3, 8, 8', colours first",
        "'8,', expected",
        "'5, 8, 8, 2', expected",
        "'2, 5, 3, 8, 8', expected",
        "'0, 8, 8', nothing",
        "'9000, 900, 900', cut short"
    })
    void aDoubtfulShapeIsRefused(String shape, String cause) {
        assertRefused(() -> read(write(folder, "a.npy", npy("|u1", shape, new byte[0]))), "a.npy", cause);
    }

    @Test
    void aGifsPatchesAreKeptRestoredOrCleared() {
        // The file's background colour is 0.2.
        float[][] shown = {
            {0.2f, 0.2f, 0.2f, 0.2f}, {0.2f, 0.4f, 0.2f, 0.2f}, {0.2f, 0.2f, 0.6f, 0.2f}, {0.2f, 0.2f, 0.2f, 0.8f}
        };
        assertArrayEquals(
                shown,
                read(SAMPLES.resolve("patches.gif")).stream()
                        .map(Picture::greys)
                        .toArray());
    }

    @Test
    void aStackThatListsOnlyItsFirstPageIsNotTakenForOneFrame() throws IOException {
        byte[] note = text("ImageJ=1.54f\nimages=5\n\0");
        int[][] fields = {
            {256, 4, 1, 13},
            {257, 4, 1, 10},
            {258, 3, 1, 8 << 16},
            {262, 3, 1, 1 << 16},
            {270, 2, note.length, 110},
            {273, 4, 1, 140},
            {278, 4, 1, 10},
            {279, 4, 1, 130}
        };
        ByteBuffer tiff =
                ByteBuffer.allocate(140 + 650).put(text("MM\0*")).putInt(8).putShort((short) fields.length);
        for (int[] field : fields) {
            tiff.putShort((short) field[0])
                    .putShort((short) field[1])
                    .putInt(field[2])
                    .putInt(field[3]);
        }
        Path file = write(
                folder, "long.tif", tiff.put(110, note).put(140, levels(0, 5)).array());
        assertRefused(() -> read(file), "long.tif", "image sequence");
    }

    @Test
    void aStackOfFloatsKeepsItsGreys() {
        assertArrayEquals(
                GREY.get(4).greys(), read(SAMPLES.resolve("floats.tif")).get(4).greys(), 1e-6f);
    }

    @Test
    void aHyperstackIsRefused() throws IOException {
        byte[] bytes = replaced(sample("imagej.tif"), "1.54f\nimages=5\nslices=5", "123\nimages=5\nchannels=5");
        assertRefused(() -> read(write(folder, "a.tif", bytes)), "a.tif: is a hyperstack");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"h264.mp4", "talkie.mp4", "grey.mkv", "rgb.avi", "mpeg2.mpg", "grey.gif", "stack.tif", "big.tif"
            })
    void aFileCutAnywhereIsNotAShorterFilm(String name) throws IOException {
        byte[] whole = sample(name);
        List<Picture> film = read(SAMPLES.resolve(name));
        for (int length = 1; length < whole.length; length += 13) {
            Path file = write(folder, name, Arrays.copyOf(whole, length));
            try {
                assertEquals(film, read(file), length + " bytes");
            } catch (InputException e) {
                assertTrue(e.getMessage().startsWith(file + ": "), e.getMessage());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"grey.mkv", "grey.gif", "stack.tif", ""})
    void whatTheCallerThrowsIsNotBlamedOnTheFile(String name) {
        for (RuntimeException stop : List.of(new InputException("mine"), new IllegalStateException())) {
            assertSame(
                    stop,
                    assertThrows(
                            RuntimeException.class,
                            () -> FilmFiles.read(SAMPLES.resolve(name), 8, frame -> {
                                throw stop;
                            })));
        }
    }

    @Test
    void onlyWhatCannotBeStillsIsFilm() throws IOException {
        assertFalse(FilmFiles.isFilm(folder));
        assertFalse(FilmFiles.isFilm(folder.resolve("absent.mp4")));
        assertFalse(FilmFiles.isFilm(write(folder, ".bad.gif", text("GIF89a"))));
        assertFalse(FilmFiles.isFilm(write(folder, "a.npy", npy("|u1", "5, 10, 13", levels(0, 5)))));
        write(folder, "in/a.MP4", sample("h264.mp4"));
        assertTrue(FilmFiles.isFilm(folder));
        assertRefused(() -> StimulusFiles.read(folder), "holds only video, which is for drift");
        write(folder, "b.gif", sample("grey.gif"));
        assertTrue(FilmFiles.isFilm(folder));
        assertFalse(FilmFiles.isFilm(write(folder, "still.png", png(0))));
        assertFalse(FilmFiles.isFilm(folder));
    }
}
