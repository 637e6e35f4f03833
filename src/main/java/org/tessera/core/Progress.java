package org.tessera.core;

/** Receives reports of how far long work has come. It may be called from several threads. */
@FunctionalInterface
public interface Progress {
    /** Shows nothing, but still {@linkplain Cores#stopIfInterrupted ends the work} of an interrupted thread. */
    Progress SILENT = (task, done, total) -> Cores.stopIfInterrupted();

    /** Called from time to time during a task, and last with {@code done == total}. */
    void report(String task, long done, long total);
}
