package org.tessera.experiment;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.tessera.core.InputException;
import org.tessera.core.Names;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.study.attention.Jumbling;
import org.tessera.study.attention.SceneSearch;
import org.tessera.study.objects.Classification;
import org.tessera.study.objects.Detection;
import org.tessera.study.objects.Views;
import org.tessera.study.psychophysics.Psychophysics;
import org.tessera.study.twolayer.TwoLayerExperiments;

/** What a config describes. Its {@code experiment} key names the kind. */
public interface Experiment {
    /** Reads and checks every key. It opens no stimuli and makes no tensor, so a mistake is reported at once. */
    static Experiment from(Settings settings, Config config) {
        Map<String, BiFunction<Settings, Config, Experiment>> kinds = new TreeMap<>();
        kinds.put("generalisation", Generalisation::from);
        kinds.put("comparison", Comparison::from);
        kinds.put("confusions", Confusions::from);
        kinds.put("one-shot", OneShot::from);
        kinds.put("views", Views::new);
        kinds.put("classification", Classification::new);
        kinds.put("detection", Detection::new);
        kinds.put("attention", SceneSearch::from);
        kinds.put("jumbling", Jumbling::from);
        kinds.put("psychophysics", Psychophysics::from);
        kinds.put("evans-stringer", (keys, unused) -> TwoLayerExperiments.evansStringer(keys));
        kinds.put("spiking-benchmark", (keys, unused) -> TwoLayerExperiments.benchmark(keys));
        String kind = settings.get(
                "experiment", "generalisation", name -> Names.oneOf(Settings.asText(name), kinds.keySet()));
        return Objects.requireNonNull(kinds.get(kind)).apply(settings, config);
    }

    Result run(Seed seed, Progress progress);

    /** The network, stimuli and training that {@code tessera train} takes from it. */
    default Setup setup() {
        throw new InputException("this kind of experiment has no network to train from drift; use 'tessera run'");
    }
}
