package org.tessera.io;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.CharConversionException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.zip.ZipException;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.tessera.core.InputException;

/** Turns what goes wrong with a file into a message for the user. */
final class Failure {

    private Failure() {}

    /** Reads a file, and turns any failure into an {@link InputException} that names it. */
    static <T> T reading(Path file, IOSupplier<T> work) {
        return reading(file, file, work);
    }

    /** The same, with another name for the file in messages. */
    static <T> T reading(Path file, Path name, IOSupplier<T> work) {
        return InputException.at(name, () -> {
            InputException.require(Files.exists(file), "no such file");
            try {
                return work.get();
            } catch (IOException e) {
                throw new InputException(cause(e), e);
            }
        });
    }

    static InputException of(Path file, String what, IOException e) {
        return new InputException(file + ": " + what + ": " + cause(e), e);
    }

    static String cause(IOException e) {
        Throwable root = ExceptionUtils.getRootCause(e);
        if (root instanceof CharConversionException || root instanceof CharacterCodingException) {
            return "this is not UTF-8 text; save it as UTF-8";
        }
        if (e instanceof JsonProcessingException syntax) {
            JsonLocation place = syntax.getLocation();
            // The YAML parser quotes the source on indented lines, between the lines that say what is wrong.
            String problem = syntax.getOriginalMessage()
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith(" "))
                    .collect(Collectors.joining(", "));
            return place == null ? problem : "line " + place.getLineNr() + ": " + problem;
        }
        if (e instanceof EOFException) {
            return "the file is cut short";
        }
        if (e instanceof ZipException) {
            return "the file is damaged (" + e.getMessage() + ")";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof FileSystemLoopException) {
            return "the link " + e.getMessage() + " leads back to a folder that holds it";
        }
        return e instanceof NoSuchFileException
                ? "no such file as " + e.getMessage()
                : Objects.requireNonNullElse(e.getMessage(), "the file is damaged");
    }
}
