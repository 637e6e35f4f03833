package org.tessera.fragment;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tessera.core.Progress;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.tensor.FloatTensor;
import org.tessera.tensor.Tensors;

/** Picture fragments, ready to be matched with pictures. Those of one size are the rows of one matrix. */
final class TemplateSet {
    private record SameSized(int samples, FloatTensor matrix, Contest contest, List<Integer> types) {}

    private final PictureFragments kind;
    private final List<SameSized> groups = new ArrayList<>();

    /** Keeps the matrices among some tensors, unless they are there already. */
    TemplateSet(
            List<Template> templates,
            PictureFragments kind,
            Function<List<Template>, Contest> contest,
            Tensors tensors) {
        this.kind = kind;
        for (int samples : kind.sizes()) {
            List<Integer> types = IntStream.range(0, templates.size())
                    .filter(type -> templates.get(type).samples() == samples)
                    .boxed()
                    .toList();
            List<Template> some = types.stream().map(templates::get).toList();
            if (!some.isEmpty()) {
                FloatTensor matrix =
                        tensors.floats(tensor(samples), some.size(), samples * samples, rows -> fill(rows, some));
                groups.add(new SameSized(samples, matrix, contest.apply(some), types));
            }
        }
    }

    /** The name of the matrix of those of one size. */
    static String tensor(int samples) {
        return Library.TENSORS + "pictures-" + samples;
    }

    static void fill(FloatTensor matrix, List<Template> rows) {
        int length = matrix.size(1);
        IntStream.range(0, rows.size())
                .forEach(k -> matrix.write(k * length, rows.get(k).weights(), length));
    }

    List<Detections> detect(List<Pattern> patterns, Progress progress) {
        List<Picture> pictures = patterns.stream().map(Picture::of).toList();
        Detections[] all = pictures.stream()
                .map(picture -> new Detections.Builder(picture.size()).build())
                .toArray(Detections[]::new);
        AtomicLong done = new AtomicLong();
        for (SameSized group : groups) {
            PatchMatcher.share(group.matrix, all.length, (index, matcher) -> {
                Detections.Builder found = new Detections.Builder(all[index]);
                match(pictures.get(index), group, matcher, found);
                matcher.then(() -> {
                    all[index] = found.build();
                    progress.report("Detecting fragments", done.incrementAndGet() / groups.size(), all.length);
                });
            });
        }
        return List.of(all);
    }

    private void match(Picture picture, SameSized group, PatchMatcher matcher, Detections.Builder found) {
        Sampler sampler = kind.sampler(picture, group.samples);
        Contest.Heat heat = group.contest.open(
                picture.size(), (k, x, y, strength) -> found.add(group.types.get(k), x, y, strength));
        float[] seen = new float[group.samples * group.samples];
        int width = picture.size().width();
        for (int site : sampler.sites()) {
            int x = site % width;
            int y = site / width;
            if (heat.heeds(x, y) && sampler.see(x, y, seen) > group.contest.floor()) {
                matcher.match(seen, correlations -> heat.enter(x, y, correlations));
            }
        }
        matcher.then(heat::close);
    }
}
