package org.tessera.io;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * The bytes of a file that has no place yet. They wait on disk, as they may not fit in the heap, and go when this
 * object or the process does.
 */
public final class HeldFile implements Output.Content {
    /** Writes the bytes. */
    @FunctionalInterface
    interface Source {
        void writeTo(OutputStream out) throws IOException;
    }

    private final FileChannel bytes;

    HeldFile(Source source) {
        try {
            bytes = FileChannel.open(Files.createTempFile("tessera", ".held"), READ, WRITE, DELETE_ON_CLOSE);
            source.writeTo(CloseShieldOutputStream.wrap(Channels.newOutputStream(bytes)));
        } catch (IOException e) {
            throw Failure.of(FileUtils.getTempDirectory().toPath(), "cannot be written", e);
        }
    }

    @Override
    public synchronized void writeTo(Path file) throws IOException {
        Files.copy(Channels.newInputStream(bytes.position(0)), file, StandardCopyOption.REPLACE_EXISTING);
    }
}
