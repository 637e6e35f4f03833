package org.tessera.fragment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.stimulus.Pattern;

/** Finds a library's fragments in patterns. Matching is slow, so it remembers them while a pattern is in use. */
public final class Detector {
    private final PatternLibrary library;
    private Map<Pattern, Detections> remembered = forgetful();

    /** How many types the library had when those were found. */
    private int known;

    /** For an F1 that reads the retina. */
    public Detector(F1 f1) {
        library = (PatternLibrary) f1.library();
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
        known = other.known;
    }

    /** The fragments in each pattern. Only patterns that it does not remember are searched. */
    public List<Detections> detect(List<Pattern> patterns, Progress progress) {
        Map<Pattern, Detections> memory = memory();
        IdentityHashMap<Pattern, Detections> found = new IdentityHashMap<>();
        List<Pattern> fresh = new ArrayList<>();
        for (Pattern pattern : patterns) {
            if (!found.containsKey(pattern)) {
                Detections before = memory.get(pattern);
                found.put(pattern, before);
                if (before == null) {
                    fresh.add(pattern);
                }
            }
        }
        List<Detections> detected = library.detect(fresh, progress);
        for (int k = 0; k < fresh.size(); k++) {
            found.put(fresh.get(k), detected.get(k));
            memory.put(fresh.get(k), detected.get(k));
        }
        return patterns.stream().map(found::get).toList();
    }

    private synchronized Map<Pattern, Detections> memory() {
        if (known != library.size()) {
            known = library.size();
            remembered = forgetful();
        }
        return remembered;
    }

    private static Map<Pattern, Detections> forgetful() {
        return Collections.synchronizedMap(new WeakHashMap<>());
    }
}
