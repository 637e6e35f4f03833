package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.stream.ImageInputStream;

/**
 * The video formats that FFmpeg is allowed to open. None can refer to other files, as a playlist can. FFmpeg would
 * silently play the start of a truncated file, so {@link #requireWhole} checks the lengths that the file declares.
 */
enum Container {
    MP4("mov,mp4,m4a,3gp,3g2,mj2"),
    MATROSKA("matroska,webm"),
    AVI("avi"),
    TRANSPORT_STREAM("mpegts"),
    PROGRAM_STREAM("mpeg"),
    GIF("gif");

    private static final String CUT_SHORT = "the video is cut short";
    private static final String BROKEN = "the video is damaged at byte %,d";
    private static final int HEADER = 8;
    private static final long SEGMENT = 0x18538067;
    private static final long CLUSTER = 0x1F43B675;
    private static final int START_CODE = 0x100;
    private static final int PROGRAM_END = 0x1B9;
    private static final int PACK = 0x1BA;

    private static final int GIF_SCREEN_FLAGS = 10;

    private final String demuxer;

    Container(String demuxer) {
        this.demuxer = demuxer;
    }

    static String demuxers() {
        return Arrays.stream(values()).map(container -> container.demuxer).collect(Collectors.joining(","));
    }

    /** The container that FFmpeg calls by this name. */
    static Container of(String demuxer) {
        return Arrays.stream(values())
                .filter(container -> container.demuxer.equals(demuxer))
                .findFirst()
                .orElseThrow();
    }

    void requireWhole(ImageInputStream in, long length) throws IOException {
        switch (this) {
            case MP4 -> boxes(in, length);
            case MATROSKA -> elements(in, length);
            case AVI -> chunks(in, length);
            case TRANSPORT_STREAM -> require(IntStream.of(188, 192, 204).anyMatch(n -> length % n == 0), CUT_SHORT);
            case PROGRAM_STREAM -> packs(in, length);
            case GIF -> blocks(in);
        }
    }

    /** An MP4 file is a series of boxes. Phones append data of their own, so only the boxes of the film are checked. */
    private static void boxes(ImageInputStream in, long length) throws IOException {
        for (long at = 0; at + HEADER <= length; ) {
            in.seek(at);
            long size = in.readUnsignedInt();
            String type = name(in);
            size = size == 1 ? in.readLong() : size;
            if (size < HEADER || size > length - at) {
                require(size < HEADER || !Set.of("moov", "moof", "mdat").contains(type), CUT_SHORT);
                return;
            }
            at += size;
        }
    }

    /** An AVI file is a series of RIFF chunks. One that was written to a pipe gives its length as 0xFFFFFFFF. */
    private static void chunks(ImageInputStream in, long length) throws IOException {
        in.setByteOrder(ByteOrder.LITTLE_ENDIAN);
        while (in.getStreamPosition() + HEADER <= length && name(in).equals("RIFF")) {
            long size = in.readUnsignedInt();
            require(size == 0xFFFF_FFFFL || size <= length - in.getStreamPosition(), CUT_SHORT);
            in.skipBytes(size + size % 2);
        }
    }

    /** Checks every element of a Matroska file: browsers record no total length, and FFmpeg skips damaged parts. */
    private static void elements(ImageInputStream in, long length) throws IOException {
        long end = length;
        boolean declared = false;
        for (long at = 0; at < end; at = in.getStreamPosition()) {
            long id = variable(in, at);
            long marked = variable(in, at);
            long size = marked - Long.highestOneBit(marked);
            boolean open = size == Long.highestOneBit(marked) - 1;
            require(open || size <= end - in.getStreamPosition(), declared ? BROKEN : CUT_SHORT, at);
            if (id == SEGMENT && !open) {
                end = in.getStreamPosition() + size;
                declared = true;
            } else if (id != SEGMENT && id != CLUSTER) {
                require(!open, BROKEN, at);
                in.skipBytes(size);
            }
        }
    }

    /** Reads a variable-length number: its leading zero bits count the bytes that follow. The marker bit is kept. */
    private static long variable(ImageInputStream in, long element) throws IOException {
        int first = in.readUnsignedByte();
        require(first != 0, BROKEN, element);
        long value = first;
        for (int bit = 0x80; bit > first; bit >>= 1) {
            value = value << Byte.SIZE | in.readUnsignedByte();
        }
        return value;
    }

    /** Checks the packets of an MPEG file up to the first gap, since DVDs put padding between them. */
    private static void packs(ImageInputStream in, long length) throws IOException {
        while (in.getStreamPosition() + Integer.BYTES <= length) {
            int code = in.readInt();
            if ((code & ~0xFF) != START_CODE || code <= PROGRAM_END) {
                return;
            }
            if (code != PACK) {
                in.skipBytes(in.readUnsignedShort());
            } else if (in.readLong() >>> (Long.SIZE - 2) == 1) {
                // MPEG-2's header is longer than MPEG-1's, and ends with a count of stuffing.
                in.skipBytes(in.readUnsignedShort() & 7);
            }
            require(in.getStreamPosition() <= length, CUT_SHORT);
        }
    }

    /** Follows images (a comma) and extensions (an exclamation mark) to the semicolon that ends a GIF. */
    private static void blocks(ImageInputStream in) throws IOException {
        in.seek(GIF_SCREEN_FLAGS);
        in.skipBytes(paletteBytes(in.readUnsignedByte()) + 2);
        for (int block = in.readUnsignedByte(); block != ';'; block = in.readUnsignedByte()) {
            require(block == ',' || block == '!' || block == 0, BROKEN, in.getStreamPosition());
            if (block == ',') {
                in.skipBytes(4 * Short.BYTES);
                in.skipBytes(paletteBytes(in.readUnsignedByte()));
            }
            // Some writers leave a spare zero between blocks.
            for (int length = block == 0 ? 0 : 1; length > 0; length = in.readUnsignedByte()) {
                in.skipBytes(length);
            }
        }
    }

    private static int paletteBytes(int flags) {
        return (flags & 0x80) == 0 ? 0 : 3 << ((flags & 7) + 1);
    }

    private static String name(ImageInputStream in) throws IOException {
        byte[] name = new byte[Integer.BYTES];
        in.readFully(name);
        return new String(name, StandardCharsets.ISO_8859_1);
    }
}
