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
        // sweeps
        // end
        return kinds;
    }
}
