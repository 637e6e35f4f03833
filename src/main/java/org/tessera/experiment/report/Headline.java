package org.tessera.experiment.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tessera.io.Table;

/** A result's first table, set for reading: each interval beside its value, and each share of trials as a bar. */
final class Headline {
    private static final int MOST_ROWS = 200;
    private static final int DIGITS = 3;
    private static final int MOST_DIGITS = 7;
    private static final Set<String> SHARES = Set.of("accuracy", "accepted", "named");
    private static final Set<String> NAMES = Set.of("seed", "x", "y");
    private static final String NONE = "–";

    /** A column as it is shown, with the numbers of the two that hold its interval. */
    private record Column(String name, int index, boolean numbers, Optional<Bounds> interval) {}

    private record Bounds(int low, int high) {}

    private final Table table;
    private final Map<String, String> meanings;
    private final List<Column> columns = new ArrayList<>();

    Headline(Table table, List<String> numbers, Map<String, String> meanings) {
        this.table = table;
        this.meanings = meanings;
        List<String> names = table.columns();
        for (int k = 0; k < names.size(); ) {
            boolean bounded = hasInterval(names, k) && numbers.containsAll(names.subList(k, k + 3));
            Optional<Bounds> interval = bounded ? Optional.of(new Bounds(k + 1, k + 2)) : Optional.empty();
            columns.add(new Column(names.get(k), k, numbers.contains(names.get(k)), interval));
            k += bounded ? 3 : 1;
        }
    }

    Html html() {
        int rows = table.rows().size();
        return Html.of(
                "<div class=\"scroll\"><table"
                        + " class=\"headline\">\n<thead><tr>{}</tr></thead>\n<tbody>\n{}</tbody></table></div>\n{}",
                columns.stream().map(Headline::heading).toList(),
                table.rows().stream().limit(MOST_ROWS).map(this::row).toList(),
                rows > MOST_ROWS
                        ? Html.of("<p class=\"note\">The first {} of {} rows.</p>\n", MOST_ROWS, number(rows))
                        : Html.NOTHING);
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

    /** Whether the next two columns are {@code low} and {@code high}, bare or after this one's name. */
    private static boolean hasInterval(List<String> names, int k) {
        List<String> next = names.subList(k + 1, Math.min(names.size(), k + 3));
        return next.equals(List.of("low", "high"))
                || next.equals(List.of(names.get(k) + "_low", names.get(k) + "_high"));
    }

    private static Html heading(Column column) {
        String name = column.name().equals("d_prime") ? "d′" : column.name().replace('_', ' ');
        return Html.of(
                "<th class=\"{}\">{}</th>{}",
                column.numbers() ? "number" : "text",
                name,
                column.interval().isPresent() ? Html.of("<th class=\"interval\">95% interval</th>") : Html.NOTHING);
    }

    private Html row(List<Object> cells) {
        return Html.of(
                "<tr>{}</tr>\n",
                columns.stream().map(column -> cell(column, cells)).toList());
    }

    private Html cell(Column column, List<Object> cells) {
        Object cell = cells.get(column.index());
        if (!column.numbers()) {
            String meaning = column.index() == 0 ? meanings.getOrDefault(cell.toString(), "") : "";
            return Html.of("<td class=\"text\">{}{}</td>", cell, Html.unlessEmpty("<small>{}</small>", meaning));
        }
        Number value = (Number) cell;
        boolean share = SHARES.contains(column.name()) && Double.isFinite(value.doubleValue());
        String text = share
                ? percent(value.doubleValue()) + "%"
                : NAMES.contains(column.name()) ? value.toString() : number(value);
        return Html.of(
                "<td class=\"number\">{}{}</td>{}",
                share && column.interval().isPresent() ? bar(value.doubleValue()) : Html.NOTHING,
                text,
                column.interval()
                        .map(ends -> interval((Number) cells.get(ends.low()), (Number) cells.get(ends.high()), share))
                        .orElse(Html.NOTHING));
    }

    private static Html bar(double share) {
        return Html.of(
                "<span class=\"bar\"><span style=\"width:{}%\"></span></span>",
                percent(Math.max(0, Math.min(1, share))));
    }

    private static Html interval(Number low, Number high, boolean share) {
        String text = share
                ? percent(low.doubleValue()) + " to " + percent(high.doubleValue())
                : number(low) + " to " + number(high);
        return Html.of("<td class=\"interval\">{}</td>", Double.isFinite(low.doubleValue()) ? text : NONE);
    }
}
