package org.tessera.stimulus;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A pattern with the words that people use for it.
 *
 * @param name tells it from the other stimuli in tables and messages
 * @param label what a network should call it; the examples of a class share one
 */
public record Stimulus(String name, String label, Pattern pattern) {
    /** What people call the examples that show none of the classes. */
    private static final String SCENERY =
            "(?i)|bg|backgrounds?|clutter|none|nothing|others?|negs?|negatives?|non.+|(not|no)[-_ ].+";

    /** The labels but for any such as "background", "non-face", or "0" beside "1"; all, if that would leave none. */
    public static List<String> classesAmong(List<String> labels) {
        List<String> named =
                labels.stream().filter(label -> !label.matches(SCENERY)).toList();
        return named.isEmpty() ? labels : Set.copyOf(named).equals(Set.of("0", "1")) ? List.of("1") : named;
    }

    /** Some known labels, then any others that these stimuli have, each once. */
    public static List<String> labelsWith(List<String> known, List<Stimulus> stimuli) {
        return Stream.concat(known.stream(), stimuli.stream().map(Stimulus::label))
                .distinct()
                .toList();
    }

    /** A stimulus that is labelled with its own name. */
    public static Stimulus named(String name, Pattern pattern) {
        return new Stimulus(name, name, pattern);
    }

    /** Patterns that are named by a prefix and their index. */
    public static List<Stimulus> numbered(String prefix, List<? extends Pattern> patterns) {
        return IntStream.range(0, patterns.size())
                .mapToObj(k -> named(prefix + k, patterns.get(k)))
                .toList();
    }

    public static List<Pattern> patternsOf(List<Stimulus> stimuli) {
        return stimuli.stream().map(Stimulus::pattern).toList();
    }

    public static List<String> labelsOf(List<Stimulus> stimuli) {
        return stimuli.stream().map(Stimulus::label).toList();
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
