package org.tessera.core;

import static org.tessera.core.InputException.require;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One section of a config or a network description, while it is being read. Error messages name the key, and a key that
 * nothing reads is an error. Every value that is used, even a default, is kept in {@link #resolved}.
 */
public final class Settings {
    private static final int MOST_EDITS_IN_A_SLIP = 2;
    private static final int LONGEST_NUMBER = 400;

    private final String path;
    private String heading = "";
    private final Map<Object, Object> given;
    private final Function<Object, Path> files;
    private final Set<String> asked = new LinkedHashSet<>();
    private final Map<String, Object> resolved = new LinkedHashMap<>();

    private Settings(String path, Map<?, ?> given, Function<Object, Path> files) {
        this.files = files;
        this.path = path;
        this.given = new LinkedHashMap<>(given);
    }

    /** Reads a tree of maps, lists and scalars, as parsed from YAML or JSON. */
    public static <T> T read(Map<?, ?> tree, Function<Settings, T> reader) {
        return read(tree, path -> Path.of(asText(path)), reader);
    }

    /** The same, with a way to find the file that a path names. */
    public static <T> T read(Map<?, ?> tree, Function<Object, Path> files, Function<Settings, T> reader) {
        return new Settings("", tree, files).readAll(reader);
    }

    /** A map from alternating keys and values. Unlike {@link Map#of}, it keeps their order and can be changed. */
    public static Map<String, Object> map(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int k = 0; k < keysAndValues.length; k += 2) {
            map.put((String) keysAndValues[k], keysAndValues[k + 1]);
        }
        return map;
    }

    /** Reads a nested section. One that is absent is empty, so its defaults apply. */
    public <T> T section(String key, Function<Settings, T> reader) {
        Settings section =
                new Settings(name(key), optional(key, Settings::asMap).orElse(Map.of()), files);
        section.heading = key;
        resolved.put(key, section.resolved);
        try {
            return section.readAll(reader);
        } catch (InputException e) {
            // If the whole section is absent, say so, and do not name a key inside it.
            throw given.get(key) == null ? missing(key) : e;
        }
    }

    /** Reads a section that switches something on, if it is there. */
    public <T> Optional<T> optionalSection(String key, Function<Settings, T> reader) {
        return optional(key, Settings::asMap).map(given -> section(key, reader));
    }

    /** Reads a section that is an item of a list. */
    <T> T item(Object section, Function<Settings, T> reader) {
        return new Settings("", asMap(section), files).readAll(reader);
    }

    /** This section's own key in the section above. */
    String heading() {
        return heading;
    }

    /** Gives a key this value, unless it has one. */
    void byDefault(String key, Object value) {
        given.putIfAbsent(key, value);
    }

    Path asPath(Object value) {
        return files.apply(value);
    }

    /** The keys that were given, for a section whose keys are the user's own names. */
    public List<String> keys() {
        return given.keySet().stream().map(String::valueOf).toList();
    }

    /** A value that may be left out, converted by one of the {@code as} methods or the like. */
    public <T> Optional<T> optional(String key, Function<Object, T> convert) {
        asked.add(key);
        return Optional.ofNullable(given.get(key)).map(value -> use(key, value, convert));
    }

    /** A value that must be given. */
    public <T> T get(String key, Function<Object, T> convert) {
        return optional(key, convert).orElseThrow(() -> missing(key));
    }

    /** A value with a default, which is written as it would be in a file. */
    public <T> T get(String key, Object fallback, Function<Object, T> convert) {
        return optional(key, convert).orElseGet(() -> use(key, fallback, convert));
    }

    /** A finite number with a default. */
    public double number(String key, double fallback) {
        return get(key, fallback, Settings::asNumber);
    }

    /** True or false, in any letter case, with a default. */
    public boolean flag(String key, boolean fallback) {
        return get(key, fallback, Settings::asFlag);
    }

    static boolean asFlag(Object value) {
        return Names.oneOf(asText(value), List.of("true", "false")).equals("true");
    }

    /** A constant of an enum, spelt as {@link Names#of} does, with a default. */
    public <E extends Enum<E>> E choice(String key, E fallback) {
        return get(key, Names.of(fallback), value -> Names.constant(asText(value), fallback.getDeclaringClass()));
    }

    /** Every value read so far, with the defaults filled in. */
    public Map<String, Object> resolved() {
        return resolved;
    }

    public static String asText(Object value) {
        require(!(value instanceof Map || value instanceof List), "expected a single value, not %s", value);
        return value.toString();
    }

    /** A whole number, which may be written as {@code 16e6} or {@code 16_000_000}. */
    public static long asLong(Object value) {
        try {
            return asDecimal(value).longValueExact();
        } catch (ArithmeticException e) {
            throw new InputException("expected a whole number of at most 18 digits, not " + value, e);
        }
    }

    public static double asNumber(Object value) {
        double number = asDecimal(value).doubleValue();
        require(Double.isFinite(number), "%s is too large", value);
        return number;
    }

    public static int asInt(Object value) {
        long whole = asLong(value);
        require(whole == (int) whole, "%s is too large", value);
        return (int) whole;
    }

    /** From {@code [x, y]}. */
    public static Position asPosition(Object value) {
        List<Integer> numbers = asInts(value, "x", "y");
        return new Position(numbers.get(0), numbers.get(1));
    }

    /** From {@code [width, height]}. */
    public static Size asSize(Object value) {
        List<Integer> numbers = asInts(value, "width", "height");
        return new Size(numbers.get(0), numbers.get(1));
    }

    /** A list of whole numbers, one for each of the named parts. */
    private static List<Integer> asInts(Object value, String... parts) {
        if (value instanceof List<?> list && list.size() == parts.length) {
            return asList(list, Settings::asInt);
        }
        throw new InputException("expected " + List.of(parts) + ", not " + value);
    }

    public static <T> List<T> asList(Object value, Function<Object, T> convert) {
        if (!(value instanceof List<?> list)) {
            throw new InputException("expected a list in square brackets, not " + value);
        }
        List<T> items = new ArrayList<>();
        for (Object item : list) {
            require(item != null, "the list %s has an empty item", list);
            items.add(convert.apply(item));
        }
        return List.copyOf(items);
    }

    public static Map<?, ?> asMap(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return map;
        }
        throw new InputException("expected keys with values, not " + (value == null ? "nothing" : value));
    }

    private static BigDecimal asDecimal(Object value) {
        // The time to parse a number grows with the square of its length.
        require(asText(value).length() <= LONGEST_NUMBER, "expected a number of at most %d digits", LONGEST_NUMBER);
        try {
            return new BigDecimal(asText(value).replace("_", ""));
        } catch (NumberFormatException e) {
            throw new InputException("expected a number, not '" + value + "'", e);
        }
    }

    private <T> T use(String key, Object value, Function<Object, T> convert) {
        resolved.put(key, value);
        return InputException.at(name(key), () -> convert.apply(value));
    }

    private <T> T readAll(Function<Settings, T> reader) {
        T result;
        try {
            result = reader.apply(this);
        } catch (InputException e) {
            // A record's constructor names the bad key but not its section, so add that.
            String message = String.valueOf(e.getMessage());
            boolean placed = path.isEmpty() || message.startsWith(path + ".");
            throw placed ? e : new InputException(path + ": " + message, e);
        }
        for (String key : keys()) {
            if (!asked.contains(key)) {
                throw unknown(key, asked);
            }
        }
        return result;
    }

    private InputException missing(String key) {
        return keys().stream()
                .filter(other -> !asked.contains(other) && Names.edits(key, other) <= MOST_EDITS_IN_A_SLIP)
                .findFirst()
                .map(slip -> unknown(slip, Set.of(key)))
                .orElseGet(() -> new InputException(name(key) + ": this key is needed"));
    }

    private InputException unknown(String key, Set<String> known) {
        String hint = key.contains(".")
                ? "; in a file, write a.b as a section a with the key b inside it"
                : Names.hint(
                        name(key), meant(key, known).stream().map(this::name).toList());
        return new InputException(name(key) + ": unknown key" + hint);
    }

    /** The keys to suggest for an unknown one. If a subsection has that very key, it is suggested first. */
    private List<String> meant(String key, Set<String> known) {
        List<String> inner =
                paths(resolved).filter(inside -> inside.endsWith("." + key)).toList();
        return inner.isEmpty() ? List.copyOf(known) : inner;
    }

    private static Stream<String> paths(Map<?, ?> tree) {
        return tree.entrySet().stream()
                .flatMap(entry -> Stream.concat(
                        Stream.of(String.valueOf(entry.getKey())),
                        entry.getValue() instanceof Map<?, ?> section
                                ? paths(section).map(inside -> entry.getKey() + "." + inside)
                                : Stream.empty()));
    }

    private String name(String key) {
        return path.isEmpty() ? key : path + "." + key;
    }
}
