package org.tessera.experiment.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.ObjectInputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.Base64;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.commons.lang3.SerializationUtils;

/**
 * Sends objects between a process and its child, over the child's standard input and output. Each is one line with a
 * prefix, to tell it from whatever Java or a native library prints there.
 */
final class Pipe {
    private static final String MARK = "tessera-message ";

    private final BufferedReader in;
    private final OutputStream out;

    Pipe(InputStream in, OutputStream out) {
        this.in = new BufferedReader(new InputStreamReader(in, UTF_8));
        this.out = out;
    }

    /** The child's end. Nothing else in Java prints to standard output afterwards. */
    static Pipe toParent() {
        System.setOut(System.err);
        return new Pipe(System.in, new FileOutputStream(FileDescriptor.out));
    }

    /** Sends a message. Returns false if the other process has ended. */
    synchronized boolean send(Serializable message) {
        try {
            out.write(("\n" + MARK).getBytes(UTF_8));
            out.write(Base64.getEncoder().encode(SerializationUtils.serialize(message)));
            out.write(".\n".getBytes(UTF_8));
            out.flush();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** The next message, or nothing if the other process has ended. */
    <T> Optional<T> receive(Class<T> type) {
        try {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                // A line without its final full stop was cut short when the process was killed.
                if (line.startsWith(MARK) && line.endsWith(".")) {
                    byte[] bytes = Base64.getDecoder().decode(line.substring(MARK.length(), line.length() - 1));
                    // Read here, not by a library, which on Spark has a class loader that cannot see tessera.
                    return Optional.of(type.cast(new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject()));
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("the other process is another build of tessera", e);
        }
    }

    /** The parent's messages as they come. This process exits when the parent ends, however that happens. */
    <T> BlockingQueue<T> inbox(Class<T> type) {
        BlockingQueue<T> inbox = new LinkedBlockingQueue<>();
        Subprocess.background(() -> {
            try {
                for (Optional<T> next = receive(type); next.isPresent(); next = receive(type)) {
                    inbox.add(next.get());
                }
            } catch (RuntimeException | Error e) {
                System.err.println("Error: " + e);
            }
            System.exit(1);
        });
        return inbox;
    }
}
