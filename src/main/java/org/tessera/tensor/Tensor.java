package org.tessera.tensor;

import static org.tessera.core.InputException.require;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.bytedeco.javacpp.BytePointer;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * An ND4J tensor in row-major order whose own memory Java can read and write. An ND4J operation costs microseconds
 * however small it is, so batches go through {@link #array()} and sparse work goes cell by cell.
 *
 * <p>A tensor holds its memory until it is closed. Using it after that throws; it never reads freed memory.
 */
public abstract sealed class Tensor implements AutoCloseable permits FloatTensor, IntTensor {
    /** The most cells in one tensor: what a Java buffer can address, at four bytes each. */
    public static final int MAX_CELLS = Integer.MAX_VALUE / Float.BYTES;

    // A buffer does not keep its array alive, so ND4J could free the memory under it if nothing here did.
    private static final Set<Tensor> OPEN = ConcurrentHashMap.newKeySet();

    private final INDArray array;
    private final int[] shape;
    private final int length;

    Tensor(DataType type, int[] shape) {
        this.shape = shape.clone();
        length = cells(shape);
        // ND4J gives an empty array no buffer, so an empty tensor has one hidden cell.
        array = Backend.zeros(
                type,
                length == 0
                        ? new long[] {1}
                        : Arrays.stream(shape).asLongStream().toArray());
        OPEN.add(this);
    }

    /** How many cells a tensor of this shape has. A shape with more than {@link #MAX_CELLS} is refused. */
    public static int cells(int... shape) {
        double cells = Arrays.stream(shape).asDoubleStream().reduce(1, (a, b) -> a * b);
        require(
                Arrays.stream(shape).allMatch(side -> side >= 0) && cells <= MAX_CELLS,
                "a tensor of shape %s is past the limit of %,d cells",
                Arrays.toString(shape),
                MAX_CELLS);
        return (int) cells;
    }

    /** The memory held by all tensors that are not yet closed. */
    public static long openBytes() {
        return OPEN.stream().mapToLong(Tensor::length).sum() * Float.BYTES;
    }

    /** The ND4J array, which shares this tensor's memory and lifetime. */
    public final INDArray array() {
        if (array.wasClosed()) {
            throw new IllegalStateException("the tensor is closed");
        }
        return array;
    }

    public final int[] shape() {
        return shape.clone();
    }

    /** How many cells it has along one dimension: 0 for a matrix's rows, 1 for its columns. */
    public final int size(int dimension) {
        return shape[dimension];
    }

    /** The number of cells. */
    public final int length() {
        return length;
    }

    /** The cells' bytes, for copying in bulk. The buffer must not outlive the tensor. */
    public final ByteBuffer bytes() {
        long size = (long) length * Float.BYTES;
        BytePointer start = new BytePointer(array().data().addressPointer());
        // A pointer whose limit is 0 counts as unbounded, so the buffer is cut to size afterwards.
        ByteBuffer buffer = start.capacity(Math.max(size, 1)).asByteBuffer();
        return buffer.limit((int) size).slice().order(ByteOrder.nativeOrder());
    }

    /** Hands the array over to the caller, and leaves ND4J to free it. This tensor can no longer be used. */
    public final INDArray release() {
        INDArray released = array();
        detach();
        OPEN.remove(this);
        return released;
    }

    /** Copies a matrix of the same type, and no larger, into this one's top-left corner. */
    final void paste(Tensor smaller) {
        ByteBuffer from = smaller.bytes();
        ByteBuffer to = bytes();
        int rowBytes = smaller.size(1) * Float.BYTES;
        for (int row = 0; row < smaller.size(0); row++) {
            to.put(row * size(1) * Float.BYTES, from, row * rowBytes, rowBytes);
        }
    }

    /** Drops the Java buffer over the native memory, before that memory is freed. */
    abstract void detach();

    @Override
    public final void close() {
        detach();
        if (OPEN.remove(this)) {
            array.close();
        }
    }
}
