package org.tessera.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.io.NetworkFile;
import org.tessera.io.StimulusFiles;
import org.tessera.network.Network;
import org.tessera.stimulus.Stimulus;
import org.tessera.workbench.Showing;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The arguments that name a saved network and the stimuli to show it. */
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
            description = "The stimuli's labels: a CSV with the columns file,label, or a list (text, IDX or .npy).")
    private @Nullable Path labels;

    List<Stimulus> stimuli() {
        StimulusFiles.passedOver(source, false).ifPresent(command.commandLine().getErr()::println);
        return labels == null ? StimulusFiles.read(source) : StimulusFiles.read(source, labels);
    }

    void requireOwnLabels(Showing shown) {
        if (labels == null) {
            shown.requireOwnLabels(source, networkFile);
        }
    }

    Map<String, Position> corners() {
        return StimulusFiles.corners(source);
    }

    Network network(Progress progress) {
        Network network = NetworkFile.load(networkFile);
        network.reportTo(progress);
        return network;
    }

    Network learner(List<String> background, Progress progress) {
        Network network = NetworkFile.loadOrBuild(networkFile, background);
        network.reportTo(progress);
        return network;
    }

    Showing showing(Network network, List<Stimulus> stimuli) {
        return new Showing(network, source, stimuli, command.commandLine().getErr()::println);
    }

    /** Does some work, and starts any error message from it with the name of the stimuli's file. */
    <T> T showing(Supplier<T> work) {
        return InputException.at(source, work);
    }
}
