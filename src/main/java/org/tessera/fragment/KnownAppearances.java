package org.tessera.fragment;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.fragment.Appearances.Appearance;
import org.tessera.fragment.Appearances.Look;
import org.tessera.stimulus.Pattern;

/** The appearances of a library that has its fragments already: whichever responds most at a place. */
record KnownAppearances(PatternLibrary library) implements Appearances {
    private record Seen(int type, Position at) implements Appearance {
        @Override
        public boolean looksLike(Appearance other) {
            return other instanceof Seen seen && seen.type == type;
        }
    }

    @Override
    public Look look(Pattern pattern) {
        Detections found = library.detect(List.of(pattern), Progress.SILENT).get(0);
        return new Look() {
            @Override
            public Optional<Appearance> any(SplittableRandom random) {
                return found.count() == 0 ? Optional.empty() : Optional.of(seen(random.nextInt(found.count())));
            }

            // Motion is not read exactly, so the positions next door count too, after the place itself.
            @Override
            public Optional<Appearance> at(Position place) {
                return IntStream.range(0, found.count())
                        .filter(k -> found.at(k).distanceTo(place) <= 1)
                        .boxed()
                        .max(Comparator.comparingDouble(
                                k -> found.strength(k) - found.at(k).distanceTo(place)))
                        .map(this::seen);
            }

            private Appearance seen(int index) {
                return new Seen(found.type(index), found.at(index));
            }
        };
    }

    @Override
    public int side() {
        return library.size() == 0 ? 1 : library.side(0);
    }

    @Override
    public float[][] responses(List<Appearance> candidates, List<Pattern> patterns) {
        float[][] byType = Detections.strongest(library.detect(patterns, Progress.SILENT), library.size());
        return Arrays.stream(types(candidates)).mapToObj(type -> byType[type]).toArray(float[][]::new);
    }

    @Override
    public int[] types(List<Appearance> chosen) {
        return chosen.stream().mapToInt(one -> ((Seen) one).type).toArray();
    }
}
