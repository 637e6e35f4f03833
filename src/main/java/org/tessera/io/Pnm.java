package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;

/** A PBM, PGM or PPM image. The libraries misread or round those whose white is not 255 or 65,535. */
final class Pnm {
    private static final String CUT_SHORT = "the image is damaged (it is cut short)";
    private static final int MOST = 65_535;

    private final DataInputStream in;
    private final boolean text;
    private final boolean bitmap;
    private final int channels;
    private final Size size;
    private final int white;

    /** Reads the header. */
    Pnm(InputStream bytes) throws IOException {
        in = new DataInputStream(bytes);
        int kind = (in.readUnsignedShort() & 0xFF) - '1';
        text = kind < 3;
        bitmap = kind % 3 == 0;
        channels = kind % 3 == 2 ? ArrayShape.COLOURS : 1;
        size = new Size(number(), number());
        Limit.IMAGE_PIXELS.check(size.area());
        white = bitmap ? 1 : number();
        require(white > 0 && white <= MOST, "the image is damaged (its white is %d)", white);
    }

    static boolean starts(InputStream in) throws IOException {
        return new String(in.readNBytes(3), StandardCharsets.ISO_8859_1).matches("P[1-6][\\s#]");
    }

    Size size() {
        return size;
    }

    Picture picture() throws IOException {
        // Row by row, so that a header which overstates the size takes no memory.
        List<float[]> rows = new ArrayList<>();
        while (rows.size() < size.height()) {
            rows.add(Greys.of(row(), channels).flattened());
        }
        require(!starts(in), "holds several images; save each in a file of its own");
        float[] greys = new float[size.area()];
        for (int y = 0; y < rows.size(); y++) {
            System.arraycopy(rows.get(y), 0, greys, y * size.width(), size.width());
        }
        return new Picture(size, greys);
    }

    private float[] row() throws IOException {
        float[] samples = new float[size.width() * channels];
        int bits = bitmap ? 1 : white > 0xFF ? Short.SIZE : Byte.SIZE;
        byte[] raw = new byte[text ? 0 : (samples.length * bits + 7) / Byte.SIZE];
        require(in.readNBytes(raw, 0, raw.length) == raw.length, CUT_SHORT);
        for (int k = 0; k < samples.length; k++) {
            int value = !text ? unpacked(raw, k, bits) : bitmap ? firstDigit() : number();
            require(value <= white, "the image is damaged (%d is brighter than its white, %d)", value, white);
            samples[k] = (bitmap ? 1 - value : value) / (float) white;
        }
        return samples;
    }

    private static int unpacked(byte[] raw, int index, int bits) {
        return switch (bits) {
            case 1 -> (raw[index / Byte.SIZE] >> (7 - index % Byte.SIZE)) & 1;
            case Byte.SIZE -> raw[index] & 0xFF;
            default -> (raw[2 * index] & 0xFF) << Byte.SIZE | (raw[2 * index + 1] & 0xFF);
        };
    }

    /** Reads a number, and the one space after it. */
    private int number() throws IOException {
        int value = firstDigit();
        for (int next = character(); next >= 0 && !Character.isWhitespace(next); next = character()) {
            require(value <= MOST, "the image is damaged (a number in it is too large)");
            value = 10 * value + digit(next);
        }
        return value;
    }

    private int firstDigit() throws IOException {
        int next = character();
        while (Character.isWhitespace(next)) {
            next = character();
        }
        require(next >= 0, CUT_SHORT);
        return digit(next);
    }

    private static int digit(int character) {
        require(character >= '0' && character <= '9', "the image is damaged (a number was expected)");
        return character - '0';
    }

    /** A comment counts as the end of its line. */
    private int character() throws IOException {
        int next = in.read();
        boolean comment = next == '#';
        while (comment && next >= 0 && next != '\n' && next != '\r') {
            next = in.read();
        }
        return next;
    }
}
