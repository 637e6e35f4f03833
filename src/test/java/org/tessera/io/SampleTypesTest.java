package org.tessera.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tessera.Samples.assertRefused;
import static org.tessera.io.Packing.npy;
import static org.tessera.io.Packing.text;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/** Every kind of sample and every shape of array is read in full, or refused. */
class SampleTypesTest {
    @TempDir
    Path folder;

    private List<Stimulus> read(String name, byte[] bytes) throws IOException {
        return StimulusFiles.read(Files.write(folder.resolve(name), bytes));
    }

    private float[] greys(String name, byte[] bytes) throws IOException {
        float[] still = Picture.of(read(name, bytes).get(0).pattern()).greys();
        List<Picture> film = new ArrayList<>();
        FilmFiles.read(folder.resolve(name), 100, film::add);
        assertArrayEquals(still, film.get(0).greys(), 1e-6f);
        return still;
    }

    /** An uncompressed TIFF of one row, with the same value in each of a pixel's channels. */
    private static byte[] tiff(int format, int bits, int channels, int colours, double... values) {
        int start = 200;
        ByteBuffer bytes = ByteBuffer.allocate(start + values.length * channels * bits / 8);
        int[][] fields = {
            {256, values.length},
            {257, 1},
            {258, bits},
            {259, 1},
            {262, colours},
            {273, start},
            {277, channels},
            {278, 1},
            {279, bytes.capacity() - start},
            {338, 0},
            {339, format}
        };
        fields = channels % 2 == 0 ? fields : ArrayUtils.remove(fields, 9);
        bytes.put(text("MM\0*")).putInt(8).putShort((short) fields.length);
        int spare = 150;
        for (int[] field : fields) {
            int count = field[0] == 258 || field[0] == 339 ? channels : 1;
            bytes.putShort((short) field[0]).putShort((short) 3).putInt(count);
            bytes.putInt(count > 2 ? spare : field[1] << 16 | (count - 1) * field[1]);
            for (int k = 0; k < count; k++, spare += 2) {
                bytes.putShort(spare, (short) field[1]);
            }
        }
        bytes.position(start);
        for (int k = 0; k < values.length * channels; k++) {
            double value = values[k / channels];
            long cell = format != 3
                    ? (long) value
                    : bits == 32 ? Float.floatToIntBits((float) value) : Double.doubleToLongBits(value);
            for (int shift = bits - 8; shift >= 0; shift -= 8) {
                bytes.put((byte) (cell >> shift));
            }
        }
        return bytes.array();
    }

    @ParameterizedTest
    @CsvSource({"2,8,1", "2,16,1", "2,32,1", "3,32,1", "3,64,1", "2,8,3", "2,16,3", "2,32,3", "3,32,3", "3,64,3"})
    void signedSamplesKeepTheirOrder(int format, int bits, int channels) throws IOException {
        byte[] file = tiff(format, bits, channels, channels == 1 ? 1 : 2, -120, -60, 0, 30, 120);
        assertArrayEquals(new float[] {0, 0.25f, 0.5f, 0.625f, 1}, greys("a.tif", file), 1e-6f);
    }

    @Test
    void unsignedSamplesKeepEveryBit() throws IOException {
        float[] dim = {0, 1 / 65535f, 2 / 65535f, 1};
        assertArrayEquals(dim, greys("a.tif", tiff(1, 16, 3, 2, 0, 1, 2, 65535)), 1e-7f);
        assertArrayEquals(dim, greys("a.tif", tiff(1, 16, 4, 2, 0, 1, 2, 65535)), 1e-7f);
        assertArrayEquals(dim, greys("a.tif", tiff(1, 16, 1, 1, 0, 1, 2, 65535)), 1e-7f);
        assertArrayEquals(dim, greys("a.tif", tiff(1, 16, 1, 0, 65535, 65534, 65533, 0)), 1e-7f);
        assertArrayEquals(dim, greys("a.ppm", text("P3 4 1 65535 0 0 0 1 1 1 2 2 2 65535 65535 65535")), 1e-7f);
        assertArrayEquals(new float[] {0, 0.25f, 1}, greys("a.tif", tiff(1, 32, 1, 1, 0, 1e9, 4e9)), 1e-6f);
    }

