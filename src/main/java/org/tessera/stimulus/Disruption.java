package org.tessera.stimulus;

/** A way to spoil drift on purpose, so that a control lacks one thing that learning needs. */
public enum Disruption {
    /** Each frame shows another random pattern, along the usual path. */
    SHUFFLED,
    /** A blank gap follows every frame, so that no trace lasts into the next. */
    ISOLATED,
    /** A sweep's frames are reordered, each about half a sweep from the last. The motion is that of the true order. */
    WRONG_ORDER,
    /** A sweep's frames come with the motion of another sweep. */
    WRONG_MOTION,
    /** Patterns are shown at all the looming sizes, but never change size within a sweep. */
    NO_LOOMING
}
