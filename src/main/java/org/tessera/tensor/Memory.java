package org.tessera.tensor;

import org.bytedeco.javacpp.Pointer;

/** The memory that this process takes. */
public final class Memory {
    private Memory() {}

    /** The bytes in use, as the operating system counts them: the heap, tensors and all else that is native. */
    public static long resident() {
        return Pointer.physicalBytes();
    }
}
