package org.tessera.core;

import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Input that cannot be used. The message is written for the user, and names the place and the cause. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** Throws unless the condition holds. The message is a format for {@link String#format}. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
    public static void require(boolean condition, String message, Object... arguments) {
        if (!condition) {
            throw new InputException(String.format(Locale.ROOT, message, arguments));
        }
    }

    /** Does some work, and starts any error message from it with a place, such as a file's name. */
    public static <T> T at(Object place, Supplier<T> work) {
        try {
            return work.get();
        } catch (InputException e) {
            throw new InputException(place + ": " + e.getMessage(), e);
        }
    }
}
