package org.tessera.core;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a record's component as a key of a config. {@link Parameters} reads, checks and writes it from this alone.
 *
 * <p>The key is the component's name, with {@code sharedBy} spelt {@code shared-by}. Its type may be an int, a long,
 * a double, a flag, text, a path, an enum, a record of keys (a section), a record of numbers (as {@code [x, y]}), an
 * interface with {@link Kind}s, or a list or an optional of those. A map from text is a section whose keys are the
 * user's own names.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Key {
    /** Where the keys of a record or a kind stand. */
    enum Placing {
        /** In a section under this key. A kind is named there by the key {@code kind}. */
        WITHIN,
        /** Among this record's own. A kind is named by this key, and an optional is there if its first key is. */
        INLINE,
        /** This key names a kind, and every kind has a section beside it, so only the name need change. */
        BESIDE,
        /** It is the key that the record's own section stands under. A list of such records is a section of those. */
        HEADING
    }

    /** What it means, as the reference says it. */
    String means();

    /**
     * The default, as it is written in a file. With none the key is needed, unless it is optional or a section. For an
     * interface it names a kind, and for an optional it is the word that stands for no value. For a record of
     * keys it may give defaults to those, as {@code {tau-ms: 2, delay-ms: 0}}.
     */
    String or() default "";

    /** The interval that a number, or each of a list, must lie in, such as {@code (0, 1]} or {@code [1, )}. */
    String in() default "";

    /** The key, if it is not the component's name. */
    String name() default "";

    /** Where its own keys stand. */
    Placing placing() default Placing.WITHIN;
}
