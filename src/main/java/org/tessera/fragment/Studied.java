package org.tessera.fragment;

import static org.tessera.core.InputException.require;

import java.util.Arrays;
import java.util.List;
import org.tessera.core.Seed;
import org.tessera.stimulus.Stimulus;

/** The examples that informative fragments are chosen by, in random order, with their classes numbered from 0. */
public record Studied(
        List<Stimulus> examples,
        @SuppressWarnings("ArrayRecordComponent") int[] classes) {
    private static final int MOST = 3000;

    /** Takes no more than are needed, and refuses examples that have only one label. */
    public static Studied of(List<Stimulus> all, Seed seed) {
        List<Stimulus> some = sample(all, seed);
        List<String> labels = some.stream().map(Stimulus::label).distinct().toList();
        require(labels.size() >= 2, "informative parts need examples of two labels or more, besides the test stimuli");
        return new Studied(
                some,
                some.stream().map(Stimulus::label).mapToInt(labels::indexOf).toArray());
    }

    static <T> List<T> sample(List<T> all, Seed seed) {
        return Arrays.stream(seed.derive("examples").permutation(all.size()))
                .limit(MOST)
                .mapToObj(all::get)
                .toList();
    }

    /** Those with a label. The rest are background, whose fragments would say only what this background was like. */
    public List<Stimulus> members() {
        return examples.stream().filter(example -> !example.label().isEmpty()).toList();
    }
}
