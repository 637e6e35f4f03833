package org.tessera.fragment;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.tessera.core.Position;
import org.tessera.stimulus.Picture;

/**
 * Equivalence by replacement (§3.4): what stands at one place in two pictures that are otherwise mostly the same. It is
 * told neither which pictures belong together nor their order.
 */
final class Replacement {
    /** Two pictures are mostly the same if more than this share of their fragments are. */
    private static final double UNCHANGED = 0.5;

    /** Pictures are compared fragment by fragment only with those whose pixels are nearest. */
    private static final int NEAREST = 12;

    private final List<Picture> pictures;
    private final Subimages description;
    private final Map<Integer, List<SubimageSampler>> alike = new ConcurrentHashMap<>();

    Replacement(List<Picture> pictures, Subimages description) {
        this.pictures = pictures;
        this.description = description;
    }

    /** One pool: a random fragment of a picture, and those that replace it. It is empty if the picture is blank. */
    List<Subimage> gather(int picture, SplittableRandom random) {
        List<Subimage> pool = new ArrayList<>();
        sampler(picture).any(random).ifPresent(first -> {
            pool.add(first);
            for (SubimageSampler other : alike.computeIfAbsent(picture, this::mostlyTheSameAs)) {
                if (pool.size() < description.appearances() && other.hasContrast(first.home())) {
                    other.cut(first.home()).join(pool);
                }
            }
        });
        return pool;
    }

    private List<SubimageSampler> mostlyTheSameAs(int index) {
        Picture picture = pictures.get(index);
        SubimageSampler own = sampler(index);
        double[] distances =
                pictures.stream().mapToDouble(other -> distance(picture, other)).toArray();
        return IntStream.range(0, distances.length)
                .filter(k -> distances[k] > 0 && Double.isFinite(distances[k]))
                .boxed()
                .sorted(Comparator.comparingDouble(k -> distances[k]))
                .limit(NEAREST)
                .map(this::sampler)
                .filter(other -> shareUnchanged(own, other) > UNCHANGED)
                .toList();
    }

    private double shareUnchanged(SubimageSampler first, SubimageSampler second) {
        int step = Math.max(1, description.grain().side() / 3);
        int seen = 0;
        int unchanged = 0;
        for (int y = 0; y < first.size().height(); y += step) {
            for (int x = 0; x < first.size().width(); x += step) {
                Position at = new Position(x, y);
                if (first.hasContrast(at) || second.hasContrast(at)) {
                    seen++;
                    unchanged += first.cut(at).looksLike(second.cut(at)) ? 1 : 0;
                }
            }
        }
        return (double) unchanged / seen;
    }

    private static double distance(Picture first, Picture second) {
        if (!first.size().equals(second.size())) {
            return Double.POSITIVE_INFINITY;
        }
        double sum = 0;
        for (int y = 0; y < first.size().height(); y++) {
            for (int x = 0; x < first.size().width(); x++) {
                sum += Math.abs(first.grey(x, y) - second.grey(x, y));
            }
        }
        return sum;
    }

    private SubimageSampler sampler(int picture) {
        return new SubimageSampler(pictures.get(picture), description.grain());
    }
}
