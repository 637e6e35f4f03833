package org.tessera.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.tessera.core.Cores;
import org.tessera.core.Progress;

/** Shows a progress bar for each task that takes a while. In a log file it is a line every ten seconds. */
final class ProgressBars implements Progress, AutoCloseable {
    private static final long PATIENCE_NANOS = 700_000_000;
    private static final int WIDTH = 79;

    private PrintWriter err = new PrintWriter(Writer.nullWriter());
    private boolean shown;
    // The Unix launcher knows whether standard error is a terminal. Java can only ask about input and output.
    @SuppressWarnings("SystemConsoleNull") // The Windows launcher chooses the console that is null without one.
    private final boolean terminal =
            Boolean.parseBoolean(System.getProperty("tessera.terminal", String.valueOf(System.console() != null)));

    private String task = "";
    private volatile String lastLine = "";
    private long started;
    private @Nullable ProgressBar bar;

    /** Until this is called, nothing is shown. */
    synchronized void showOn(PrintWriter stream) {
        err = stream;
        shown = true;
    }

    @Override
    public void report(String name, long done, long total) {
        Cores.stopIfInterrupted();
        advance(name, done, total);
    }

    private synchronized void advance(String name, long done, long total) {
        if (!name.equals(task)) {
            close();
            task = name;
            started = System.nanoTime();
        }
        if (bar == null && shown && done < total && System.nanoTime() - started > PATIENCE_NANOS) {
            bar = new ProgressBarBuilder()
                    .setTaskName(name)
                    .setInitialMax(total)
                    .startsFrom(done, Duration.ofNanos(System.nanoTime() - started))
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(terminal ? 200 : 10_000)
                    .setConsumer(new DelegatingProgressBarConsumer(this::show, WIDTH))
                    .build();
        }
        if (bar != null) {
            bar.stepTo(Math.max(done, bar.getCurrent()));
        }
        if (done >= total) {
            close();
        }
    }

    private void show(String line) {
        if (!line.equals(lastLine)) {
            lastLine = line;
            err.print(terminal ? "\r" + line : line + System.lineSeparator());
            err.flush();
        }
    }

    @Override
    public synchronized void close() {
        if (bar != null) {
            bar.close();
            if (terminal) {
                err.println();
            }
        }
        bar = null;
        task = "";
    }
}
