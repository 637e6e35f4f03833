package org.tessera.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;
import static org.tessera.io.Packing.npy;
import static org.tessera.io.Packing.text;

import com.sun.management.ThreadMXBean;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.core.Settings;
import org.tessera.experiment.Config;
import org.tessera.tensor.Tensor;
import org.tessera.tensor.Tensors;

/** Input past a limit is refused before the memory is taken. */
class LimitsTest {
    private static final long LITTLE = 24 << 20;

    @TempDir
    Path folder;

    private static long allocated() {
        return ((ThreadMXBean) ManagementFactory.getThreadMXBean()).getCurrentThreadAllocatedBytes();
    }

    private static void assertRefusedAtOnce(Executable work, String... words) {
        long before = allocated();
        assertRefused(work, words);
        assertTrue(allocated() - before < LITTLE, allocated() - before + " bytes");
    }

    private void assertNotRead(String name, byte[] content, String complaint) throws IOException {
        Path file = Files.write(folder.resolve(name), content);
        assertRefusedAtOnce(() -> StimulusFiles.read(file), name, complaint);
    }

    private static byte[] pngClaiming(int width, int height) throws IOException {
        byte[] png = Packing.image(BufferedImage.TYPE_BYTE_GRAY, "png");
        return Packing.resealed(
                ByteBuffer.wrap(png).putInt(16, width).putInt(20, height).array());
    }

    private Path sparse(String name, long size) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
            file.write(text("shape,x1"));
            file.setLength(size);
        }
        return folder.resolve(name);
    }

    @Test
    void imagesAreMeasuredByTheirHeaders() throws IOException {
        assertNotRead("large.png", pngClaiming(9000, 9000), "limit of 64,000,000 pixels");
        assertNotRead("wide.png", pngClaiming(20_000, 1), "from 1 to 16384");
        Map<String, byte[]> many = new HashMap<>();
        for (int k = 0; k < 7; k++) {
            many.put(k + ".png", pngClaiming(8000, 8000));
        }
        assertNotRead("many.zip", Packing.zip(many), "limit of 400,000,000 pixels");
    }

    @Test
    void anArchiveIsNotUnpackedPastItsLimitNorPastWhatItClaims() throws IOException {
        byte[] zip = Packing.zip(Map.of("a.pgm", text("P5 100 100 255\n" + "x".repeat(10_000))));
        ByteBuffer bytes = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN);
        int size = bytes.getInt(zip.length - 6) + 24;
        assertNotRead("huge.zip", bytes.putInt(size, Integer.MAX_VALUE).array(), "bytes in an image file");
        assertNotRead("false.zip", bytes.putInt(size, 100).array(), "a.pgm: the image is damaged");
    }

    @Test
    void aCommentInAPngIsNotUnpacked() throws IOException {
        ByteArrayOutputStream comment = new ByteArrayOutputStream();
        comment.write(text("zTXtnote\0\0"));
        try (OutputStream out = new DeflaterOutputStream(comment)) {
            out.write(new byte[(int) LITTLE]);
        }
        byte[] png = Packing.image(BufferedImage.TYPE_BYTE_INDEXED, "png");
        ByteBuffer bytes = ByteBuffer.allocate(png.length + comment.size() + 8).put(png, 0, 33);
        bytes.putInt(comment.size() - 4).put(comment.toByteArray()).putInt(0).put(png, 33, png.length - 33);
        Path file = Files.write(folder.resolve("note.png"), Packing.resealed(bytes.array()));
        long before = allocated();
        assertEquals(63, StimulusFiles.read(file).get(0).pattern().size().area());
        assertTrue(allocated() - before < LITTLE);
    }

    @Test
    void arraysAreMeasuredByTheirHeaders() throws IOException {
        assertNotRead("a.gz", Packing.gzip(Packing.idx(0, 500, 1000, 1000)), "limit of 400,000,000 pixels");
        assertNotRead("b.gz", Packing.gzip(Packing.idx(0, 6_000_000, 1, 1)), "limit of 5,000,000 pictures");
        assertNotRead("c.gz", Packing.gzip(Packing.idx(1 << 24, 1, 1, 1)), "more than its header says");
        assertNotRead("d.idx", Packing.idx(9, 400, 1000, 1000), "cut short");
        assertNotRead("e.npy", npy("<f8", "1, 20000, 20000", new byte[8]), "16,384 pixels to a side");
        assertNotRead("f.npy", npy("<f8", "400000000,", new byte[8]), "(n, height, width)");
        Path pictures = Files.write(folder.resolve("one"), Packing.idx(1, 1, 1, 1));
        Path labels = Files.write(folder.resolve("labels"), Packing.idx(0, 300_000_000));
        assertRefusedAtOnce(() -> StimulusFiles.read(pictures, labels), "limit of 5,000,000");
    }

    @Test
    void aTensorsHeaderIsNotBelievedWithoutItsCells() {
        long before = Tensor.openBytes();
        try (Tensors tensors = new Tensors()) {
            byte[] header = npy("<f4", "20000, 20000", new byte[8]);
            ByteArrayInputStream npy = new ByteArrayInputStream(header);
            assertRefusedAtOnce(() -> Npy.load(npy, "w", tensors), "less than its header");
            assertEquals(before, Tensor.openBytes());
        }
    }

    @Test
    void tablesHaveALengthAWidthAndANumberOfSegments() throws IOException {
        Path large = sparse("large.csv", (256 << 20) + 1);
        assertRefusedAtOnce(() -> StimulusFiles.read(large), "limit of 268,435,456 bytes");
        assertNotRead("wide.csv", text("x,".repeat(1_000_000)), "limit of 16,384 columns");
        assertNotRead("long.csv", text("shape,x1,y1,x2,y2\n" + "a,0,0,16000,0\n".repeat(1300)), "20,000,000 segments");
    }

    @Test
    void configsHaveASizeAndADepthAndSoDoRetinas() throws IOException {
        Path large = sparse("large.yaml", 100 << 20);
        assertRefusedAtOnce(() -> Trees.readYaml(large), "bytes in a YAML file");
        assertRefused(() -> Trees.parseYaml("[".repeat(100) + "]".repeat(100)), "64 levels");
        assertRefused(() -> Trees.parseYaml("[&a [1], [*a, *a]]"), "aliases");
        assertRefusedAtOnce(() -> Settings.asNumber("1".repeat(1_000_000)), "at most 400 digits");
        Config shapes = Config.load(Path.of("configs/line-shapes.yaml"));
        assertRefusedAtOnce(() -> shapes.set("network.retina", "[20000, 2]").resolve(), "16384");
        assertRefusedAtOnce(() -> shapes.set("network.retina", "[16000, 16000]").resolve(), "F1 units");
    }
}
