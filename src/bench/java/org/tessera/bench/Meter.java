package org.tessera.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.tessera.core.Seed;

/** Runs each piece of work in a process of its own, under GNU time, which counts native memory as well as the heap. */
final class Meter {
    /** What is done while a process runs. It gives what the process printed. */
    @FunctionalInterface
    interface Dialogue {
        String with(Process process) throws Exception;
    }

    private static final Dialogue LISTEN =
            process -> new String(process.getInputStream().readAllBytes(), UTF_8);

    private final Inputs inputs;
    private final boolean echoes;

    /** One that echoes prints each command before it runs it. */
    Meter(Inputs inputs, boolean echoes) {
        this.inputs = inputs;
        this.echoes = echoes;
    }

    static List<String> words(Object... values) {
        return Stream.of(values).map(String::valueOf).toList();
    }

    /** A command of tessera's, with a value in place of each {@code {}}. */
    static List<String> tessera(String line, Object... values) {
        Iterator<Object> next = List.of(values).iterator();
        return Stream.concat(
                        Stream.of(Inputs.shipped("bin/tessera").toString()),
                        Stream.of(line.split(" "))
                                .map(word -> word.contains("{}") ? word.replace("{}", "" + next.next()) : word))
                .toList();
    }

    /** A program in this package, with the launcher's options, so that its memory can be set beside a command's. */
    static List<String> java(Class<?> main, Object... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("@" + Inputs.shipped("bin/jvm.options"));
        command.addAll(List.of("-Dtessera.root=" + Inputs.shipped(""), "-cp", System.getProperty("java.class.path")));
        command.add(main.getName());
        command.addAll(words(arguments));
        return command;
    }

    /** The whole process of a {@link Call}. */
    Cost call(String name, int size, Seed seed) throws Exception {
        return run(java(Call.class, name, size, seed.value(), inputs.folder()));
    }

    Cost run(List<String> command) throws Exception {
        return run(command, 0, LISTEN);
    }

    /** The median of five runs, by the clock, of a command that should end with this status. */
    Cost median(List<String> command, int status) throws Exception {
        List<Cost> costs = new ArrayList<>();
        while (costs.size() < 5) {
            costs.add(run(command, status, LISTEN));
        }
        costs.sort(Comparator.comparingDouble(Cost::seconds));
        return costs.get(2);
    }

    Cost run(List<String> command, int status, Dialogue dialogue) throws Exception {
        Path usage = inputs.fresh(".txt");
        Path errors = inputs.fresh(".txt");
        List<String> timed = new ArrayList<>(List.of("time", "--quiet", "-f", "%e %U %S %M", "-o", usage.toString()));
        timed.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(timed).redirectError(errors.toFile());
        // A peer's idle threads spin, which would count against it.
        builder.environment().put("OMP_NUM_THREADS", "1");
        builder.environment().put("OPENBLAS_NUM_THREADS", "1");
        builder.environment().put("TESSERA_HOME", Inputs.shipped("").toString());
        builder.environment().put("PYTHONPATH", Inputs.shipped("src/python").toString());
        builder.environment().put("PYTHONDONTWRITEBYTECODE", "1");
        if (echoes) {
            System.err.println("$ " + String.join(" ", command));
        }
        Process process = builder.start();
        try {
            String printed = dialogue.with(process);
            if (process.waitFor() != status) {
                throw new IllegalStateException(command + " failed: " + Files.readString(errors));
            }
            double[] used = Stream.of(Files.readString(usage).strip().split(" "))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            return new Cost(used[0], used[1] + used[2], Math.round(used[3] * 1024 / 1e6), printed);
        } finally {
            process.descendants().forEach(ProcessHandle::destroy);
        }
    }
}
