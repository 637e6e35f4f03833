package org.tessera.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.tessera.Samples.assertRefused;
import static org.tessera.io.Films.SAMPLES;
import static org.tessera.io.Films.read;
import static org.tessera.io.Films.sample;
import static org.tessera.io.Films.shown;
import static org.tessera.io.Films.write;
import static org.tessera.io.Packing.text;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;

class VideoTest {
    private static final List<Picture> LIMITED = limited(14);

    @TempDir
    Path folder;

    private static List<Picture> limited(int width) {
        return shown(width, level -> Math.min(1, (level - 16) / 219f));
    }

    private static int after(String word, byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1).indexOf(word) + word.length();
    }

    @ParameterizedTest
    @CsvSource({"h264.mp4, 14", "talkie.mp4, 14", "packed.avi, 14", "vp9.webm, 13", "ten.mkv, 13"})
    void aLimitedRangeIsStretchedFromBlackToWhite(String name, int width) {
        assertEquals(limited(width), read(SAMPLES.resolve(name)));
    }

    @Test
    void coloursAreWeighedAsInImages() {
        assertEquals(
                shown(13, red -> (299 * red + 587 * 50 + 114 * 200) / 1000f / 255f),
                read(SAMPLES.resolve("colour.mov")));
    }

    @Test
    void framesThatAreStoredOutOfOrderComeInOrder() {
        List<Picture> frames = read(SAMPLES.resolve("mpeg2.mpg"));
        assertEquals(5, frames.size());
        for (int n = 0; n < 5; n++) {
            Picture frame = frames.get(n);
            assertEquals(LIMITED.get(n).grey(0, 5), frame.grey(0, 5), 0.02);
        }
    }

    /** The stored pixel x, y is shown at ax + cy, bx + dy. A phone held upright writes 0, 1, -1, 0. */
    @ParameterizedTest
    @CsvSource({"0,1,-1,0", "-1,0,0,-1", "0,-1,1,0", "-1,0,0,1", "1,0,0,-1", "0,1,1,0", "0,-1,-1,0"})
    void aTurnedOrMirroredVideoIsUpright(int a, int b, int c, int d) throws IOException {
        byte[] bytes = sample("h264.mp4");
        int matrix = after("tkhd", bytes) + 40;
        ByteBuffer.wrap(bytes, matrix, 20)
                .putInt(a << 16)
                .putInt(b << 16)
                .putInt(0)
                .putInt(c << 16)
                .putInt(d << 16);
        Path file = write(folder, "phone.MOV", bytes);
        Picture last = read(file).get(4);
        for (int k = 0; k < 140; k++) {
            int x = k % 14;
            int y = k / 14;
            int column = a * x + c * y - Math.min(0, 13 * a + 9 * c);
            int row = b * x + d * y - Math.min(0, 13 * b + 9 * d);
            assertEquals(LIMITED.get(4).grey(x, y), last.grey(column, row));
        }
        assertEquals(
                a == 0 ? new Size(7, 10) : new Size(7, 5), read(file, 7).get(0).size());
    }

    @Test
    void widePixelsAreMadeSquare() {
        Picture first = read(SAMPLES.resolve("wide.mp4")).get(0);
        assertEquals(new Size(28, 10), first.size());
        assertEquals(LIMITED.get(0).grey(3, 2), first.grey(7, 2));
        assertEquals(
                new Size(14, 5), read(SAMPLES.resolve("wide.mp4"), 14).get(0).size());
    }

    @Test
    void theSizeMayChangeOnTheWay() {
        List<Picture> frames = read(SAMPLES.resolve("resized.ts"));
        assertEquals(LIMITED, frames.subList(0, 5));
        assertEquals(
                Collections.nCopies(5, new Size(16, 12)),
                frames.stream().skip(5).map(Picture::size).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"concat:a b.mp4", "take%03d.M4V", "pipe:0", "chèvre 猫.mp4", "wrong.avi"})
    void aNameIsOnlyAName(String name) throws IOException {
        assumeTrue(Charset.forName(System.getProperty("sun.jnu.encoding"))
                .newEncoder()
                .canEncode(name));
        assumeFalse(name.contains(":") && OS.WINDOWS.isCurrentOs());
        assertEquals(LIMITED, read(write(folder, name, sample("h264.mp4"))));
    }

    @Test
    void bytesAfterTheFilmAreHarmless() throws IOException {
        for (String name : List.of("h264.mp4", "grey.mkv", "rgb.avi", "grey.gif")) {
            Path file = write(folder, name, ArrayUtils.addAll(sample(name), text("a camera's own trailer")));
            assertEquals(read(SAMPLES.resolve(name)), read(file));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ffconcat version 1.0\nfile real.mp4\n",
                "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nreal.ts\n#EXT-X-ENDLIST\n"
            })
    void aPlaylistIsNotFollowed(String list) throws IOException {
        write(folder, "real.mp4", sample("h264.mp4"));
        write(folder, "real.ts", sample("resized.ts"));
        Path file = write(folder, "list.mp4", text(list));
        assertRefused(() -> read(file), "list.mp4: is not an MP4");
    }

    @Test
    void whatHoldsNoFilmIsRefused() throws IOException {
        assertRefused(() -> read(SAMPLES.resolve("song.mp4")), "song.mp4: has no video in it");
        assertRefused(() -> read(write(folder, "empty.mp4", new byte[0])), "empty.mp4: is empty");
        assertRefused(() -> read(folder.resolve("absent.mp4")), "absent.mp4: no such file");
    }

    @Test
    void damageInTheMiddleIsRefused() throws IOException {
        for (Map.Entry<String, String> place :
                Map.of("h264.mp4", "mdat", "rgb.avi", "movi").entrySet()) {
            byte[] bytes = sample(place.getKey());
            int start = (after(place.getValue(), bytes) + bytes.length) / 2;
            Arrays.fill(bytes, start, start + (bytes.length - start) * 3 / 4, (byte) 0);
            assertRefused(() -> read(write(folder, place.getKey(), bytes)), place.getKey() + ": the video is damaged");
        }
    }
}
