package org.tessera.study.psychophysics;

import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.tessera.core.Names;
import org.tessera.measure.Sensitivity;
import org.tessera.stimulus.PictureFamily;

/** One observer's trials in one treatment, and its answers. */
record Block(Treatment treatment, int observer, List<Task.Item> items, List<Boolean> answers) {
    /** How far practice has come. */
    enum Phase {
        BEFORE,
        ONE_PLACE,
        MANY_PLACES
    }

    /** The model that the observer's judgements come from. */
    enum Model {
        NETWORK,
        REPLICATION,
        SHIFTER,
        /** A control that practises as long as the network, but always at the trained place. */
        NETWORK_AT_ONE_PLACE
    }

    /** One cell of the design. {@code places} is the number of further places that have been practised at. */
    record Treatment(PictureFamily family, Task task, Model model, Phase phase, int places, int displacement) {
        List<Object> cells() {
            return List.of(Names.of(family), Names.of(task), Names.of(model), Names.of(phase), places, displacement);
        }

        /** Its own cells, and then some more. */
        Object[] row(Object... more) {
            return ArrayUtils.addAll(cells().toArray(), more);
        }
    }

    Sensitivity sensitivity() {
        return treatment.task.score(items, answers);
    }
}
