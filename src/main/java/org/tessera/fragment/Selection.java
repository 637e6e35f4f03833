package org.tessera.fragment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;

/** The ways to choose picture fragments that need neither labels nor an order among the pictures. */
record Selection(CutAppearances cutter, List<Pattern> patterns, Seed seed) {
    private static final int EXAMPLES_PER_CLUSTER = 100;
    private static final int MOST_EXAMPLES = 500_000;
    private static final int MOST_PICTURES = 10_000;
    private static final int CANDIDATES = 4000;

    /** Most common candidates are passed over, as they lie under one that is chosen already. */
    private static final int CANDIDATES_TO_A_PART = 4;

    /** Fragments, and the centres of the {@link FragmentGroups} that they were learned in, if any. */
    record Chosen(List<Template> fragments, List<float[]> groupCentres) {
        Chosen and(Chosen other) {
            return new Chosen(
                    ListUtils.union(fragments, other.fragments), ListUtils.union(groupCentres, other.groupCentres));
        }
    }

    /** A fragment, and the number of the example that it was cut from. */
    private record Cutting(Template template, int source) {}

    Chosen choose(Progress progress) {
        List<Integer> sizes = kind().sizes();
        return switch (kind().choice()) {
            case CLUSTERED ->
                IntStream.range(0, sizes.size())
                        .mapToObj(k -> clustered(sizes.get(k), (kind().count() + k) / sizes.size(), progress))
                        .reduce(Chosen::and)
                        .orElseThrow();
            case COMMON -> new Chosen(common(Studied.sample(patterns, seed)), List.of());
            default ->
                new Chosen(
                        cut(Studied.sample(patterns, seed), kind().count()).stream()
                                .map(Cutting::template)
                                .toList(),
                        List.of());
        };
    }

    private PictureFragments kind() {
        return cutter.kind();
    }

    /** Runs k-means on an equal number of squares from each picture. */
    private Chosen clustered(int samples, int count, Progress progress) {
        int pictures = Math.min(patterns.size(), MOST_PICTURES);
        int each = Math.min(MOST_EXAMPLES, EXAMPLES_PER_CLUSTER * count) / pictures + 1;
        int[] order = seed.derive("pictures").permutation(patterns.size());
        float[] flat = new float[samples * samples];
        List<Template> examples = new ArrayList<>();
        for (int k = 0; k < pictures; k++) {
            Picture picture = Picture.of(patterns.get(order[k]));
            Sampler sampler = kind().sampler(picture, samples);
            int[] sites = sampler.sites();
            int width = picture.size().width();
            Arrays.stream(seed.derive(k).permutation(sites.length))
                    .limit(each)
                    .mapToObj(site -> new Position(sites[site] % width, sites[site] / width))
                    .map(at -> new Template(sampler.cut(at), at, (float) kind().match()))
                    .filter(example -> !Arrays.equals(example.weights(), flat))
                    .forEach(examples::add);
        }
        List<Template> shuffled = Arrays.stream(seed.derive("order").permutation(examples.size()))
                .mapToObj(examples::get)
                .toList();
        return KMeans.fragments(shuffled, count, kind(), progress);
    }

    private List<Cutting> cut(List<Pattern> examples, int count) {
        return IntStream.range(0, count)
                .parallel()
                .mapToObj(k -> cutter.look(examples.get(k % examples.size()))
                        .any(seed.derive(k).random())
                        .map(cut -> new Cutting(
                                CutAppearances.templates(List.of(cut)).get(0), k % examples.size())))
                .flatMap(Optional::stream)
                .toList();
    }

    /**
     * Those that several examples share (§3.4). A large one is unlikely to be shared by accident, so the largest come
     * first, and one is passed over if another that is chosen already lies over it.
     */
    private List<Template> common(List<Pattern> examples) {
        List<Cutting> candidates = cut(examples, CANDIDATES);
        List<Template> templates = candidates.stream().map(Cutting::template).toList();
        double present = (kind().match() - kind().floor()) / (1 - kind().floor());
        List<Map<Integer, Position>> found = Stream.<Map<Integer, Position>>generate(HashMap::new)
                .limit(templates.size())
                .toList();
        List<Detections> matches = cutter.bestMatches(templates, examples);
        for (int example = 0; example < matches.size(); example++) {
            Detections in = matches.get(example);
            for (int k = 0; k < in.count(); k++) {
                if (in.strength(k) >= present) {
                    found.get(in.type(k)).put(example, in.at(k));
                }
            }
        }
        double least = leastSharing(found.stream().mapToInt(Map::size).sorted().toArray(), examples.size());
        List<Integer> chosen = new ArrayList<>();
        IntStream.range(0, templates.size())
                .filter(k -> found.get(k).size() >= least)
                .boxed()
                .sorted(Comparator.comparing((Integer k) -> -templates.get(k).samples())
                        .thenComparing(k -> -found.get(k).size()))
                .forEachOrdered(k -> {
                    if (chosen.size() < kind().count()
                            && chosen.stream()
                                    .noneMatch(other ->
                                            covers(templates.get(other), found.get(other), candidates.get(k)))) {
                        chosen.add(k);
                    }
                });
        return chosen.stream().map(templates::get).toList();
    }

    /** A share of the examples is lowered if they are so varied that too few candidates would reach it. */
    private double leastSharing(int[] rising, int examples) {
        if (kind().sharedBy() >= 1 || rising.length == 0) {
            return kind().sharedBy();
        }
        int enough = rising[Math.max(0, rising.length - CANDIDATES_TO_A_PART * kind().count())];
        return Math.max(2, Math.min(enough, kind().sharedBy() * examples));
    }

    /** Whether a larger part lies over a smaller one. A quarter of the smaller one's width may stick out. */
    private boolean covers(Template larger, Map<Integer, Position> foundAt, Cutting part) {
        Position at = foundAt.get(part.source);
        int slack = (2 * larger.samples() - part.template.samples()) * kind().spacing() / 4;
        return at != null && at.distanceTo(part.template.home()) <= slack;
    }
}
