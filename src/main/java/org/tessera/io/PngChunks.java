package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/**
 * Checks a PNG file before the JDK's reader sees it. That reader ignores checksums and trusts any length. To find the
 * EXIF data it would also unpack every comment, however large.
 */
final class PngChunks {
    private static final int SIGNATURE = 8;
    private static final int LONGEST_EXIF = 1 << 20;

    private PngChunks() {}

    /** Refuses a damaged or animated file, and gives its EXIF data if it has any. */
    static Optional<byte[]> check(InputStream source) throws IOException {
        CRC32 crc = new CRC32();
        DataInputStream in = new DataInputStream(new CheckedInputStream(new BufferedInputStream(source), crc));
        Optional<byte[]> exif = Optional.empty();
        try {
            in.skipNBytes(SIGNATURE);
            for (String type = ""; !type.equals("IEND"); ) {
                long length = Integer.toUnsignedLong(in.readInt());
                crc.reset();
                type = new String(in.readNBytes(Integer.BYTES), StandardCharsets.ISO_8859_1);
                if (type.equals("eXIf") && length <= LONGEST_EXIF) {
                    exif = Optional.of(in.readNBytes((int) length));
                } else if (type.equals("acTL") && length >= Integer.BYTES) {
                    require(
                            in.readInt() == 1,
                            "holds several pages or frames; save them as a folder of images, or as .npy");
                    in.skipNBytes(length - Integer.BYTES);
                } else {
                    in.skipNBytes(length);
                }
                boolean sound = (int) crc.getValue() == in.readInt();
                // A chunk whose name starts in lower case is not needed, and other programs forgive damage to it.
                require(sound || Character.isLowerCase(type.charAt(0)), "the image is damaged (a checksum is wrong)");
            }
        } catch (EOFException e) {
            throw new IOException("it is cut short", e);
        }
        return exif;
    }
}
