package org.tessera.bench;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import org.tessera.core.Seed;

/** One use of the Java API, in a fresh JVM. It prints the seconds and CPU seconds of what it times, and its outcome. */
final class Call {
    /** Makes what it needs, times the part that counts, and says what came of it. */
    @FunctionalInterface
    interface Work {
        String run(Inputs inputs, int size, Call call) throws Exception;
    }

    private long nanoseconds;
    private long cpuNanoseconds;
    private final Seed seed;

    private Call(Seed seed) {
        this.seed = seed;
    }

    /** Takes the work's name and size, a seed, and the folder of inputs. */
    public static void main(String[] arguments) throws Exception {
        Locale.setDefault(Locale.ROOT);
        Call call = new Call(Seed.of(Long.parseLong(arguments[2])));
        String outcome =
                work(arguments[0]).run(new Inputs(Path.of(arguments[3])), Integer.parseInt(arguments[1]), call);
        System.out.println(call.nanoseconds / 1e9 + " " + call.cpuNanoseconds / 1e9 + " " + outcome);
    }

    /** A job is timed with its whole process, so it is found without loading the other lists. */
    private static Work work(String name) {
        return Optional.ofNullable(Jobs.ALL.get(name)).orElseGet(() -> {
            Map<String, Work> works = new HashMap<>();
            Features.ALL.forEach(feature -> works.put(feature.name(), feature.work()));
            Growth.ALL.forEach(growth -> works.put(growth.name(), growth.work()));
            return works.get(name);
        });
    }

    Seed seed() {
        return seed;
    }

    <T> T time(Callable<T> part) throws Exception {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        cpuNanoseconds -= system.getProcessCpuTime();
        nanoseconds -= System.nanoTime();
        T result = part.call();
        nanoseconds += System.nanoTime();
        cpuNanoseconds += system.getProcessCpuTime();
        return result;
    }

    /** Times a part that gives nothing back. */
    void during(Runnable part) throws Exception {
        time(Executors.callable(part));
    }
}
