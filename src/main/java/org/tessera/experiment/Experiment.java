package org.tessera.experiment;

import java.util.List;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Progress;
import org.tessera.core.Seed;

/**
 * What a config describes. A record of {@link Key}s that implements this is named by its {@link Kind} in the config's
 * {@code experiment} key, and its own keys stand beside that. Making one opens no stimuli or tensor, so that a
 * mistake is reported at once.
 */
public interface Experiment {
    /** Does the work. The same seed gives the same result. */
    Result run(Seed seed, Progress progress);

    /** The same, with other models scored beside the controls. */
    default Result run(Seed seed, List<Rival> rivals, Progress progress) {
        InputException.require(rivals.isEmpty(), "only an experiment of the kind 'generalisation' can score rivals");
        return run(seed, progress);
    }

    /** The network, stimuli and training that {@code tessera train} takes from it. */
    default Setup setup() {
        throw new InputException("this kind of experiment has no network to train from drift; use 'tessera run'");
    }

    /**
     * What is run, given the config that this was read from. An experiment that runs {@linkplain Config#merged changed
     * copies} of its config resolves them here, so that their mistakes and their files are known with the rest.
     */
    default Experiment within(Config config) {
        return this;
    }
}
