package org.tessera.experiment;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.tessera.core.Settings;
import org.tessera.study.objects.Classification;
import org.tessera.study.objects.Detection;
import org.tessera.study.objects.Views;

/** A BRIDGE: experiments that are not yet records of keys. Delete your line when a Plugin offers yours. */
final class HandRead {
    private HandRead() {}

    static Map<String, BiFunction<Settings, Config, Experiment>> kinds() {
        Map<String, BiFunction<Settings, Config, Experiment>> kinds = new TreeMap<>();
        // protocol
        kinds.put("confusions", Confusions::from);
        kinds.put("one-shot", OneShot::from);
        kinds.put("views", Views::new);
        kinds.put("classification", Classification::new);
        kinds.put("detection", Detection::new);
        // search
        kinds.put("attention", org.tessera.study.attention.SceneSearch::from);
        kinds.put("jumbling", org.tessera.study.attention.Jumbling::from);
        kinds.put("psychophysics", org.tessera.study.psychophysics.Psychophysics::from);
        // sweeps
        // end
        return kinds;
    }
}
