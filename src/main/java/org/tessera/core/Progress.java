package org.tessera.core;

/** Hears how far long work has come. It may be called from several threads, and never changes a result. */
@FunctionalInterface
public interface Progress {
    /** Tells nobody, but {@linkplain Cores#stopIfInterrupted ends the work} of a thread that has been interrupted. */
    Progress SILENT = (task, done, total) -> Cores.stopIfInterrupted();

    /** Called from time to time during a task, and last with {@code done == total}. */
    void report(String task, long done, long total);
}
