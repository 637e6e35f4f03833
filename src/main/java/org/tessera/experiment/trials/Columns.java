package org.tessera.experiment.trials;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tessera.core.InputException;
import org.tessera.core.Names;

/**
 * Finds the columns of a table that describe or number its trials. Others, such as the correct answers, are not read.
 */
final class Columns {
    /** The columns of one stimulus: its name, and its position as x and y or as a pair. */
    record Role(int name, OptionalInt x, OptionalInt y, OptionalInt pair) {
        boolean isUnplaced() {
            return x.isEmpty() && y.isEmpty() && pair.isEmpty();
        }
    }

    static final String NEEDED = "the header must name the columns sample and probe (same/different);"
            + " sample, choice1, choice2… (forced choice); or stimulus (naming)."
            + " Give your own names for them as in --column sample=NAME";

    static final String SAMPLE = "sample";
    static final String PROBE = "probe";
    static final String STIMULUS = "stimulus";
    static final String CHOICE = "choice";
    static final String LABEL = "label";

    private static final Pattern KNOWN =
            Pattern.compile("(sample|probe|stimulus|choice[1-9][0-9]*)(x|y|pos)?|x|y|pos|label[1-9][0-9]*");
    private static final Pattern IDENTIFIER =
            Pattern.compile("(participant|subject|observer|session|run|block|trial)(id|n|no|num|number|index)?"
                    + "|id|n|.*this(rep|trial)?n");
    private static final Pattern PUNCTUATION = Pattern.compile("[\\p{Z}\\s_.()\\[\\]-]");

    private final List<String> header;
    private final List<String> keys;
    private final Layout layout;
    private final Map<String, String> own = new HashMap<>();

    Columns(List<String> header, Layout layout) {
        this.header = header;
        this.layout = layout;
        keys = new ArrayList<>(header.stream().map(Columns::key).toList());
        // R gives the name X to the row numbers of a table that it has read back.
        int numbers = header.indexOf("X");
        if (numbers >= 0 && keys.subList(0, numbers).stream().allMatch(String::isEmpty) && !header.contains("Y")) {
            keys.set(numbers, "");
        }
        layout.columns().forEach((name, theirs) -> own.put(key(name), key(theirs)));
    }

    /** {@code probe_x}, {@code probeX}, {@code probe.x} and {@code Probe X} are one name. */
    static String key(String name) {
        return PUNCTUATION.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
    }

    static void requireKnown(String name) {
        require(
                KNOWN.matcher(key(name)).matches(),
                "--column: '%s' is not sample, probe, choiceN or stimulus, one of those with _x, _y or _pos, or labelN",
                name);
    }

    /** Whether this row looks like the header. It may still lack columns, which {@link #check} reports. */
    boolean isHeader() {
        return has(STIMULUS)
                || (has(SAMPLE) && keys.stream().filter(key -> !key.isEmpty()).count() > 1);
    }

    /** Refuses a header that describes no task, or lacks a column that the user named. */
    void check() {
        for (String theirs : layout.columns().values()) {
            if (!keys.contains(key(theirs))) {
                throw new InputException("has no column '" + theirs + "'" + Names.hint(theirs, header));
            }
        }
        int choices = count(CHOICE);
        require(isNaming() || (has(SAMPLE) && (has(PROBE) || choices > 1)), NEEDED);
    }

    boolean isNaming() {
        return has(STIMULUS) && (own.containsKey(STIMULUS) || !(has(SAMPLE) || has(PROBE) || has(CHOICE + 1)));
    }

    boolean has(String name) {
        return keys.contains(own.getOrDefault(name, name));
    }

    /** How many columns such as {@code choice1} and {@code choice2} there are. None may be skipped. */
    int count(String stem) {
        int count = 0;
        while (has(stem + (count + 1))) {
            count++;
        }
        long numbered = Stream.concat(own.keySet().stream(), keys.stream().filter(key -> !own.containsValue(key)))
                .filter(key -> key.matches(stem + "[0-9]+"))
                .distinct()
                .count();
        require(
                numbered <= count,
                "the %s columns must be numbered 1, 2, 3… but %s%d is missing",
                stem,
                stem,
                count + 1);
        return count;
    }

    /** The columns that say whose trial a row is, and which. None can hold a right answer. */
    List<Integer> identifiers() {
        return IntStream.range(0, keys.size())
                .filter(k -> IDENTIFIER.matcher(keys.get(k)).matches())
                .boxed()
                .toList();
    }

    int index(String name) {
        return find(List.of(own.getOrDefault(name, name))).orElseThrow();
    }

    String name(int index) {
        return header.get(index).strip();
    }

    Role role(String name) {
        Role role = new Role(index(name), position(name, "x"), position(name, "y"), position(name, "pos"));
        require(
                role.pair.isEmpty() || (role.x.isEmpty() && role.y.isEmpty()),
                "the position of %s is given twice, as a pair and as x and y; choose with --column",
                name);
        require(
                role.pair.isPresent()
                        || (role.x.isPresent() && role.y.isPresent())
                        || !layout.at().isEmpty(),
                "has no column %s_%s; name it with --column, or give --at X,Y for positions that the table lacks",
                name,
                role.x.isEmpty() ? "x" : "y");
        return role;
    }

    /** A position column is named after its stimulus's, and may end with its unit. */
    private OptionalInt position(String role, String part) {
        List<String> stems = role.equals(STIMULUS) ? List.of(role, "") : List.of(role);
        List<String> names = new ArrayList<>();
        if (stems.stream().anyMatch(stem -> own.containsKey(stem + part))) {
            stems.forEach(stem -> Stream.ofNullable(own.get(stem + part)).forEach(names::add));
        } else if (!isPlacedOtherwise(stems, part)) {
            Stream.concat(stems.stream(), Stream.ofNullable(own.get(role)))
                    .forEach(stem -> Stream.of("", "deg", "px").forEach(unit -> names.add(stem + part + unit)));
        }
        OptionalInt found = find(names);
        found.ifPresent(this::requireUnit);
        return found;
    }

    /** If the user named a column for the pair, columns for x and y are ignored, and the other way round. */
    private boolean isPlacedOtherwise(List<String> stems, String part) {
        List<String> others = part.equals("pos") ? List.of("x", "y") : List.of("pos");
        return stems.stream().anyMatch(stem -> others.stream().anyMatch(other -> own.containsKey(stem + other)));
    }

    private void requireUnit(int column) {
        boolean degrees = layout.coordinates().pixelsPerDegree().isPresent();
        require(
                !keys.get(column).endsWith(degrees ? "px" : "deg"),
                degrees
                        ? "column %s is in pixels, so leave out --pixels-per-degree"
                        : "column %s needs --pixels-per-degree",
                name(column));
    }

    private OptionalInt find(List<String> names) {
        int[] found = IntStream.range(0, keys.size())
                .filter(k -> names.contains(keys.get(k)))
                .toArray();
        if (found.length > 1) {
            throw new InputException(
                    "the columns '" + name(found[0]) + "' and '" + name(found[1]) + "' mean the same; rename one");
        }
        return IntStream.of(found).findFirst();
    }
}
