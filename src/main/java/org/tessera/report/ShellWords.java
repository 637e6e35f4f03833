package org.tessera.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** Commands as a POSIX shell must be given them. */
final class ShellWords {
    private static final Pattern PLAIN = Pattern.compile("[\\w./,:@+-][\\w./,:@+=-]*");

    private ShellWords() {}

    static String join(List<String> words) {
        return words.stream().map(ShellWords::quoted).collect(joining(" "));
    }

    private static String quoted(String word) {
        return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
