package org.tessera.io;

import java.util.stream.IntStream;
import java.util.List;
import org.tessera.stimulus.Stimulus;

import org.apache.commons.lang3.StringUtils;
/** Names for the files that are written about stimuli. */
public final class FileNames {
    private static final int LONGEST = 60;

    private FileNames() {}

    /** A name for each stimulus that any file system can hold. Its number keeps it apart from names that are alike. */
    public static List<String> of(List<Stimulus> stimuli) {
        return IntStream.range(0, stimuli.size())
                .mapToObj(k -> (k + 1) + "-" + StringUtils.left(stimuli.get(k).name().replaceAll("[^A-Za-z0-9_-]+", "_"), LONGEST))
                .toList();
    }
}
