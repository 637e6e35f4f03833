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
    /** Where in a config the keys of a nested record or {@link Kind} are written. */
    enum Placing {
        /** In a section under this key, as in {@code stimuli: {kind: shapes, grid: 3}}. */
        WITHIN,
        /**
         * Among the enclosing record's keys. This key names the kind, if there is a choice. An optional record is
         * present if its first key is.
         */
        INLINE,
        /** In a section named after the kind, as in {@code rule: foldiak} with {@code foldiak: {alpha: 0.1}}. */
        BESIDE,
        /** This component is the name of the record's own section, as {@code NAME} is in {@code stages.NAME}. */
        HEADING
    }

    /** What the key means. The reference's tables of keys show this. */
    String means();

    /**
     * The default, written as in a config. A key with none must be given, unless it is optional or a section. For an
     * interface it is the name of a kind. For an optional it is the word that means "no value". For a section it may
     * give defaults to the keys inside, as in {@code {tau-ms: 2, delay-ms: 0}}.
     */
    String or() default "";

    /** The interval that a number, or each of a list, must lie in, such as {@code (0, 1]} or {@code [1, )}. */
    String in() default "";

    /** The key, if it is not the component's name. */
    String name() default "";

    /** Where the keys of a nested record are written. */
    Placing placing() default Placing.WITHIN;
}
