package org.tessera.report;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Collection;
import org.apache.commons.lang3.StringUtils;

/** A piece of a page. Text can get into one only by being escaped. */
final class Html {
    static final Html NOTHING = new Html("");

    private static final String[] SPECIAL = {"&", "<", ">", "\"", "'"};
    private static final String[] ESCAPED = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};

    private final String markup;

    private Html(String markup) {
        this.markup = markup;
    }

    /**
     * Markup of the program's own, with a value in place of each <code>{}</code>. A value is text, unless it is
     * {@code Html} or a collection of it.
     */
    static Html of(String markup, Object... values) {
        String[] between = StringUtils.splitByWholeSeparatorPreserveAllTokens(markup, "{}");
        if (between.length != values.length + 1) {
            throw new IllegalArgumentException(Arrays.toString(values) + " do not fit " + markup);
        }
        StringBuilder filled = new StringBuilder(between[0]);
        for (int k = 0; k < values.length; k++) {
            filled.append(markupOf(values[k])).append(between[k + 1]);
        }
        return new Html(filled.toString());
    }

    /** As {@link #of}, or nothing if the text is empty. */
    static Html unlessEmpty(String markup, String text) {
        return text.isEmpty() ? NOTHING : of(markup, text);
    }

    private static String markupOf(Object value) {
        if (value instanceof Collection<?> parts) {
            return parts.stream().map(Html::markupOf).collect(joining());
        }
        return value instanceof Html html ? html.markup : StringUtils.replaceEach(value.toString(), SPECIAL, ESCAPED);
    }

    @Override
    public String toString() {
        return markup;
    }
}
