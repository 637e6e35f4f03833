package org.tessera.io;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** A zip archive read as a stream, which checks each entry's CRC as a random-access zip file does not. */
final class ZipReader extends ZipInputStream {
    private boolean deflated;
    private @Nullable Packed kept;

    /** An entry's bytes, still deflated. */
    static final class Packed {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        void read(IOConsumer<InputStream> reader) throws IOException {
            Inflater raw = new Inflater(true);
            try {
                reader.accept(new InflaterInputStream(new ByteArrayInputStream(bytes.toByteArray()), raw));
            } finally {
                raw.end();
            }
        }
    }

    ZipReader(InputStream in) {
        super(new BufferedInputStream(in, 1 << 16));
    }

    /** Goes to the next entry, and says whether it has this name. */
    boolean opens(String name) throws IOException {
        ZipEntry entry = getNextEntry();
        kept = null;
        deflated = entry != null && entry.getMethod() == ZipEntry.DEFLATED;
        return entry != null && entry.getName().equals(name);
    }

    boolean isDeflated() {
        return deflated;
    }

    /** Keeps the deflated entry that has just been opened, as it is read. */
    Packed keep() {
        kept = new Packed();
        return kept;
    }

    void stopKeeping() {
        kept = null;
    }

    @Override
    protected void fill() throws IOException {
        super.fill();
        if (kept != null) {
            kept.bytes.write(buf, 0, len);
        }
    }
}
