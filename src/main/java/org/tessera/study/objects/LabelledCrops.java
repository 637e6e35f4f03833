package org.tessera.study.objects;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.experiment.Setup;
import org.tessera.experiment.Training;
import org.tessera.io.CropLabels;
import org.tessera.io.StimulusFiles;
import org.tessera.network.Description;
import org.tessera.stimulus.Copies;
import org.tessera.stimulus.Stimulus;

/** The crops that a class is taught by. */
record LabelledCrops(
        @Key(or = "files", means = "crops are always read from files")
        CropSource kind,

        @Key(name = "drifting", means = "the labelled crops")
        Path source,

        @Key(means = "the label of the class to test for; needed only if there are several classes")
        Optional<String> label,

        @Key(
                or = "0.25",
                in = "(0, 1)",
                means = "the share of each label's crops that is held out, if no test set is given")
        double heldOut) {
    enum CropSource {
        FILES
    }

    /** Crops to teach, and those that were held out, if any. */
    record Split(List<Stimulus> taught, List<Stimulus> held) {}

    static List<Stimulus> read(Path source) {
        List<Stimulus> crops = StimulusFiles.readLabelled(source);
        return InputException.at(source, () -> CropLabels.of(crops));
    }

    /** Holds out the last crops of each label, since neighbouring files are often alike. Copies stay together. */
    Split split(boolean holding) {
        Split split = new Split(new ArrayList<>(), new ArrayList<>());
        for (List<Stimulus> crops : Stimulus.grouped(read(source), Stimulus::label)) {
            int kept = holding ? (int) Math.ceil((1 - heldOut) * crops.size()) : crops.size();
            List<Integer> original = holding ? Copies.originals(crops) : Collections.nCopies(kept, 0);
            for (int k = 0; k < crops.size(); k++) {
                (original.get(k) < kept ? split.taught : split.held).add(crops.get(k));
            }
        }
        return split;
    }

    /** What {@code tessera train} does with these crops. */
    Setup setup(Description network, Training training) {
        return Setup.drifting(network, seed -> StimulusFiles.readIgnoringLabelFiles(source), training);
    }
}
