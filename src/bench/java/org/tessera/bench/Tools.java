package org.tessera.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.tessera.core.InputException;
import picocli.CommandLine.Option;

/** What the benchmark needs from outside this checkout. A row that asks for one that was not given is skipped. */
final class Tools {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            defaultValue = "${env:TESSERA_DATA}",
            description = "The folder that holds mnist/ and photos/. Default: TESSERA_DATA.")
    private Optional<Path> data = Optional.empty();

    @Option(
            names = "--python",
            paramLabel = "PROGRAM",
            description = "A Python with NumPy, SciPy, Pillow, PyTorch, Brian2 and JPype.")
    private Optional<Path> python = Optional.empty();

    @Option(names = "--released", paramLabel = "DIR", description = "A checkout of commit 989932a.")
    private Optional<Path> released = Optional.empty();

    /** Refuses a mistyped path before any time is spent. */
    void requireAllExist() {
        Stream.of(data, python, released)
                .flatMap(Optional::stream)
                .forEach(path -> InputException.require(Files.exists(path), "%s: does not exist", path));
    }

    Path data(String set) {
        return given(data, "--data").resolve(set);
    }

    /** A file of the released checkout. */
    Path released(String file) {
        return given(released, "--released").resolve(file);
    }

    boolean hasPython() {
        return python.isPresent();
    }

    /** The command that runs a script in {@code src/bench}. */
    List<String> python(String script, Object... arguments) {
        return ListUtils.union(
                Meter.words(given(python, "--python"), Inputs.shipped("src/bench/" + script)), Meter.words(arguments));
    }

    private static Path given(Optional<Path> path, String option) {
        return path.orElseThrow(() -> new Section.Skipped(option)).toAbsolutePath();
    }
}
