package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Reads the files of a result folder that are not tables. A complaint names the file. */
public final class ResultFiles {
    private static final long MAX_BYTES = 256L << 20;

    private ResultFiles() {}

    public static Map<?, ?> json(Path file) {
        return reading(file, () -> Trees.readJson(Files.newInputStream(file)));
    }

    public static String text(Path file) {
        return reading(file, () -> Files.readString(file));
    }

    private static <T> T reading(Path file, Failure.Reading<T> work) {
        return Failure.reading(file, () -> {
            require(Files.size(file) <= MAX_BYTES, "may have at most %d MiB", MAX_BYTES >> 20);
            return work.read();
        });
    }
}
