package org.tessera.fragment;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.core.Winner;
import org.tessera.fragment.Fragments.Patches;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.Tensors;

/** Grey patches that recur in the first pictures shown. At each site in a picture, the best-matching ones win. */
final class PatchLibrary implements PatternLibrary, Pictured {
    private static final String TENSOR = TENSORS + "patches";
    private static final int EXAMPLES_PER_PATCH = 100;
    private static final int MOST_EXAMPLES = 500_000;
    private static final int MOST_PICTURES = 10_000;

    private final Tensors tensors;
    private final Patches description;
    private final int length;
    private FloatTensor patches;

    PatchLibrary(Tensors tensors, Patches description) {
        this.tensors = tensors;
        this.description = description;
        length = description.samples() * description.samples();
        patches = tensors.floatRows(TENSOR, length);
    }

    @Override
    public int side(int type) {
        return description.samples() * description.spacing();
    }

    @Override
    public Picture picture(int type) {
        float[] grey = new float[length];
        patches.read(type * length, grey, length);
        return asPicture(grey, description.samples());
    }

    /** With its mean as middle grey. */
    static Picture asPicture(float[] patch, int samples) {
        float[] grey = patch.clone();
        float furthest = Float.MIN_NORMAL;
        for (float sample : grey) {
            furthest = Math.max(furthest, Math.abs(sample));
        }
        for (int k = 0; k < grey.length; k++) {
            grey[k] = 0.5f + grey[k] / (2 * furthest);
        }
        return new Picture(new Size(samples, samples), grey);
    }

    @Override
    public int size() {
        return patches.size(0);
    }

    /** Learns once: moving the patches afterwards would change what the pools' synapses mean. */
    @Override
    public void learn(List<Pattern> patterns, Size retina, Seed seed, Progress progress) {
        if (size() == 0) {
            List<float[]> examples = examples(patterns, seed);
            require(!examples.isEmpty(), "the pictures are all blank, so no fragments can be learned from them");
            patches = tensors.put(TENSOR, KMeans.centres(examples, description.count(), progress));
        }
    }

    @Override
    public List<Detections> detect(List<Pattern> patterns, Progress progress) {
        List<Picture> pictures = patterns.stream().map(Picture::of).toList();
        if (size() == 0) {
            return pictures.stream()
                    .map(picture -> new Detections(picture.size(), 0))
                    .toList();
        }
        Detections[] all = new Detections[pictures.size()];
        AtomicInteger done = new AtomicInteger();
        PatchMatcher.share(patches, all.length, (index, matcher) -> {
            all[index] = detect(pictures.get(index), matcher);
            progress.report("Detecting fragments", done.incrementAndGet(), all.length);
        });
        return Arrays.stream(all).map(Detections::matched).toList();
    }

    private Detections detect(Picture picture, PatchMatcher matcher) {
        int winners = description.winners();
        PatchSampler sampler = new PatchSampler(picture, description);
        Detections detections = new Detections(picture.size(), Math.multiplyExact(sampler.count(), winners));
        for (int k = 0; k < sampler.count(); k++) {
            int site = k;
            matcher.match((into, offset) -> sampler.cut(site, into, offset), correlations -> {
                int rank = 0;
                for (int type : Winner.several(correlations, winners)) {
                    detections.set(
                            site * winners + rank++,
                            type,
                            sampler.x(site),
                            sampler.y(site),
                            Math.min(1, correlations[type]));
                }
            });
        }
        return detections;
    }

    /** Patches in random order, as many from one picture as from another. */
    private List<float[]> examples(List<Pattern> patterns, Seed seed) {
        int pictures = Math.min(patterns.size(), MOST_PICTURES);
        int each = Math.min(MOST_EXAMPLES, EXAMPLES_PER_PATCH * description.count()) / pictures + 1;
        int[] order = seed.derive("pictures").permutation(patterns.size());
        float[] flat = new float[length];
        List<float[]> examples = new ArrayList<>();
        for (int k = 0; k < pictures; k++) {
            PatchSampler sampler = new PatchSampler(Picture.of(patterns.get(order[k])), description);
            int[] sites = seed.derive(k).permutation(sampler.count());
            for (int site : Arrays.copyOf(sites, Math.min(each, sites.length))) {
                float[] patch = new float[length];
                sampler.cut(site, patch, 0);
                if (!Arrays.equals(patch, flat)) {
                    examples.add(patch);
                }
            }
        }
        return Arrays.stream(seed.derive("order").permutation(examples.size()))
                .mapToObj(examples::get)
                .toList();
    }
}
