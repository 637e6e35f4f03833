package org.tessera.experiment.sweep;

import java.io.Serializable;
import java.util.Map;

/** How a job ended. */
public sealed interface Ending extends Serializable {
    Job job();

    /** It finished, with the text of each of its files by name. */
    record Finished(Job job, Map<String, String> files) implements Ending {}

    /**
     * It failed, for a cause that is given in one line.
     *
     * @param fatal whether its process ended too, as when it outgrew its memory; with more room it might finish
     */
    record Failed(Job job, String cause, boolean fatal) implements Ending {}
}
