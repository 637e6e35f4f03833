package org.tessera.io;

import org.apache.commons.lang3.StringUtils;
import org.tessera.stimulus.Stimulus;

/** Names for the files that are written about stimuli. */
public final class FileNames {
    private static final int LONGEST = 60;

    private FileNames() {}

    /** A name that is valid on any file system. It starts with the stimulus's number, so it is unique. */
    public static String of(int number, Stimulus stimulus) {
        return number + "-" + StringUtils.left(stimulus.name().replaceAll("[^A-Za-z0-9_-]+", "_"), LONGEST);
    }
}
