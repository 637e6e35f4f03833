package org.tessera.stimulus;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A line shape or a picture, with its name and label.
 *
 * @param name identifies it in tables and messages
 * @param label the answer that a network should give; the examples of a class share one
 * @param sequence the thing that it is a view of, such as the folder that it was read from, or empty. Consecutive
 *     stimuli that share this form {@linkplain Drift#sequences one sequence}
 */
public record Stimulus(String name, String label, Pattern pattern, String sequence) {
    /** A stimulus with an empty {@link #sequence}. */
    public Stimulus(String name, String label, Pattern pattern) {
        this(name, label, pattern, "");
    }

    /** Copies of the stimuli, each with the label at the same index. */
    public static List<Stimulus> relabelled(List<Stimulus> stimuli, List<String> labels) {
        return IntStream.range(0, stimuli.size())
                .mapToObj(k -> stimuli.get(k).labelled(labels.get(k)))
                .toList();
    }

    /** The known labels, followed by any new ones among these stimuli, without repeats. */
    public static List<String> labelsWith(List<String> known, List<Stimulus> stimuli) {
        return Stream.concat(known.stream(), stimuli.stream().map(Stimulus::label))
                .distinct()
                .toList();
    }

    /** A stimulus that is labelled with its own name. */
    public static Stimulus named(String name, Pattern pattern) {
        return new Stimulus(name, name, pattern);
    }

    /** Stimuli made from patterns, each named and labelled by the prefix and its index. */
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

    /** A copy with another pattern. */
    public Stimulus showing(Pattern other) {
        return new Stimulus(name, label, other, sequence);
    }

    /** A copy with another label. */
    public Stimulus labelled(String other) {
        return new Stimulus(name, other, pattern, sequence);
    }

    /** A copy that belongs to this sequence. */
    public Stimulus inSequence(String other) {
        return new Stimulus(name, label, pattern, other);
    }
}
