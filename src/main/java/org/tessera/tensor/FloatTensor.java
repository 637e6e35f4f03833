package org.tessera.tensor;

import static org.bytedeco.openblas.global.openblas_nolapack.CblasNoTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasRowMajor;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_sgemm;

import java.nio.FloatBuffer;
import java.util.List;
import org.nd4j.linalg.api.buffer.DataType;

/** A tensor of 32-bit floats. A cell's index counts through it in row-major order. */
public final class FloatTensor extends Tensor {
    private FloatBuffer cells = bytes().asFloatBuffer();

    private FloatTensor(int[] shape) {
        super(DataType.FLOAT, shape);
    }

    public static FloatTensor zeros(int... shape) {
        return new FloatTensor(shape);
    }

    /** A tensor of this shape that starts with a copy of the values. */
    public static FloatTensor of(float[] values, int... shape) {
        FloatTensor tensor = zeros(shape);
        tensor.write(0, values, values.length);
        return tensor;
    }

    public float get(int index) {
        return cells.get(index);
    }

    public void set(int index, float value) {
        cells.put(index, value);
    }

    public void add(int index, float change) {
        cells.put(index, cells.get(index) + change);
    }

    /** Copies cells, from an index on, to the start of an array. */
    public void read(int index, float[] into, int count) {
        cells.get(index, into, 0, count);
    }

    /** Copies the start of an array to the cells from an index on. */
    public void write(int index, float[] from, int count) {
        write(index, from, 0, count);
    }

    /** Copies part of an array, beginning at {@code start}, to the cells from an index on. */
    public void write(int index, float[] from, int start, int count) {
        cells.put(index, from, start, count);
    }

    /** Copies arrays of one length into the cells, one after another: each fills a row, or a picture of a stack. */
    public void writeRows(List<float[]> rows) {
        for (int row = 0; row < rows.size(); row++) {
            float[] values = rows.get(row);
            write(row * values.length, values, values.length);
        }
    }

    public float[] toArray() {
        float[] values = new float[length()];
        read(0, values, values.length);
        return values;
    }

    /** Sets this matrix to the dot product of every row of one matrix with every row of another. */
    public void setToDotProducts(FloatTensor rows, FloatTensor columns) {
        setToDotProducts(0, rows, rows.size(0), columns, columns.size(0));
    }

    /** Multiplies only the first rows of each matrix, and writes the products consecutively from an index on. */
    public void setToDotProducts(int index, FloatTensor rows, int rowCount, FloatTensor columns, int columnCount) {
        int length = rows.size(1);
        // ND4J's own BLAS is called directly, as ND4J would take longer to prepare a small product than to do it.
        // The slices check the bounds, which BLAS does not.
        cblas_sgemm(
                CblasRowMajor,
                CblasNoTrans,
                CblasTrans,
                rowCount,
                columnCount,
                length,
                1,
                rows.cells.slice(0, rowCount * length),
                length,
                columns.cells.slice(0, columnCount * length),
                length,
                0,
                cells.slice(index, rowCount * columnCount),
                columnCount);
    }

    @Override
    void detach() {
        cells = FloatBuffer.allocate(0);
    }
}
