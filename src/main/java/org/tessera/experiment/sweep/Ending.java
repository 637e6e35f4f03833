package org.tessera.experiment.sweep;

import java.io.Serializable;
import java.util.Map;

/** How a job ended. */
public sealed interface Ending extends Serializable {
    Job job();

    /** With the text of each of its files, by name. */
    record Finished(Job job, Map<String, String> files) implements Ending {}

    /**
     * For a cause, in a line.
     *
     * @param fatal whether its process ended too, as when it outgrew its memory; with more room it might finish
     */
    record Failed(Job job, String cause, boolean fatal) implements Ending {}
}
