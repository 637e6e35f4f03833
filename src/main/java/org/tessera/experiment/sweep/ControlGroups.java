package org.tessera.experiment.sweep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads Linux's memory limits. Java sees only that of its own cgroup, but Slurm sets a job's on a parent cgroup. */
final class ControlGroups {
    private ControlGroups() {}

    /** The least limit in bytes, or the largest long if there is none, on a system with this root folder. */
    static long memoryLimit(Path root) {
        Path mount = root.resolve("sys/fs/cgroup");
        long least = Long.MAX_VALUE;
        for (String line : lines(root.resolve("proc/self/cgroup"))) {
            String[] fields = line.split(":/*", 3);
            boolean unified = fields[1].isEmpty();
            if (unified || fields[1].equals("memory")) {
                Path top = mount.resolve(fields[1]);
                for (Path group = top.resolve(fields[2]);
                        group != null && group.startsWith(top);
                        group = group.getParent()) {
                    for (String limit : lines(group.resolve(unified ? "memory.max" : "memory.limit_in_bytes"))) {
                        least = Math.min(least, NumberUtils.toLong(limit, Long.MAX_VALUE));
                    }
                }
            }
        }
        return least;
    }

    private static List<String> lines(Path file) {
        try {
            return Files.readAllLines(file);
        } catch (IOException notOnThisSystem) {
            return List.of();
        }
    }
}
