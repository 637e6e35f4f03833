package org.tessera.stimulus;

/** A way to spoil drift on purpose, so that a control lacks one thing that learning needs. */
public enum Disruption {
    /** Each frame shows a pattern drawn afresh, on the same paths. */
    SHUFFLED,
    /** A gap follows every frame, so that no trace outlasts one. */
    ISOLATED,
    /** A sweep's frames come in a wrong order, each about half a sweep from the last, under the true motion. */
    WRONG_ORDER,
    /** A sweep's frames come with the motion of another sweep. */
    WRONG_MOTION,
    /** Patterns come at all the sizes of their looming, but each keeps one size through a sweep. */
    NO_LOOMING
}
