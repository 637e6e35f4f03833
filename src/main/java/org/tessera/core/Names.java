package org.tessera.core;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The names that users type: how constants are spelt, and which name a misspelt one was meant to be. */
public final class Names {
    private Names() {}

    /** A constant as users write it: {@code NO_TRACE} is {@code no-trace}. */
    public static String of(Enum<?> constant) {
        return constant.toString().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The constant with this name, in any letter case. */
    public static <E extends Enum<E>> E constant(String name, Class<E> type) {
        E[] constants = type.getEnumConstants();
        List<String> names = Arrays.stream(constants).map(Names::of).toList();
        return constants[names.indexOf(oneOf(name, names))];
    }

    /** The known name that equals this one, ignoring letter case. Any other is refused, with a suggestion. */
    public static String oneOf(String name, Collection<String> known) {
        return known.stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new InputException(
                        "'" + name + "' is not one of " + String.join(", ", known) + hint(name, known)));
    }

    /** The text "; did you mean 'x'?", where x is the nearest known name. */
    public static String hint(String name, Collection<String> known) {
        return known.stream()
                .min(Comparator.comparingInt(other -> edits(name, other)))
                .map(near -> "; did you mean '" + near + "'?")
                .orElse("");
    }

    /** The Levenshtein distance, ignoring letter case. */
    @SuppressWarnings("deprecation") // Its successor would be one more library, for this one call.
    static int edits(String first, String second) {
        return org.apache.commons.lang3.StringUtils.getLevenshteinDistance(
                first.toLowerCase(Locale.ROOT), second.toLowerCase(Locale.ROOT));
    }
}
