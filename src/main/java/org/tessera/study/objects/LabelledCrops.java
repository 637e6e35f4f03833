package org.tessera.study.objects;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tessera.core.InputException;
import org.tessera.core.Names;
import org.tessera.core.Progress;
import org.tessera.core.Settings;
import org.tessera.experiment.Config;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.experiment.SharedKeys;
import org.tessera.io.CropLabels;
import org.tessera.io.StimulusFiles;
import org.tessera.network.ClassFinder;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.stimulus.Copies;
import org.tessera.stimulus.Stimulus;

/**
 * The crops that a class is taught by.
 *
 * @param label the class that is tested for, if more than one could be
 * @param heldOut the last share of each label, which is tested if the config names no test
 */
record LabelledCrops(Path source, Optional<String> label, double heldOut) {
    /** Crops to teach, and those that were held out, if any. */
    record Split(List<Stimulus> taught, List<Stimulus> held) {}

    LabelledCrops {
        SharedKeys.requireHeldOut(heldOut);
    }

    static LabelledCrops from(Settings settings, Config config) {
        settings.get("kind", "files", kind -> Names.oneOf(Settings.asText(kind), List.of("files")));
        return new LabelledCrops(
                settings.get("drifting", config::asPath),
                settings.optional("label", Settings::asText),
                settings.number("held-out", 0.25));
    }

    static List<Stimulus> read(Path source) {
        List<Stimulus> crops = StimulusFiles.readLabelled(source);
        return InputException.at(source, () -> CropLabels.of(crops));
    }

    /** Neighbours in a set are often alike, so a whole run of them is held out. A copy goes with its original. */
    Split split(boolean holding) {
        Split split = new Split(new ArrayList<>(), new ArrayList<>());
        read(source).stream()
                .collect(Collectors.groupingBy(Stimulus::label, LinkedHashMap::new, Collectors.toList()))
                .forEach((name, crops) -> {
                    int kept = holding ? (int) Math.ceil((1 - heldOut) * crops.size()) : crops.size();
                    List<Integer> original = holding ? Copies.originals(crops) : Collections.nCopies(kept, 0);
                    for (int k = 0; k < crops.size(); k++) {
                        (original.get(k) < kept ? split.taught : split.held).add(crops.get(k));
                    }
                });
        return split;
    }

    /** What {@code tessera train} does with these crops. */
    Setup setup(Description network) {
        return WiredNetwork.setup(network, seed -> StimulusFiles.readIgnoringLabelFiles(source));
    }

    /** Teaches a network the crops that were not held out, and gives the class that it is to be tested for. */
    String teach(Network network, Split split, Result result, Progress progress) {
        network.reportTo(progress);
        result.timed("training", () -> network.teach(split.taught, WiredNetwork.CORNER));
        return target(network);
    }

    private String target(Network taught) {
        return label.orElseGet(() -> {
            List<String> classes = ClassFinder.classesOf(taught);
            require(
                    classes.size() == 1,
                    "stimuli.label must say which of the %d classes is tested for",
                    classes.size());
            return classes.get(0);
        });
    }
}
