package org.tessera.stimulus;

/**
 * A pattern with the words that people use for it.
 *
 * @param name tells it from the other stimuli in tables and messages
 * @param label what a network should call it; the examples of a class share one
 */
public record Stimulus(String name, String label, Pattern pattern) {
    /** A stimulus that is labelled with its own name. */
    public static Stimulus named(String name, Pattern pattern) {
        return new Stimulus(name, name, pattern);
    }

    /** With the same name and label, but another pattern. */
    public Stimulus showing(Pattern other) {
        return new Stimulus(name, label, other);
    }

    /** The part of its name up to and including the last slash. */
    public String folder() {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }
}
