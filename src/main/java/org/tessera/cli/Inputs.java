package org.tessera.cli;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tessera.io.StimulusFiles;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The files and folders that a command reads: those on its command line, and those that its config names. */
record Inputs(List<Path> paths) {
    /** Options whose paths are not inputs. Files under {@code --data} count only if the config names them. */
    private static final Set<String> NOT_READ = Set.of("--out", "--spikes", "--data");

    static final Inputs NONE = new Inputs(List.of());

    static Inputs of(CommandSpec command) {
        List<Path> paths = new ArrayList<>();
        for (ArgSpec argument : command.args()) {
            Object given = argument.getValue();
            Object value = given instanceof Optional<?> maybe ? maybe.orElse(null) : given;
            if (value instanceof Path path
                    && !(argument instanceof OptionSpec option && NOT_READ.contains(option.longestName()))) {
                paths.add(path);
            }
        }
        for (CommandSpec mixin : command.mixins().values()) {
            if (mixin.userObject() instanceof ConfigOptions options) {
                paths.addAll(options.config().files());
            }
        }
        return new Inputs(paths.stream().flatMap(path -> real(path).stream()).toList());
    }

    void requireSpared(Path file) {
        require(
                real(file).stream().noneMatch(this::includes),
                "%s: is an input of this command, and is never replaced; choose another place for the results",
                file);
    }

    private boolean includes(Path file) {
        return paths.stream()
                .anyMatch(input -> file.equals(input) || (file.startsWith(input) && StimulusFiles.isImage(file)));
    }

    private static Optional<Path> real(Path path) {
        try {
            return Optional.of(path.toRealPath());
        } catch (IOException absentOrAPipe) {
            return Optional.empty();
        }
    }
}