    @ParameterizedTest
    @CsvSource({"3,16,1,1", "2,64,1,1", "6,64,1,1", "2,16,1,0", "3,32,4,2", "1,16,2,1"})
    void otherSamplesAreRefused(int format, int bits, int channels, int colours) {
        assertRefused(() -> read("a.tif", tiff(format, bits, channels, colours, 0, 1)), "a.tif", "sample");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "P5 3 1 1\n\1\0\1",
                "P5 3 1 3\n\3\0\3",
                "P5 3 1 256\n\1\0\0\0\1\0",
                "P2 3 1 1 1 0 1",
                "P1 3 1 010",
                "P4 3 1\n@",
                "P6#a\n3 1 1\n\1\1\1\0\0\0\1\1\1"
            })
    void aPnmIsBlackAndWhiteWhateverItsWhite(String file) throws IOException {
        assertArrayEquals(new float[] {1, 0, 1}, greys("a.pnm", text(file)));
        assertRefused(() -> read("a.pnm", text(StringUtils.chop(file))), "cut short");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"8, 9|1", "8, 9, 3|3", "8, 9, 1|1", "1, 1, 8, 9|1", "1, 8, 9, 3|3"})
    void onePictureIsOneInAnyShape(String shape, int channels) throws IOException {
        byte[] cells = new byte[72 * channels];
        float[] expected = new float[72];
        for (int k = 0; k < cells.length; k++) {
            cells[k] = (byte) (k / channels);
            expected[k / channels] = cells[k] / 255f;
        }
        assertEquals(1, read("a.npy", npy("|u1", shape, cells)).size());
        assertArrayEquals(expected, greys("a.npy", npy("|u1", shape, cells)), 1e-6f);
    }

    @Test
    void coloursMayComeFirstAndOpacityLast() throws IOException {
        byte[] planes = {-1, 0, 0, -1, 0, 0};
        Picture first = Picture.of(
                read("a.npy", npy("|u1", "1, 3, 1, 2", planes)).get(0).pattern());
        assertArrayEquals(new float[] {0.299f, 0.587f}, first.greys(), 1e-6f);
        byte[] ink = {0, 0, 0, -1, 0, 0, 0, 0};
        Picture last =
                Picture.of(read("a.npy", npy("|u1", "1, 2, 1, 4", ink)).get(0).pattern());
        assertArrayEquals(new float[] {0, 1}, last.greys());
    }

    @ParameterizedTest
    @ValueSource(strings = {"10, 5, 3", "16, 16, 2", "2, 3, 9, 3", "2, 5, 9, 9"})
    void aDoubtfulShapeIsRefused(String shape) {
        assertRefused(() -> read("a.npy", npy("|u1", shape, new byte[0])), "[" + shape + "]");
    }

    @Test
    void anNpzHasOneArrayOfPicturesAndPerhapsTheirLabels() throws IOException {
        byte[] pictures = npy("|u1", "2, 1, 5", new byte[] {0, 0, -1, 0, 0, 0, 0, 0, 0, 0});
        byte[] labels = npy("|u1", "2,", new byte[] {7, 3});
        assertArrayEquals(new float[] {0, 0, 1, 0, 0}, greys("a.npz", Packing.zip(Map.of("arr_0.npy", pictures))));
        assertArrayEquals(new float[] {0, 0, 1, 0, 0}, greys("a.npz", Packing.stored("arr_0.npy", pictures)));
        assertEquals(
                List.of("7", "3"),
                Stimulus.labelsOf(read("a.npz", Packing.zip(Map.of("x.npy", pictures, "labels.npy", labels)))));
        assertRefused(() -> read("a.npz", Packing.zip(Map.of("one.npy", pictures, "two.npy", pictures))), "[one, two]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"MATLAB 5.0 MAT-file \0\1IM", "%PDF-1.4\n1 0 obj", "\0\0\0\fjP  \r\n"})
    void anotherKindOfFileIsNotTakenForText(String start) {
        assertRefused(() -> read("a.other", text(start)), "is not a CSV of segments, IDX, .npy or .npz");
    }
}
