package org.tessera.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.regex.Pattern;

/** What some work took, and what it printed. The memory is the most that its process ever had resident. */
record Cost(double seconds, double cpuSeconds, long megabytes, String printed) {
    List<String> cells() {
        return List.of(brief(seconds), brief(cpuSeconds), String.format("%,d", megabytes));
    }

    /** The part that the process timed for itself, as a {@link Call} does. What it printed is then its outcome. */
    Cost timedPart() {
        String[] words = printed.strip().split(" ", 3);
        return new Cost(Double.parseDouble(words[0]), Double.parseDouble(words[1]), megabytes, words[2]);
    }

    /** The share that it printed as {@link Naming} does. */
    double accuracy() {
        return number("([0-9.]+)% named") / 100;
    }

    /** The last number that was printed in the group of a regular expression. */
    double number(String expression) {
        return Pattern.compile(expression)
                .matcher(printed)
                .results()
                .map(found -> Double.parseDouble(found.group(1)))
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new IllegalStateException("expected " + expression + " in: " + printed));
    }

    /** To three significant digits. */
    static String brief(double number) {
        return BigDecimal.valueOf(number).round(new MathContext(3)).toPlainString();
    }
}
