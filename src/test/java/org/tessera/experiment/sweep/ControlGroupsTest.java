package org.tessera.experiment.sweep;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ControlGroupsTest {
    @TempDir
    Path root;

    private void write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.writeString(root.resolve(name), text + "\n");
    }

    @Test
    void aJobsLimitHoldsForTheGroupsBelowIt() throws IOException {
        assertEquals(Long.MAX_VALUE, ControlGroups.memoryLimit(root));
        write("proc/self/cgroup", "0::/slurm/job_7/step_0/task_0");
        write("sys/fs/cgroup/slurm/memory.max", "64000000000");
        write("sys/fs/cgroup/slurm/job_7/memory.max", "4000000000");
        write("sys/fs/cgroup/slurm/job_7/step_0/task_0/memory.max", "max");
        assertEquals(4_000_000_000L, ControlGroups.memoryLimit(root));

        write("proc/self/cgroup", "5:cpu:/other\n4:memory:/job/step\n0::/");
        write("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "1000");
        assertEquals(1000, ControlGroups.memoryLimit(root));
    }
}
