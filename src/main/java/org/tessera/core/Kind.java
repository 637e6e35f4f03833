package org.tessera.core;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Names a record of {@link Key}s, such as a rule, so that a config can choose it. A {@link Plugin} must list it. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Kind {
    /** Its name in a config. */
    String name();

    /** What it is. The reference shows this. */
    String means();
}
