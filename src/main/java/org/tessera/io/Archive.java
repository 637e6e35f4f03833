package org.tessera.io;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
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

    /** The bytes of every entry of a small archive, by name. */
    public static Map<String, byte[]> read(Path file) {
        return Failure.reading(file, () -> {
            Map<String, byte[]> entries = new HashMap<>();
            try (ZipInputStream in = new ZipInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
                int room = MAX_READ_BYTES;
                for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                    byte[] bytes = in.readNBytes(room);
                    room -= bytes.length;
                    InputException.require(room > 0, "unpacks to more than %,d bytes", MAX_READ_BYTES);
                    entries.put(entry.getName(), bytes);
                }
            }
            InputException.require(!entries.isEmpty(), "the file is damaged");
            return entries;
        });
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
