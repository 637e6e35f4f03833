package org.tessera.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.tessera.io.Table;

/** A result's first table, set for reading: each interval beside its value, and each share of trials as a bar. */
final class Headline {
    private static final int MOST_ROWS = 200;
    private static final int LONGEST_TEXT = 32;
    private static final int DIGITS = 3;
    private static final int MOST_DIGITS = 7;
    private static final Set<String> SHARES =
            Set.of("accuracy", "accepted", "named", "at_taught_place", "at_trained_place", "chance");
    private static final Set<String> NAMES = Set.of("seed", "x", "y");
    private static final String NONE = "–";

    /** A column as it is shown, with the numbers of the two that hold its interval. */
    private record Column(String name, int index, boolean numbers, Optional<Bounds> interval) {}

    private record Bounds(int low, int high, String heading) {}

    private final Table table;
    private final Map<String, String> meanings;
    private final List<Column> columns = new ArrayList<>();

    /** The columns of long text, which go under a row's name, where there is room for them. */
    private final List<Integer> remarks = new ArrayList<>();

    Headline(Table table, List<String> numbers, Map<String, String> meanings) {
        this.table = table;
        this.meanings = meanings;
        List<String> names = table.columns();
        Set<Integer> ends = new HashSet<>();
        for (int k = 0; k < names.size(); k++) {
            if (ends.contains(k)) {
                continue;
            }
            Optional<Bounds> interval = bounds(names, k)
                    .filter(found ->
                            Stream.of(found.low(), found.high()).map(names::get).allMatch(numbers::contains));
            String name = names.get(k);
            boolean text = !numbers.contains(name);
            if (k > 0
                    && text
                    && !numbers.contains(names.get(0))
                    && table.texts(name).stream().anyMatch(cell -> cell.length() > LONGEST_TEXT)) {
                remarks.add(k);
            } else {
                columns.add(new Column(name, k, !text, interval.filter(found -> !text)));
                interval.filter(found -> !text).ifPresent(found -> ends.addAll(List.of(found.low(), found.high())));
            }
        }
    }

    /** What the page's template shows. */
    Map<String, Object> values() {
        int rows = table.rows().size();
        return Map.of(
                "columns", columns.stream().map(Headline::heading).toList(),
                "rows", table.rows().stream().limit(MOST_ROWS).map(this::row).toList(),
                "cut", rows > MOST_ROWS ? MOST_ROWS + " of " + number(rows) : "");
    }

    /** To three significant digits, or as many more as keep it from reading as 1 when it is not. */
    static String number(Number value) {
        double exact = value.doubleValue();
        if (!Double.isFinite(exact)) {
            return NONE;
        }
        if (exact == Math.rint(exact) || Math.abs(exact) >= 1000) {
            return String.format(Locale.ROOT, "%,.0f", exact);
        }
        BigDecimal shown = new BigDecimal(exact, new MathContext(DIGITS));
        for (int digits = DIGITS + 1; digits <= MOST_DIGITS && shown.compareTo(BigDecimal.ONE) == 0; digits++) {
            shown = new BigDecimal(exact, new MathContext(digits));
        }
        return shown.stripTrailingZeros().toPlainString();
    }

    /** With one decimal, or as many more as keep it from reading as none or all when it is not. */
    static String percent(double share) {
        if (!Double.isFinite(share)) {
            return NONE;
        }
        String shown = String.format(Locale.ROOT, "%.1f", 100 * share);
        for (int decimals = 2;
                decimals < MOST_DIGITS && share > 0 && share < 1 && shown.matches("(10)?0\\.0+");
                decimals++) {
            shown = String.format(Locale.ROOT, "%." + decimals + "f", 100 * share);
        }
        return shown;
    }

    /** A column's interval: {@code low} and {@code high} just after it, or after its name in any later columns. */
    private static Optional<Bounds> bounds(List<String> names, int k) {
        String name = names.get(k);
        // The paper's figures have the range that their rounding or their sample allows, which is no 95% interval.
        String heading = name.equals("paper") ? "range" : "95% interval";
        if (names.subList(k + 1, Math.min(names.size(), k + 3)).equals(List.of("low", "high"))) {
            return Optional.of(new Bounds(k + 1, k + 2, heading));
        }
        return Optional.of(new Bounds(names.indexOf(name + "_low"), names.indexOf(name + "_high"), heading))
                .filter(ends -> ends.low() > k && ends.high() > k);
    }

    private static Map<String, Object> heading(Column column) {
        String title = column.name().equals("d_prime") ? "d′" : column.name().replace('_', ' ');
        // A config's key may be long, and may break after any of its dots.
        return Map.of(
                "name", title,
                "parts", List.of(title.split("(?<=\\.)")),
                "style", column.numbers() ? "number" : "text",
                "interval", column.interval().map(Bounds::heading).orElse(""),
                "meaning", Glossary.of(column.name()).orElse(""));
    }

    private Map<String, Object> row(List<Object> cells) {
        return Map.of(
                "cells", columns.stream().map(column -> cell(column, cells)).toList());
    }

    private Map<String, Object> cell(Column column, List<Object> cells) {
        Object cell = cells.get(column.index());
        if (!(cell instanceof Number value)) {
            List<String> notes = column.index() == 0 ? notes(cells) : List.of();
            return Map.of("style", "text", "text", cell, "notes", notes, "bar", "", "interval", "");
        }
        boolean share = SHARES.contains(column.name());
        boolean known = Double.isFinite(value.doubleValue());
        double low = column.interval()
                .map(ends -> (Number) cells.get(ends.low()))
                .orElse(Double.NaN)
                .doubleValue();
        double high = column.interval()
                .map(ends -> (Number) cells.get(ends.high()))
                .orElse(Double.NaN)
                .doubleValue();
        // A value whose interval has no top is only a bound.
        String bound = known && Double.isFinite(low) && !Double.isFinite(high) ? "≥ " : "";
        String text = share && known
                ? percent(value.doubleValue()) + "%"
                : NAMES.contains(column.name()) ? value.toString() : number(value);
        boolean bounded = column.interval().isPresent();
        return Map.of(
                "style",
                "number",
                "text",
                bound + text,
                "notes",
                List.of(),
                "bar",
                share && known && bounded ? percent(Math.max(0, Math.min(1, value.doubleValue()))) : "",
                "interval",
                bounded ? interval(low, high, share) : "");
    }

    private List<String> notes(List<Object> cells) {
        return Stream.concat(
                        Stream.of(meanings.getOrDefault(cells.get(0).toString(), "")),
                        remarks.stream().map(k -> cells.get(k).toString()))
                .filter(note -> !note.isEmpty())
                .toList();
    }

    private static String interval(double low, double high, boolean share) {
        DoubleFunction<String> shown = share ? Headline::percent : Headline::number;
        String rest = Double.isFinite(high) ? " to " + shown.apply(high) : " or more";
        return Double.isFinite(low) ? shown.apply(low) + rest : NONE;
    }
}
