package org.tessera.fragment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tessera.core.Progress;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;

/** Picture fragments, ready to be matched with pictures. Those of one size are matched together. */
final class TemplateSet {
    @SuppressWarnings("ArrayRecordComponent")
    private record SameSized(int samples, FragmentGroups search, Contest contest, int[] types) {}

    private final PictureFragments kind;
    private final List<SameSized> bySize = new ArrayList<>();

    /** The fragments are searched in groups round the given centres, if there are any. */
    TemplateSet(
            List<Template> templates,
            List<float[]> groupCentres,
            PictureFragments kind,
            Function<List<Template>, Contest> contest) {
        this.kind = kind;
        for (int samples : kind.sizes()) {
            int[] types = IntStream.range(0, templates.size())
                    .filter(type -> templates.get(type).samples() == samples)
                    .toArray();
            List<Template> some = Arrays.stream(types).mapToObj(templates::get).toList();
            if (!some.isEmpty()) {
                FragmentGroups search = FragmentGroups.round(groupCentres, Template.weightsOf(some), kind.groupsEach());
                bySize.add(new SameSized(samples, search, contest.apply(some), types));
            }
        }
    }

    List<Detections> detect(List<Pattern> patterns, Progress progress) {
        List<Picture> pictures = patterns.stream().map(Picture::of).toList();
        Detections[] all = pictures.stream()
                .map(picture -> new Detections.Builder(picture.size()).build())
                .toArray(Detections[]::new);
        AtomicLong done = new AtomicLong();
        for (SameSized sized : bySize) {
            PatchMatcher.share(sized.search, all.length, (index, matcher) -> {
                Detections.Builder found = new Detections.Builder(all[index]);
                match(pictures.get(index), sized, matcher, found);
                matcher.then(() -> {
                    all[index] = found.build();
                    progress.report("Detecting fragments", done.incrementAndGet() / bySize.size(), all.length);
                });
            });
        }
        return List.of(all);
    }

    private void match(Picture picture, SameSized sized, PatchMatcher matcher, Detections.Builder found) {
        Sampler sampler = kind.sampler(picture, sized.samples);
        Contest.Heat heat =
                sized.contest.open(picture.size(), (k, x, y, strength) -> found.add(sized.types[k], x, y, strength));
        float[] seen = new float[sized.samples * sized.samples];
        int width = picture.size().width();
        for (int site : sampler.sites()) {
            int x = site % width;
            int y = site / width;
            if (heat.heeds(x, y) && sampler.see(x, y, seen) > sized.contest.floor()) {
                matcher.match(seen, (compared, correlations) -> heat.enter(x, y, compared, correlations));
            }
        }
        matcher.then(heat::close);
    }
}
