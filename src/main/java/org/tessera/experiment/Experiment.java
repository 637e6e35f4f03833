package org.tessera.experiment;

import java.util.List;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Progress;
import org.tessera.core.Seed;

/**
 * A kind of experiment. To add one, implement this with a record of {@link Key}s, and give it a {@link Kind} for a
 * config's {@code experiment} key to name. Its constructor should only check the keys, so that mistakes are reported at
 * once.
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
     * The experiment to run, given the config that this was read from. Override it to resolve any {@linkplain
     * Config#merged changed copies} of the config, so that they are checked before the work starts.
     */
    default Experiment within(Config config) {
        return this;
    }
}
