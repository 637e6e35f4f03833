package org.tessera.fragment;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.tessera.Samples;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.tensor.Tensors;

class FragmentGroupsTest {
    private static final Size RETINA = new Size(16, 16);
    private static final List<Pattern> PICTURES =
            Drift.of(Samples.textures(60, 1, 0, 1)).patterns();
    private static final String CENTRES = Library.TENSORS + "group-centres";

    @Property(tries = 20, seed = "1")
    void aPatchMeetsTheFragmentsOfItsNearestGroup(
            @ForAll @IntRange(max = 9) int centreCount,
            @ForAll @IntRange(min = 1, max = 60) int fragmentCount,
            @ForAll @IntRange(min = 1, max = 3) int groupsEach) {
        SplittableRandom random = new SplittableRandom(fragmentCount);
        List<float[]> centres = vectors(centreCount, random);
        List<float[]> fragments = vectors(fragmentCount, random);
        List<float[]> patches = vectors(700, random);
        int[][] met = new int[patches.size()][];
        float[][] correlations = new float[patches.size()][];
        PatchMatcher.share(
                FragmentGroups.round(centres, fragments, groupsEach),
                patches.size(),
                (k, matcher) -> matcher.match(patches.get(k), (compared, with) -> {
                    met[k] = compared.clone();
                    correlations[k] = with.clone();
                }));

        List<List<Integer>> joined = fragments.stream()
                .map(one ->
                        nearestFirst(centres, one).stream().limit(groupsEach).toList())
                .toList();
        for (int k = 0; k < patches.size(); k++) {
            int group = nearestFirst(centres, patches.get(k)).stream()
                    .filter(centre -> joined.stream().anyMatch(own -> own.contains(centre)))
                    .findFirst()
                    .orElse(-1);
            int[] expected = IntStream.range(0, fragmentCount)
                    .filter(fragment ->
                            centres.isEmpty() || joined.get(fragment).contains(group))
                    .toArray();
            assertArrayEquals(expected, met[k]);
            for (int m = 0; m < expected.length; m++) {
                assertEquals(dot(patches.get(k), fragments.get(expected[m])), correlations[k][m]);
            }
        }
    }

    @Test
    void groupsFindNearlyAsCloseAMatchAsTheBest() {
        try (Tensors tensors = new Tensors()) {
            List<Detections> grouped = learned(patches(false), tensors).detect(PICTURES, Progress.SILENT);
            assertEquals(24, tensors.floatRows(CENTRES, 25).size(0));
            List<Library.Export> exported = library(patches(false), tensors).export(0);
            assertArrayEquals(new int[] {24, 5, 5}, exported.get(1).values().shape());
            exported.forEach(array -> array.values().close());
            // A library that was stored with no groups is searched in full.
            tensors.remove(CENTRES);
            List<Detections> best = library(patches(false), tensors).detect(PICTURES, Progress.SILENT);
            double shortfall = 0;
            int sites = 0;
            for (int picture = 0; picture < PICTURES.size(); picture++) {
                assertArrayEquals(best.get(picture).xs, grouped.get(picture).xs);
                for (int k = 0; k < best.get(picture).count(); k++, sites++) {
                    float gap =
                            best.get(picture).strength(k) - grouped.get(picture).strength(k);
                    assertTrue(gap >= 0);
                    shortfall += gap;
                }
            }
            assertTrue(shortfall > 0 && shortfall / sites < 0.02, "mean shortfall " + shortfall / sites);
        }
    }

    @Test
    void aStoredLibraryGivesTheSameBitsForAPictureAloneAsTheFirstDidInABatch() {
        try (Tensors tensors = new Tensors();
                Tensors copies = new Tensors()) {
            List<Detections> together = learned(patches(false), tensors).detect(PICTURES, Progress.SILENT);
            tensors.copy("", copies);
            PatternLibrary stored = library(patches(false), copies);
            for (int k = 0; k < PICTURES.size(); k++) {
                Detections alone =
                        stored.detect(List.of(PICTURES.get(k)), Progress.SILENT).get(0);
                assertArrayEquals(together.get(k).types, alone.types);
                assertArrayEquals(together.get(k).strengths, alone.strengths);
            }
        }
    }

    @Test
    void anExhaustiveLibraryHasNoGroups() {
        try (Tensors tensors = new Tensors()) {
            assertEquals(600, learned(patches(true), tensors).size());
            assertFalse(tensors.has(CENTRES));
        }
    }

    @Property(seed = "1")
    void samplesAreRoundedToElevenBinaryPlaces(@ForAll @IntRange(min = -1 << 16, max = 1 << 16) int steps) {
        float sample = steps / 65536f;
        assertEquals(Math.rint(sample * 2048) / 2048, PatchMatcher.rounded(sample), 0);
    }

    private static Patches patches(boolean exhaustive) {
        return new Patches(SelectedBy.CLUSTERED, 600, 5, 1, 0.2, 1, true, exhaustive);
    }

    private static PatternLibrary library(Patches kind, Tensors tensors) {
        return (PatternLibrary) kind.library(tensors, RETINA);
    }

    private static PatternLibrary learned(Patches kind, Tensors tensors) {
        PatternLibrary library = library(kind, tensors);
        library.learn(PICTURES, Seed.of(1), Progress.SILENT);
        return library;
    }

    /** Positive, so that every correlation is, and shorter than 1. */
    private static List<float[]> vectors(int count, SplittableRandom random) {
        float[][] vectors = new float[count][9];
        for (float[] vector : vectors) {
            for (int d = 0; d < vector.length; d++) {
                vector[d] = random.nextInt(1, 600) / 2048f;
            }
        }
        return List.of(vectors);
    }

    private static List<Integer> nearestFirst(List<float[]> centres, float[] point) {
        return IntStream.range(0, centres.size())
                .boxed()
                .sorted(Comparator.comparingDouble(centre -> -dot(centres.get(centre), point)))
                .toList();
    }

    private static double dot(float[] first, float[] second) {
        return IntStream.range(0, first.length)
                .mapToDouble(d -> (double) first[d] * second[d])
                .sum();
    }

    /** Pictures are keys of maps, so equal hashes would make learning and teaching take time as a square. */
    @Test
    void blackAndWhitePicturesSeldomShareAHash() {
        long hashes = IntStream.range(0, 1 << 12)
                .map(bits -> {
                    float[] grey = new float[12];
                    IntStream.range(0, grey.length).forEach(pixel -> grey[pixel] = bits >> pixel & 1);
                    return new Picture(new Size(4, 3), grey).hashCode();
                })
                .distinct()
                .count();
        assertTrue(hashes > 4090, hashes + " of 4,096");
    }
}
