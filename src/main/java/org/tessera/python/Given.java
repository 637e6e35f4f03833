package org.tessera.python;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tessera.io.NpyInMemory;
import org.tessera.io.StimulusFiles;
import org.tessera.network.Network;
import org.tessera.stimulus.Stimulus;
import org.tessera.workbench.Showing;

/** Stimuli and labels as Python gives them. Each is a {@link Path} or an {@link NpyInMemory}. */
public record Given(Object source, @Nullable Object labels) {
    /** Reads them, to be shown to a network. */
    Showing to(Network network, Consumer<String> news) {
        file().flatMap(file -> StimulusFiles.passedOver(file, false)).ifPresent(news);
        return new Showing(network, source, stimuli(), news);
    }

    /** Refuses stimuli whose labels would be in doubt. */
    void requireLabels(Showing shown) {
        if (labels == null) {
            require(file().isPresent(), "%s: an array has no labels of its own; give one for each picture", source);
            shown.requireOwnLabels(file().orElseThrow(), "the network");
        }
    }

    /** Whether the labels that they are read with are only an array's indices. */
    boolean isUnlabelled() {
        return labels == null && file().isEmpty();
    }

    private List<Stimulus> stimuli() {
        if (labels instanceof NpyInMemory list) {
            return list.label(file().map(StimulusFiles::readIgnoringLabelFiles).orElseGet(this::pictures), file());
        }
        if (labels instanceof Path table) {
            return file().map(file -> StimulusFiles.read(file, table))
                    .orElseGet(() -> StimulusFiles.labelArray(pictures(), table));
        }
        return file().map(StimulusFiles::read).orElseGet(this::pictures);
    }

    private List<Stimulus> pictures() {
        return ((NpyInMemory) source).stimuli();
    }

    private Optional<Path> file() {
        return source instanceof Path file ? Optional.of(file) : Optional.empty();
    }
}
