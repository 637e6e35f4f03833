package org.tessera.io;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Damages a file as disks, editors and careless programs do. */
final class Mutations {
    private static final List<String> TOKENS = List.of(
            "\"",
            "'",
            ",",
            ";",
            "\t",
            "\n",
            "\r",
            " ",
            ":",
            ": ",
            "- ",
            "[",
            "]",
            "{",
            "}",
            "(",
            ")",
            "&a ",
            "*a",
            "!!",
            "---\n",
            "? ",
            "\\",
            "/",
            "..",
            ".",
            "%s",
            "\0",
            "\"\\0\"",
            "null",
            "true",
            "NA",
            "NaN",
            "=",
            "\u00ff\u00fe",
            "\u00ef\u00bb\u00bf",
            "\u00ff\u00ff\u00ff\u00ff",
            "\u007f\u00ff\u00ff\u00ff",
            "\0\0\0\0");
    private static final List<String> NUMBERS = List.of(
            "0",
            "1",
            "2",
            "-1",
            "0.5",
            "255",
            "16384",
            "65536",
            "2147483647",
            "-2147483648",
            "4294967296",
            "9223372036854775807",
            "99999999999999999999",
            "1e999999999",
            "1e-999999999",
            "[]",
            "{}",
            "");
    private static final int HEADER = 160;

    private Mutations() {}

    /** The bytes with one to three changes. Half of them fall near the start, where the headers are. */
    static byte[] of(byte[] original, SplittableRandom random) {
        StringBuilder text = new StringBuilder(new String(original, StandardCharsets.ISO_8859_1));
        for (int changes = 1 + random.nextInt(3); changes > 0 && text.length() > 0; changes--) {
            int at = random.nextInt(random.nextBoolean() ? text.length() : Math.min(HEADER, text.length()));
            int end = Math.min(text.length(), at + 1 + random.nextInt(24));
            String token = TOKENS.get(random.nextInt(TOKENS.size()));
            switch (random.nextInt(12)) {
                case 0, 1 -> text.setCharAt(at, (char) (text.charAt(at) ^ (1 << random.nextInt(8))));
                case 2, 3 -> text.setCharAt(at, (char) random.nextInt(256));
                case 4 -> text.setLength(at);
                case 5 -> text.delete(at, end);
                case 6 -> text.insert(random.nextInt(text.length()), text.substring(at, end));
                case 7 -> text.insert(at, token);
                case 8, 9 -> text.replace(at, at + token.length(), token);
                default -> replaceNumber(text, at, NUMBERS.get(random.nextInt(NUMBERS.size())));
            }
        }
        return text.toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    private static void replaceNumber(StringBuilder text, int from, String number) {
        Matcher digits = Pattern.compile("[0-9]+").matcher(text);
        if (digits.find(from)) {
            text.replace(digits.start(), digits.end(), number);
        }
    }
}
