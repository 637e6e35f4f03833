package org.tessera.fragment;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.collections4.ListUtils;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Pyramid;

/** Finds a library's fragments in patterns. Matching is slow, so it remembers them while a pattern is in use. */
public final class Detector {
    /** Views are made for so many patterns at a time, as they take more room than what is found in them. */
    private static final int BATCH = 1024;

    private final PatternLibrary library;
    private final Pyramid pyramid;
    private Found remembered = new Found(0);

    /** What was found in patterns as they are, and in their views at each level, by a library of so many types. */
    private record Found(int types, Map<Pattern, Detections> flat, Map<Pattern, List<Detections>> byLevel) {
        Found(int types) {
            this(
                    types,
                    Collections.synchronizedMap(new WeakHashMap<>()),
                    Collections.synchronizedMap(new WeakHashMap<>()));
        }
    }

    /** For an F1 that reads the retina. */
    public Detector(F1 f1) {
        library = (PatternLibrary) f1.library();
        pyramid = f1.pyramid();
    }

    /** Lets the library take fragments from patterns. */
    public void learn(List<Pattern> patterns, Seed seed, Progress progress) {
        library.learn(patterns, seed, progress);
    }

    /** What an equivalence may ask of the library. */
    public Appearances appearances() {
        return library.appearances();
    }

    /** Saves finding again what another detector, whose library is a copy of this one's, has found. */
    public void shareWith(Detector other) {
        remembered = other.memory();
    }

    /** The fragments in each pattern. */
    public List<Detections> detect(List<Pattern> patterns, Progress progress) {
        return recalled(patterns, memory().flat, fresh -> search(fresh, progress));
    }

    /** The fragments in each pattern's view at each level. */
    public List<List<Detections>> detectAtEachLevel(List<Pattern> patterns, Progress progress) {
        return pyramid.levels() == 1
                ? ListUtils.partition(detect(patterns, progress), 1)
                : recalled(patterns, memory().byLevel, fresh -> inViews(fresh, progress));
    }

    private List<List<Detections>> inViews(List<Pattern> patterns, Progress progress) {
        List<List<Detections>> found = new ArrayList<>();
        for (List<Pattern> batch : ListUtils.partition(patterns, BATCH)) {
            List<Pattern> views = batch.parallelStream()
                    .flatMap(one -> IntStream.range(0, pyramid.levels()).mapToObj(k -> pyramid.view(one, 1, k)))
                    .toList();
            ListUtils.partition(search(views, Progress.SILENT), pyramid.levels())
                    .forEach(own -> found.add(List.copyOf(own)));
            progress.report("Detecting fragments", found.size(), patterns.size());
        }
        return found;
    }

    /** A library may be a user's own, and its mistakes would otherwise show far from here. */
    private List<Detections> search(List<Pattern> patterns, Progress progress) {
        List<Detections> found = library.detect(patterns, progress);
        String name = library.getClass().getName();
        require(found.size() == patterns.size(), "%s must give one Detections for each pattern", name);
        int types = library.size();
        require(
                found.stream().allMatch(one -> one.highestType() < types),
                "%s has %d types, so it must find only those from 0 to %d",
                name,
                types,
                types - 1);
        return found;
    }

    /** Only patterns that are not remembered are searched. */
    private static <T> List<T> recalled(
            List<Pattern> patterns, Map<Pattern, T> memory, Function<List<Pattern>, List<T>> search) {
        IdentityHashMap<Pattern, T> found = new IdentityHashMap<>();
        List<Pattern> fresh = new ArrayList<>();
        for (Pattern pattern : patterns) {
            if (!found.containsKey(pattern)) {
                T before = memory.get(pattern);
                found.put(pattern, before);
                if (before == null) {
                    fresh.add(pattern);
                }
            }
        }
        List<T> detected = search.apply(fresh);
        for (int k = 0; k < fresh.size(); k++) {
            found.put(fresh.get(k), detected.get(k));
            memory.put(fresh.get(k), detected.get(k));
        }
        return patterns.stream().map(found::get).toList();
    }

    private synchronized Found memory() {
        if (remembered.types != library.size()) {
            remembered = new Found(library.size());
        }
        return remembered;
    }
}
