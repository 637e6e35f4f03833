package org.tessera.tensor;

import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** Starts ND4J when the first tensor is needed, which takes a second or so. */
final class Backend {
    private static volatile boolean started;

    private Backend() {}

    static INDArray zeros(DataType type, long... shape) {
        if (!started) {
            start();
        }
        return Nd4j.create(type, shape, 'c');
    }

    private static synchronized void start() {
        Natives.load("ND4J", () -> {
            // Work is shared out between Java threads; native threads under those would only fight them for cores.
            Nd4j.factory().blas().setMaxThreads(1);
            Nd4j.getEnvironment().setMaxThreads(1);
            Nd4j.getEnvironment().setMaxMasterThreads(1);
        });
        started = true;
    }
}
