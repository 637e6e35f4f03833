package org.tessera.stimulus;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A pattern with the words that people use for it.
 *
 * @param name tells it from the other stimuli in tables and messages
 * @param label what a network should call it; the examples of a class share one
 * @param sequence what it is a view of, such as the folder that it was read from, or else empty. Views that
 *     follow one another and share this are {@linkplain Drift#sequences one sequence}
 */
public record Stimulus(String name, String label, Pattern pattern, String sequence) {
    /** One that is in no sequence of its own. */
    public Stimulus(String name, String label, Pattern pattern) {
        this(name, label, pattern, "");
    }

    /** The stimuli with other labels, in order. */
    public static List<Stimulus> relabelled(List<Stimulus> stimuli, List<String> labels) {
        return IntStream.range(0, stimuli.size())
                .mapToObj(k -> stimuli.get(k).labelled(labels.get(k)))
                .toList();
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

    /** Groups the stimuli that share a key, such as their label, in the order in which the keys first appear. */
    public static List<List<Stimulus>> grouped(List<Stimulus> stimuli, Function<Stimulus, ?> key) {
        Map<Object, List<Stimulus>> groups = new LinkedHashMap<>();
        stimuli.forEach(one -> groups.computeIfAbsent(key.apply(one), first -> new ArrayList<>())
                .add(one));
        return List.copyOf(groups.values());
    }

    /** With the same name and label, but another pattern. */
    public Stimulus showing(Pattern other) {
        return new Stimulus(name, label, other, sequence);
    }

    /** With another label. */
    public Stimulus labelled(String other) {
        return new Stimulus(name, other, pattern, sequence);
    }

    /** As a view in a sequence. */
    public Stimulus inSequence(String other) {
        return new Stimulus(name, label, pattern, other);
    }
}
