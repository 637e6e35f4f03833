package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** The kinds of single file that commands write. Each is recognised by its first bytes, for {@code --force}. */
public enum Product {
    NETWORK("a network", "PK\3\4.{26}tessera\\.json"),
    WEIGHTS("an export", "PK\3\4.{26}type_stage\\.npy"),
    RESPONSES(
            "an array of responses",
            "\\x93NUMPY.{4}\\{'descr': '.[fi]4', 'fortran_order': False, 'shape': \\([0-9, ]+,\\)"),
    SPIKES("a table of spikes", "stimulus,x,y,layer,"),
    ANSWERS("a table of answered trials", "[^\\n]*response[^\\n]*evidence"),
    REPORT("a report", "(?i)<!doctype html>.*tessera");

    private static final int START = 1 << 20;

    private final String what;
    private final Pattern start;

    Product(String what, String start) {
        this.what = what;
        this.start = Pattern.compile(start, Pattern.DOTALL);
    }

    /** Refuses if the file exists and is not of this kind. */
    public void requireReplaceable(Path file) {
        if (Files.isRegularFile(file)) {
            String bytes = Failure.reading(file, () -> {
                try (InputStream in = Files.newInputStream(file)) {
                    return new String(in.readNBytes(START), StandardCharsets.ISO_8859_1);
                }
            });
            // A table of trials may have been saved as UTF-16, which matches once its zero bytes are removed.
            require(
                    bytes.isEmpty()
                            || start.matcher(this == ANSWERS ? bytes.replace("\0", "") : bytes)
                                    .lookingAt(),
                    "%s: is not %s that tessera wrote, so --force does not replace it; choose another name",
                    file,
                    what);
        }
    }
}
