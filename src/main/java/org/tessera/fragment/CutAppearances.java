package org.tessera.fragment;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Size;
import org.tessera.fragment.Appearances.Appearance;
import org.tessera.fragment.Appearances.Look;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;

/** The appearances of pictures for a library that has no fragments yet, and cuts out whatever it is asked for. */
record CutAppearances(PictureFragments kind, Size retina, Consumer<List<Template>> keep) implements Appearances {
    private record Cut(Template template, double floor) implements Appearance {
        @Override
        public Position at() {
            return template.home();
        }

        @Override
        public boolean looksLike(Appearance other) {
            return other instanceof Cut cut && template.looksLike(cut.template);
        }

        @Override
        public Appearance presentFrom(float response) {
            return new Cut(template.withThreshold((float) (floor + response * (1 - floor))), floor);
        }
    }

    @Override
    public Look look(Pattern pattern) {
        Map<Integer, Sampler> samplers = new ConcurrentHashMap<>();
        List<Integer> sizes = kind.sizes();
        return new Look() {
            @Override
            public Optional<Appearance> any(SplittableRandom random) {
                Sampler sampler = sampler(sizes.size() == 1 ? 0 : random.nextInt(sizes.size()));
                return sampler.any(random).map(place -> cut(sampler, place));
            }

            @Override
            public Optional<Appearance> at(Position place) {
                Sampler sampler = sampler(sizes.size() / 2);
                return sampler.isWorthCutting(place) ? Optional.of(cut(sampler, place)) : Optional.empty();
            }

            private Sampler sampler(int size) {
                return samplers.computeIfAbsent(sizes.get(size), side -> kind.sampler(Picture.of(pattern), side));
            }

            private Appearance cut(Sampler sampler, Position place) {
                return new Cut(new Template(sampler.cut(place), place, (float) kind.match()), kind.floor());
            }
        };
    }

    @Override
    public int side() {
        return Collections.max(kind.sizes()) * kind.spacing();
    }

    @Override
    public float[][] responses(List<Appearance> candidates, List<Pattern> patterns) {
        return Detections.strongest(bestMatches(templates(candidates), patterns), candidates.size());
    }

    @Override
    public int[] types(List<Appearance> chosen) {
        keep.accept(templates(chosen));
        return IntStream.range(0, chosen.size()).toArray();
    }

    /** Where each matches each pattern best, and how well, from 0 at the kind's floor to 1. */
    List<Detections> bestMatches(List<Template> candidates, List<Pattern> patterns) {
        return new TemplateSet(candidates, List.of(), kind, some -> kind.bestMatch(some, retina))
                .detect(patterns, Progress.SILENT);
    }

    static List<Template> templates(List<Appearance> appearances) {
        return appearances.stream().map(one -> ((Cut) one).template).toList();
    }
}
