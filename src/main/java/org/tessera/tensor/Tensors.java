package org.tessera.tensor;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;

/** A set of named tensors that are closed together. A network keeps everything that it has learned in one. */
public final class Tensors implements AutoCloseable {
    private final SortedMap<String, Tensor> named;
    private final String prefix;

    public Tensors() {
        this(new ConcurrentSkipListMap<>(), "");
    }

    private Tensors(SortedMap<String, Tensor> named, String prefix) {
        this.named = named;
        this.prefix = prefix;
    }

    /** A view, like a folder, in which every name is prefixed with {@code start}. */
    public Tensors within(String start) {
        return new Tensors(named, prefix + start);
    }

    /** Copies each tensor whose name begins with {@code start} into another set. */
    public void copy(String start, Tensors others) {
        starting(start).forEach((name, tensor) -> {
            Tensor copy =
                    tensor instanceof IntTensor ? IntTensor.zeros(tensor.shape()) : FloatTensor.zeros(tensor.shape());
            others.put(name, copy).paste(tensor);
        });
    }

    /** Adds a tensor, which this set will close. Any that had the same name is closed now. */
    public <T extends Tensor> T put(String name, T tensor) {
        Tensor old = named.put(prefix + name, tensor);
        if (old != null) {
            old.close();
        }
        return tensor;
    }

    /** The matrix of this name and width, which is empty if there is none yet. */
    public IntTensor intRows(String name, int columns) {
        return ints(name, rows(name), columns, fresh -> {});
    }

    /** The matrix of this name and width, which is empty if there is none yet. */
    public FloatTensor floatRows(String name, int columns) {
        return floats(name, rows(name), columns, fresh -> {});
    }

    /** The named matrix, enlarged or created if need be. Old cells are kept, and {@code start} sets the new ones. */
    public IntTensor ints(String name, int rows, int columns, Consumer<IntTensor> start) {
        return grown(name, IntTensor.class, new int[] {rows, columns}, () -> IntTensor.zeros(rows, columns), start);
    }

    /** As {@link #ints}, for a matrix of floats. */
    public FloatTensor floats(String name, int rows, int columns, Consumer<FloatTensor> start) {
        return grown(name, FloatTensor.class, new int[] {rows, columns}, () -> FloatTensor.zeros(rows, columns), start);
    }

    /** Whether there is a tensor of this name. Asking for its rows would make an empty one. */
    public boolean has(String name) {
        return get(name) != null;
    }

    /** All the tensors, in order of name. */
    public Map<String, Tensor> all() {
        return Collections.unmodifiableMap(starting(""));
    }

    /** Closes and forgets the tensors whose names start with a prefix. */
    public void remove(String start) {
        Map<String, Tensor> matching = starting(start);
        matching.values().forEach(Tensor::close);
        matching.clear();
    }

    @Override
    public void close() {
        remove("");
    }

    private Map<String, Tensor> starting(String start) {
        return named.subMap(prefix + start, prefix + start + Character.MAX_VALUE);
    }

    private @Nullable Tensor get(String name) {
        return named.get(prefix + name);
    }

    private int rows(String name) {
        Tensor tensor = get(name);
        return tensor == null ? 0 : tensor.size(0);
    }

    private <T extends Tensor> T grown(String name, Class<T> type, int[] shape, Supplier<T> zeros, Consumer<T> start) {
        Tensor old = get(name);
        if (old != null) {
            require(
                    type.isInstance(old)
                            && old.shape().length == 2
                            && old.size(0) <= shape[0]
                            && old.size(1) <= shape[1],
                    "the tensor %s does not fit this network",
                    name);
            if (Arrays.equals(old.shape(), shape)) {
                return type.cast(old);
            }
        }
        T tensor = InputException.at(name, zeros);
        start.accept(tensor);
        if (old != null) {
            tensor.paste(old);
        }
        return put(name, tensor);
    }
}
