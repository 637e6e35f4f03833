package org.tessera.cli;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.io.NetworkFile;
import org.tessera.io.StimulusFiles;
import org.tessera.io.Trees;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.stimulus.Stimulus;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A saved network, and the stimuli to show it. */
final class StimulusOptions {
    static final String FORMS =
            "a CSV of segments (shape,x1,y1,x2,y2), an image, a folder of images, IDX, .npy or .npz.";

    static final String PLACE = "The column and row, from 0, of the stimulus's top-left corner on the retina.";

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Parameters(index = "0", paramLabel = "NETWORK", description = "A network that train or teach saved.")
    private Path networkFile;

    @Parameters(index = "1", paramLabel = "STIMULI", description = "What to show: " + FORMS)
    private Path source;

    @Option(
            names = "--labels",
            paramLabel = "FILE",
            description = "A CSV with a label column and one of names; or labels in order, as lines, IDX or .npy.")
    private @Nullable Path labels;

    List<Stimulus> stimuli() {
        StimulusFiles.passedOver(source, false).ifPresent(command.commandLine().getErr()::println);
        return labels == null ? StimulusFiles.read(source) : StimulusFiles.read(source, labels);
    }

    /** The first picture of one array or numbered folder is not an example of the first picture of another. */
    void requireOwnLabels(List<Stimulus> stimuli, Network network) {
        if (labels != null) {
            return;
        }
        StimulusFiles.requireClearLabels(source, stimuli);
        InputException.require(
                !StimulusFiles.isLabelledByIndex(source, stimuli)
                        || Collections.disjoint(
                                Set.copyOf(network.layers().conjunctions().labels()), Stimulus.labelsOf(stimuli))
                        || network.history().hasLesson(Stimulus.patternsOf(stimuli)),
                "%s: has no labels, and its indices or file numbers already name other stimuli in %s; give"
                        + " --labels, or a folder that holds a folder for each class",
                source,
                networkFile);
    }

    Map<String, Position> corners() {
        return StimulusFiles.corners(source);
    }

    Network network(Progress progress) {
        Network network = NetworkFile.load(networkFile);
        network.reportTo(progress);
        return network;
    }

    /**
     * The saved network, or a new one if the file is a description that teaching alone can complete.
     *
     * @param background labels in place of the description's {@code crops.background}, if any
     */
    Network learner(List<String> background, Progress progress) {
        if (!FilenameUtils.isExtension(networkFile.toString().toLowerCase(Locale.ROOT), "yaml", "yml")) {
            InputException.require(
                    background.isEmpty(),
                    "%s: has its background already; --background is for a first lesson",
                    networkFile);
            return network(progress);
        }
        Map<?, ?> tree = Trees.readYaml(networkFile);
        InputException.require(
                tree.containsKey("retina"),
                "%s: is not a network; 'tessera train' makes one from a config",
                networkFile);
        Description description =
                InputException.at(networkFile, () -> org.tessera.core.Parameters.read(tree, Description.class));
        InputException.require(
                description.isWired(), "%s: learns its pools from drift, so 'tessera train' it first", networkFile);
        Network network =
                Network.build(background.isEmpty() ? description : description.withBackground(background), Seed.of(1));
        network.reportTo(progress);
        return network;
    }

    /** Does work with the stimuli, so that a complaint names their file. */
    <T> T showing(Supplier<T> work) {
        return InputException.at(source, work);
    }
}
