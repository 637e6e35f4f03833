package org.tessera.workbench;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.tessera.conjunction.Recognition;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.io.CropLabels;
import org.tessera.measure.Layer;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.network.Units;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.FloatTensor;

/**
 * Stimuli that a user shows to a saved network, from a command or from Python.
 *
 * @param source where they came from, for error messages
 * @param news receives warnings and notes for the user
 */
public record Showing(Network network, Object source, List<Stimulus> stimuli, Consumer<String> news) {
    /** The stimuli as they are taught. Crops may be labelled by their files' names. */
    public List<Stimulus> lessons() {
        return network.description().crops().isEmpty() ? stimuli : naming(() -> CropLabels.of(stimuli));
    }

    /** Teaches them at a place. */
    public void teach(Position at) {
        List<Stimulus> lessons = lessons();
        naming(() -> Teaching.teach(network, lessons, at)).forEach(news);
    }

    /**
     * The answer to each stimulus in turn, at each place. One whose score is below the criterion has no label.
     *
     * @param recogniser gives the answers on that kind of unit
     */
    public List<Recognition> recognize(
            List<Position> places,
            double criterion,
            Units kind,
            BiFunction<Network, List<Trial>, List<Recognition>> recogniser) {
        require(criterion >= 0 && criterion <= 1, "--criterion must be from 0 to 1, not %s", criterion);
        if (isUntaught()) {
            news.accept("Warning: this network has been taught nothing; see 'tessera teach --help'.");
        }
        Teaching.tooLarge(network, stimuli).ifPresent(news);
        kind.requireFits(network.description());
        return naming(() -> recogniser.apply(network, Trial.of(stimuli, places))).stream()
                .map(answer -> answer.atLeast(criterion))
                .toList();
    }

    /** A layer's responses at a place. The caller closes the tensor. */
    public FloatTensor encode(Layer layer, Position at) {
        require(
                layer != Layer.CONJUNCTIONS || !isUntaught(),
                "the network has no conjunction units yet; 'tessera teach' gives it some");
        Teaching.tooLarge(network, stimuli).ifPresent(news);
        return naming(() -> layer.responses(network, Trial.of(stimuli, List.of(at))));
    }

    /** Does some work, and starts any error message from it with the name of the source. */
    public <T> T naming(Supplier<T> work) {
        return InputException.at(source, work);
    }

    private boolean isUntaught() {
        return network.layers().conjunctions().labels().isEmpty();
    }
}
