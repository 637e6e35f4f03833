package org.tessera.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.io.NetworkFile;
import org.tessera.io.StimulusFiles;
import org.tessera.io.Trees;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.stimulus.Stimulus;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A saved network, and the stimuli to show it. */
final class StimulusOptions {
    static final String FORMS = "a CSV of segments (shape,x1,y1,x2,y2), an image, a folder of images, IDX or .npy.";

    @Parameters(index = "0", paramLabel = "NETWORK", description = "A network that train or teach saved.")
    private Path networkFile;

    @Parameters(index = "1", paramLabel = "STIMULI", description = "What to show: " + FORMS)
    private Path source;

    @Option(
            names = "--labels",
            paramLabel = "FILE",
            description = "The stimuli's labels, in order: one on each line, a CSV with a label column, IDX or .npy.")
    private @Nullable Path labels;

    List<Stimulus> stimuli() {
        return labels == null ? StimulusFiles.read(source) : StimulusFiles.read(source, labels);
    }

    Map<String, Position> corners() {
        return StimulusFiles.corners(source);
    }

    Network network(Progress progress) {
        Network network = NetworkFile.load(networkFile);
        network.reportTo(progress);
        return network;
    }

    /** The saved network, or a new one if the file is a description that teaching alone can complete. */
    Network learner(Progress progress) {
        if (!FilenameUtils.isExtension(networkFile.toString().toLowerCase(Locale.ROOT), "yaml", "yml")) {
            return network(progress);
        }
        Map<?, ?> tree = Trees.readYaml(networkFile);
        InputException.require(
                tree.containsKey("retina"),
                "%s: is not a network; 'tessera train' makes one from a config",
                networkFile);
        Description description = InputException.at(networkFile, () -> Settings.read(tree, Description::from));
        InputException.require(
                description.isWired(), "%s: learns its pools from drift, so 'tessera train' it first", networkFile);
        Network network = Network.build(description, Seed.of(1));
        network.reportTo(progress);
        return network;
    }

    /** Only crops are scaled to fit, so of a large photograph only a corner may be seen. */
    void warnIfTooLarge(List<Stimulus> stimuli, Network network, Terminal terminal) {
        Region retina = Region.of(network.retina());
        stimuli.stream()
                .filter(stimulus -> network.description().crops().isEmpty()
                        && !retina.contains(Region.of(stimulus.pattern().size())))
                .findFirst()
                .ifPresent(large -> terminal.say("Warning: '" + large.name() + "' is "
                        + large.pattern().size() + ". Of a stimulus larger than the " + network.retina()
                        + " retina, only a part is seen."));
    }

    /** Does work with the stimuli, so that a complaint names their file. */
    <T> T showing(Supplier<T> work) {
        return InputException.at(source, work);
    }
}
