package org.tessera.experiment;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.tessera.core.Settings;

/** A BRIDGE: experiments that are not yet records of keys. Delete your line when a Plugin offers yours. */
final class HandRead {
    private HandRead() {}

    static Map<String, BiFunction<Settings, Config, Experiment>> kinds() {
        Map<String, BiFunction<Settings, Config, Experiment>> kinds = new TreeMap<>();
        // search
        kinds.put("attention", org.tessera.study.attention.SceneSearch::from);
        kinds.put("jumbling", org.tessera.study.attention.Jumbling::from);
        kinds.put("psychophysics", org.tessera.study.psychophysics.Psychophysics::from);
        // sweeps
        // end
        return kinds;
    }
}
