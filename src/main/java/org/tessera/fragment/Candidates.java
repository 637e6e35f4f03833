package org.tessera.fragment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;

/** Parts of every size cut at random from some examples, and how well each matches every example at best. */
final class Candidates {
    private static final int MOST = 4000;

    /** A part that matches less well than this counts as absent, whatever its threshold is to be. */
    private static final float WEAKEST = 0.3f;

    /** Most common candidates are passed over, as they lie under one that is chosen already. */
    private static final int CANDIDATES_TO_A_PART = 4;

    /** Where a part was cut from. */
    private record Origin(int picture, Position at) {}

    private final Fragments.Parts description;
    private final List<Part> parts = new ArrayList<>();
    private final List<Origin> origins = new ArrayList<>();
    private final float[][] best;
    private final int[][] bestSites;

    Candidates(List<Picture> pictures, Fragments.Parts description, Seed seed) {
        this.description = description;
        int each = MOST / description.sizes().size() / pictures.size() + 1;
        for (int samples : description.sizes()) {
            Seed own = seed.derive(samples);
            Arrays.stream(own.permutation(pictures.size()))
                    .limit(MOST / description.sizes().size())
                    .forEach(picture -> cut(pictures.get(picture), picture, samples, each, own.derive(picture)));
        }
        best = new float[parts.size()][pictures.size()];
        bestSites = new int[parts.size()][pictures.size()];
        Part.match(parts, pictures, description, (picture, part, x, y, correlation) -> {
            if (correlation > best[part][picture]) {
                best[part][picture] = correlation;
                bestSites[part][picture] = y * Size.MAX_SIDE + x;
            }
        });
    }

    /** The control: parts with no choice made among them. */
    List<Part> random(Seed seed) {
        return Arrays.stream(seed.permutation(parts.size()))
                .limit(description.count())
                .mapToObj(this::matching)
                .toList();
    }

    /**
     * Parts that several examples share (§3.4). A large one is unlikely to be shared by accident, so the largest come
     * first, and a part is passed over if one that is chosen already lies over it.
     */
    List<Part> common() {
        int[] sharedBy = Arrays.stream(best)
                .mapToInt(matches -> (int) IntStream.range(0, matches.length)
                        .filter(k -> matches[k] >= description.match())
                        .count())
                .toArray();
        double least = leastSharing(sharedBy);
        List<Integer> chosen = new ArrayList<>();
        IntStream.range(0, parts.size())
                .filter(part -> sharedBy[part] >= least)
                .boxed()
                .sorted(Comparator.comparing((Integer part) -> -parts.get(part).samples())
                        .thenComparing(part -> -sharedBy[part]))
                .forEachOrdered(part -> {
                    if (chosen.size() < description.count()
                            && chosen.stream().noneMatch(other -> covers(other, part))) {
                        chosen.add(part);
                    }
                });
        return chosen.stream().map(this::matching).toList();
    }

    /** Parts that each add most to what the earlier ones tell of the examples' classes, numbered from 0. */
    List<Part> informative(int[] classes) {
        return new InformativeChoice(best, classes)
                .choose(description.count()).stream()
                        .map(choice -> parts.get(choice.feature()).withThreshold(choice.threshold()))
                        .toList();
    }

    /** A share of the examples is lowered if they are so varied that too few candidates would reach it. */
    private double leastSharing(int[] sharedBy) {
        if (description.sharedBy() >= 1 || sharedBy.length == 0) {
            return description.sharedBy();
        }
        int[] rising = Arrays.stream(sharedBy).sorted().toArray();
        int enough = rising[Math.max(0, rising.length - CANDIDATES_TO_A_PART * description.count())];
        return Math.max(2, Math.min(enough, description.sharedBy() * best[0].length));
    }

    private Part matching(int part) {
        return parts.get(part).withThreshold((float) description.match());
    }

    private boolean covers(int larger, int part) {
        Origin origin = origins.get(part);
        int site = bestSites[larger][origin.picture()];
        int apart = origin.at().distanceTo(new Position(site % Size.MAX_SIDE, site / Size.MAX_SIDE));
        // Lying over all but a quarter of its side is enough.
        int slack = (2 * parts.get(larger).samples() - parts.get(part).samples()) * description.spacing() / 4;
        return best[larger][origin.picture()] >= description.match() && apart <= slack;
    }

    private void cut(Picture picture, int index, int samples, int count, Seed seed) {
        PatchSampler sampler = new PatchSampler(picture, description.patches(samples));
        Arrays.stream(seed.permutation(sampler.count())).limit(count).forEach(site -> {
            float[] patch = new float[samples * samples];
            sampler.cut(site, patch, 0);
            parts.add(new Part(samples, patch, WEAKEST));
            origins.add(new Origin(index, new Position(sampler.x(site), sampler.y(site))));
        });
    }
}
