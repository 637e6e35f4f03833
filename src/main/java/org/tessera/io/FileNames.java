package org.tessera.io;

import org.apache.commons.lang3.StringUtils;
import org.tessera.stimulus.Stimulus;

/** Names for the files that are written about stimuli. */
public final class FileNames {
    private static final int LONGEST = 60;

    private FileNames() {}

    /** A name that any file system can hold. The stimulus's number keeps it apart from names that are alike. */
    public static String of(int number, Stimulus stimulus) {
        return number + "-" + StringUtils.left(stimulus.name().replaceAll("[^A-Za-z0-9_-]+", "_"), LONGEST);
    }
}
