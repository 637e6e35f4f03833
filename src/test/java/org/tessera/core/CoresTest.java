package org.tessera.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class CoresTest {
    @Test
    void anInterruptEndsJobsThatReportToNobodyAndWaitsForThem() {
        Thread caller = Thread.currentThread();
        AtomicInteger running = new AtomicInteger();
        Function<Integer, Integer> endless = input -> {
            running.incrementAndGet();
            try {
                caller.interrupt();
                while (true) {
                    Progress.SILENT.report("", 0, 1);
                }
            } finally {
                running.decrementAndGet();
            }
        };
        assertThrows(CancellationException.class, () -> Cores.map(List.of(1, 2, 3), endless, "", Progress.SILENT));
        assertTrue(Thread.interrupted());
        assertEquals(0, running.get());
    }
}
