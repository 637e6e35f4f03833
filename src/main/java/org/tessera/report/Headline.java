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

/** Formats a result's main table for the report, with each interval beside its value and each accuracy as a bar. */
final class Headline {
    private static final int MOST_ROWS = 200;
    private static final int LONGEST_TEXT = 32;
    private static final int DIGITS = 3;
    private static final int MOST_DIGITS = 7;
    private static final Set<String> SHARES =
            Set.of("accuracy", "accepted", "named", "at_taught_place", "at_trained_place", "chance");
    private static final Set<String> NAMES = Set.of("seed", "x", "y");
    private static final String NONE = "–";

    /** A column that is shown. {@code interval} has the indexes of the two columns that hold its interval. */
    private record Column(String name, int index, boolean numbers, Optional<Bounds> interval) {}

    private record Bounds(int low, int high) {}

    // What the template shows. It finds their components by name.
    private record ColumnHeading(String name, List<String> parts, String style, String interval, String meaning) {}

    private record ShownCell(String style, String text, List<String> notes, String bar, String interval) {}

    private final Table table;
    private final Map<String, String> meanings;
    private final List<Column> columns = new ArrayList<>();

    /** Columns of long text. They are shown under each row's name, where there is more room. */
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
            String name = names.get(k);
            boolean numeric = numbers.contains(name);
            Optional<Bounds> interval = bounds(names, k)
                    .filter(found ->
                            numbers.containsAll(List.of(name, names.get(found.low()), names.get(found.high()))));
            boolean wordy = table.texts(name).stream().anyMatch(cell -> cell.length() > LONGEST_TEXT);
            if (k > 0 && !numeric && !numbers.contains(names.get(0)) && wordy) {
                remarks.add(k);
            } else {
                columns.add(new Column(name, k, numeric, interval));
                interval.ifPresent(found -> ends.addAll(List.of(found.low(), found.high())));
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

    /** Rounds to three significant digits, or more if the number would otherwise look like exactly 1. */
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

    /** A percentage with one decimal, or more if it would otherwise look like exactly 0 or 100. */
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

    /**
     * Finds a column's interval: {@code low} and {@code high} just after it, or {@code NAME_low} and {@code NAME_high}.
     */
    private static Optional<Bounds> bounds(List<String> names, int k) {
        String name = names.get(k);
        if (names.subList(k + 1, Math.min(names.size(), k + 3)).equals(List.of("low", "high"))) {
            return Optional.of(new Bounds(k + 1, k + 2));
        }
        return Optional.of(new Bounds(names.indexOf(name + "_low"), names.indexOf(name + "_high")))
                .filter(ends -> ends.low() > k && ends.high() > k);
    }

    private static ColumnHeading heading(Column column) {
        String title = column.name().equals("d_prime") ? "d′" : column.name().replace('_', ' ');
        // The range of a number from the paper comes from its rounding or its sample, and is not a 95% interval.
        String interval = column.interval().isEmpty() ? "" : column.name().equals("paper") ? "range" : "95% interval";
        // A long config key may wrap after any of its dots.
        List<String> parts = List.of(title.split("(?<=\\.)"));
        return new ColumnHeading(
                title, parts, column.numbers() ? "number" : "text", interval, Glossary.of(column.name()));
    }

    private Map<String, Object> row(List<Object> cells) {
        return Map.of(
                "cells", columns.stream().map(column -> cell(column, cells)).toList());
    }

    private ShownCell cell(Column column, List<Object> cells) {
        Object cell = cells.get(column.index());
        if (!(cell instanceof Number number)) {
            return new ShownCell("text", cell.toString(), column.index() == 0 ? notes(cells) : List.of(), "", "");
        }
        double value = number.doubleValue();
        boolean share = SHARES.contains(column.name());
        boolean percentage = share && Double.isFinite(value);
        String text =
                percentage ? percent(value) + "%" : NAMES.contains(column.name()) ? cell.toString() : number(value);
        if (column.interval().isEmpty()) {
            return new ShownCell("number", text, List.of(), "", "");
        }
        double low = ((Number) cells.get(column.interval().get().low())).doubleValue();
        double high = ((Number) cells.get(column.interval().get().high())).doubleValue();
        // A value whose interval has no upper end is only a lower bound.
        String bound = Double.isFinite(value) && Double.isFinite(low) && !Double.isFinite(high) ? "≥ " : "";
        String bar = percentage ? percent(Math.max(0, Math.min(1, value))) : "";
        return new ShownCell("number", bound + text, List.of(), bar, interval(low, high, share));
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
