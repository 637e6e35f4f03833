package org.tessera.bench;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.util.Properties;
import org.tessera.core.Seed;

/**
 * A program, ours or a peer, that is timed to an accuracy.
 *
 * @param name its key in {@code frames.properties}
 * @param goal the share that it must name
 */
record Learner(String name, double goal, Lesson lesson) {
    /** Runs the whole job on a seed's input, with so many frames. */
    @FunctionalInterface
    interface Lesson {
        Outcome of(int frames, Seed seed) throws Exception;
    }

    /** The frames that it is given when it is timed. */
    int frames() throws IOException {
        Properties all = new Properties();
        all.load(new StringReader(Files.readString(Inputs.shipped("src/bench/frames.properties"))));
        return Integer.parseInt(all.getProperty(name).strip());
    }

    /** The timed run, on a seed that the {@link Ladder} has not seen. */
    Outcome timed() throws Exception {
        return lesson.of(frames(), Inputs.SEED);
    }
}
