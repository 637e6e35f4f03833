package org.tessera;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.tessera.cli.Tessera;

/** Programs in processes of their own, which a test may kill or confine. */
public final class Launch {
    private Launch() {}

    public static ProcessBuilder java(String classPath, String... words) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classPath));
        command.addAll(List.of(words));
        return new ProcessBuilder(command).redirectErrorStream(true);
    }

    /** A command line, in which each {@code %} stands for a folder. */
    public static ProcessBuilder tessera(Path folder, String line) {
        ProcessBuilder process = java(System.getProperty("java.class.path"), Tessera.class.getName());
        Stream.of(line.split(" ")).forEach(word -> process.command().add(word.replace("%", folder.toString())));
        return process;
    }

    /** With no file allowed to grow past a few kilobytes. */
    public static ProcessBuilder onAFullDisk(ProcessBuilder process) {
        process.command().addAll(0, List.of("sh", "-c", "ulimit -f 4 && exec \"$@\"", "sh"));
        return process;
    }

    /** Waits until something holds, which must be before the process ends. */
    public static void await(Process process, BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            assertTrue(process.isAlive() || condition.getAsBoolean(), "the process ended too soon");
            Thread.sleep(2);
        }
    }

    /** The names in a folder, hidden ones too; none if it is absent. */
    public static List<String> names(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.map(path -> path.getFileName().toString()).sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
