package org.tessera.core;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** The values that a number may take. */
public record Interval(double low, boolean hasLow, double high, boolean hasHigh) {
    /** From the usual notation, such as {@code (0, 1]}. With no upper end, as in {@code [1, )}, there is no limit. */
    public static Interval of(String text) {
        String[] ends = text.substring(1, text.length() - 1).split(",", -1);
        double high = ends[1].isBlank() ? Double.POSITIVE_INFINITY : Double.parseDouble(ends[1]);
        return new Interval(Double.parseDouble(ends[0]), text.startsWith("["), high, text.endsWith("]"));
    }

    /** Refuses a value that is outside, or is not a number. */
    public void check(String name, double value) {
        if (!((hasLow ? value >= low : value > low) && (hasHigh ? value <= high : value < high))) {
            throw new InputException(name + " must be " + this + ", not " + plain(value));
        }
    }

    /** A number as a person would write it in a message. */
    public static String plain(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        BigDecimal rounded = new BigDecimal(value, new MathContext(12)).stripTrailingZeros();
        return Math.abs(rounded.scale()) > 12
                ? rounded.toString()
                : new DecimalFormat("#,##0.############", DecimalFormatSymbols.getInstance(Locale.ROOT))
                        .format(rounded);
    }

    /** The interval in words, such as "from 0 to 1". */
    @Override
    public String toString() {
        if (hasLow && hasHigh) {
            return "from " + plain(low) + " to " + plain(high);
        }
        String lower = (hasLow ? "at least " : "above ") + plain(low);
        return Double.isInfinite(high) ? lower : lower + (hasHigh ? " and at most " : " and below ") + plain(high);
    }
}
