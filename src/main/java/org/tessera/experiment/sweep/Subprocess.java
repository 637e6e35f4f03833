package org.tessera.experiment.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.tessera.core.InputException;

/** A process that this one has started, and talks to through a {@link Pipe}. */
final class Subprocess implements AutoCloseable {
    private static final int SECONDS_TO_EXIT = 30;

    private final Process process;
    private final Pipe pipe;
    private final Thread listener;
    private volatile String lastWords = "";

    /** Starts the process, and passes each line of its standard error to the log. */
    Subprocess(ProcessBuilder command, Consumer<String> log) {
        try {
            process = command.start();
        } catch (IOException e) {
            throw new InputException("a process could not be started: " + e.getMessage(), e);
        }
        pipe = new Pipe(process.getInputStream(), process.getOutputStream());
        listener = background(
                () -> process.errorReader(UTF_8).lines().forEach(log.andThen(line -> lastWords = " (" + line + ")")));
    }

    /** The Java that this process runs on. */
    static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    static Thread background(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    Pipe pipe() {
        return pipe;
    }

    /** The last line of its standard error, in brackets, to end a message with. */
    String lastWords() {
        return lastWords;
    }

    /** Closes its input, waits for it to exit and for its log to end, and returns its exit status. */
    int end() {
        try {
            process.getOutputStream().close();
        } catch (IOException e) {
            // It has ended already, with a message unread.
        }
        try {
            if (!process.waitFor(SECONDS_TO_EXIT, TimeUnit.SECONDS)) {
                process.toHandle().destroyForcibly();
            }
            listener.join(TimeUnit.SECONDS.toMillis(SECONDS_TO_EXIT));
            return process.waitFor();
        } catch (InterruptedException e) {
            process.toHandle().destroyForcibly();
            Thread.currentThread().interrupt();
            return -1;
        }
    }

    @Override
    public void close() {
        end();
    }
}
