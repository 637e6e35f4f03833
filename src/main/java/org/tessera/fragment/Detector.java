package org.tessera.fragment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Stimulus;

/** Finds a library's fragments in patterns. Matching is slow, so it remembers them while a pattern is in use. */
public final class Detector {
    private final PatternLibrary library;
    private Map<Pattern, Detections> remembered = forgetful();

    public Detector(PatternLibrary library) {
        this.library = library;
    }

    /** Lets the library take fragments from the drifting patterns. */
    public void learn(Drift drift, Size retina, Seed seed, Progress progress) {
        int before = library.size();
        library.learn(drift, retina, seed, progress);
        if (library.size() > before) {
            remembered = forgetful();
        }
    }

    /** Lets the library choose its fragments by labelled examples. */
    public void study(List<Stimulus> examples, Size retina, Seed seed) {
        library.study(examples, retina, seed);
        remembered = forgetful();
    }

    /** Saves finding again what another detector, whose library is a copy of this one's, has found. */
    public void shareWith(Detector other) {
        remembered = other.remembered;
    }

    /** The fragments in each pattern. Only patterns that it does not remember are searched. */
    public List<Detections> detect(List<Pattern> patterns, Progress progress) {
        IdentityHashMap<Pattern, Detections> found = new IdentityHashMap<>();
        List<Pattern> fresh = new ArrayList<>();
        for (Pattern pattern : patterns) {
            if (!found.containsKey(pattern)) {
                Detections known = remembered.get(pattern);
                found.put(pattern, known);
                if (known == null) {
                    fresh.add(pattern);
                }
            }
        }
        List<Detections> detected = library.detect(fresh, progress);
        for (int k = 0; k < fresh.size(); k++) {
            found.put(fresh.get(k), detected.get(k));
            remembered.put(fresh.get(k), detected.get(k));
        }
        return patterns.stream().map(found::get).toList();
    }

    private static Map<Pattern, Detections> forgetful() {
        return Collections.synchronizedMap(new WeakHashMap<>());
    }
}
