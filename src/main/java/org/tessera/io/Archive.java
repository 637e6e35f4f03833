package org.tessera.io;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.tessera.core.InputException;

/** A zip archive being written. The same entries give the same bytes. */
public final class Archive implements Closeable {
    private static final LocalDateTime DATE = LocalDateTime.of(2000, 1, 1, 0, 0);
    private static final int MAX_READ_BYTES = 256 << 20;

    private final ZipOutputStream zip;

    public Archive(OutputStream out) {
        zip = new ZipOutputStream(new BufferedOutputStream(out));
        zip.setLevel(Deflater.BEST_SPEED);
    }

    /** Starts an entry, whose bytes are to be written to the stream. Leave the stream open. */
    public OutputStream entry(String name) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(DATE);
        zip.putNextEntry(entry);
        return zip;
    }

    /** The bytes of one entry of an archive. */
    public static byte[] read(Path file, String name) {
        return Failure.reading(file, () -> {
            try (ZipFile archive = new ZipFile(file.toFile())) {
                ZipEntry entry = archive.getEntry(name);
                InputException.require(entry != null, "lacks %s", name);
                CRC32 sum = new CRC32();
                try (InputStream in = new CheckedInputStream(archive.getInputStream(entry), sum)) {
                    byte[] bytes = in.readNBytes(MAX_READ_BYTES);
                    InputException.require(
                            sum.getValue() == archive.getEntry(name).getCrc(), "%s is damaged", name);
                    return bytes;
                }
            }
        });
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    /** The keys and values of an entry that is JSON. */
    public static Map<?, ?> readJson(Path file, String name) {
        byte[] bytes = read(file, name);
        return Failure.reading(file, () -> Trees.readJson(new ByteArrayInputStream(bytes)));
    }

    public static boolean has(Path file, String name) {
        return Failure.reading(file, () -> {
            try (ZipFile archive = new ZipFile(file.toFile())) {
                return archive.getEntry(name) != null;
            }
        });
    }
}
