package org.tessera.io;

import java.nio.ByteBuffer;
import java.util.function.ToDoubleFunction;

/** How one number is stored, under NumPy's name for it. */
enum NumberType {
    B1(1, 1, ByteBuffer::get),
    U1(1, 255, in -> Byte.toUnsignedInt(in.get())),
    I1(1, 1, ByteBuffer::get),
    U2(2, 65_535, ByteBuffer::getChar),
    I2(2, 1, ByteBuffer::getShort),
    U4(4, 1, in -> Integer.toUnsignedLong(in.getInt())),
    I4(4, 1, ByteBuffer::getInt),
    U8(8, 1, in -> unsigned(in.getLong())),
    I8(8, 1, in -> (double) in.getLong()),
    F2(2, 1, in -> halfFloat(in.getShort())),
    F4(4, 1, ByteBuffer::getFloat),
    F8(8, 1, ByteBuffer::getDouble);

    private final int bytes;
    private final float white;

    @SuppressWarnings("ImmutableEnumChecker") // None of these functions has state.
    private final ToDoubleFunction<ByteBuffer> next;

    NumberType(int bytes, float white, ToDoubleFunction<ByteBuffer> next) {
        this.bytes = bytes;
        this.white = white;
        this.next = next;
    }

    int bytes() {
        return bytes;
    }

    float white() {
        return white;
    }

    /** Whether no value can lie outside 0 to its white. */
    boolean isBounded() {
        return white > 1;
    }

    float[] read(ByteBuffer in) {
        float[] values = new float[in.remaining() / bytes];
        for (int k = 0; k < values.length; k++) {
            values[k] = (float) next.applyAsDouble(in);
        }
        return values;
    }

    private static double unsigned(long bits) {
        return bits < 0 ? bits + 0x1p64 : (double) bits;
    }

    /** IEEE 754 binary16, which the JDK converts only from version 20. */
    private static double halfFloat(short bits) {
        int exponent = bits >> 10 & 0x1F;
        int significand = (bits & 0x3FF) + (exponent == 0 ? 0 : 0x400);
        double size = exponent == 0x1F ? Double.NaN : Math.scalb((double) significand, Math.max(exponent, 1) - 25);
        return bits < 0 ? -size : size;
    }
}
