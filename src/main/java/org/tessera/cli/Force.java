package org.tessera.cli;

import static org.tessera.core.InputException.require;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.tessera.io.Output;
import org.tessera.io.Product;
import org.tessera.io.Written;
import org.tessera.report.ResultFolder;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Claims a command's output. Even with {@code --force}, it replaces only its own earlier work, and never an input. */
final class Force {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--force", order = 98, description = "Replace what this command wrote there before.")
    private boolean force;

    /** A network may take the place of the one that it was made from, as it has all that that one had learned. */
    Output file(Path path, Product product) {
        Output output = Output.unchangedFile(path, force);
        if (product != Product.NETWORK) {
            Inputs.of(command).requireSpared(path);
        }
        product.requireReplaceable(path);
        return output;
    }

    /**
     * A folder for a result with a report.
     *
     * @param others files that it is sure to have, besides the report and the summary
     */
    Output result(Path folder, String... others) {
        List<Path> known = Stream.concat(Stream.of(others), Stream.of(ResultFolder.PAGE, ResultFolder.SUMMARY))
                .map(Path::of)
                .toList();
        return folder(folder, known, Inputs.of(command));
    }

    /** A folder for any other files. */
    Output folder(Path folder) {
        return folder(folder, List.of(), Inputs.of(command));
    }

    /** A folder for figures, which may lie inside the result that they are drawn from. */
    Output prints(Path folder) {
        return folder(folder, List.of(), new Inputs(List.of()));
    }

    private Output folder(Path folder, List<Path> known, Inputs inputs) {
        Written list = new Written(command.name());
        Output output = Output.folder(folder, force, content -> {
            list.addTo(content);
            return admit(folder, Written.filesUnder(content), own(folder, list), inputs);
        });
        // As far as the names are known, a refusal comes before the work.
        admit(folder, known, own(folder, list), inputs);
        return output;
    }

    /** The figures of a result, drawn again in its own folder or in one that holds no other result. */
    Output figures(Path source, Path target) {
        boolean same = Files.exists(target) && Uncheck.get(() -> Files.isSameFile(source, target));
        require(
                same || ResultFolder.filesIn(target).isEmpty(),
                "%s: holds another result, whose figures --force does not replace; choose another folder",
                target);
        Path plots = target.resolve(ResultFolder.PLOTS);
        boolean drawn = same || Files.exists(target.resolve(ResultFolder.PAGE));
        return Output.folder(
                plots,
                force,
                content -> drawn
                        ? List.of()
                        : admit(plots, Written.filesUnder(content), List.of(), new Inputs(List.of())));
    }

    /** A result with no digests, such as one saved from Java, is known by the names in its {@code report.json}. */
    private List<Path> own(Path folder, Written list) {
        List<Path> listed = list.in(folder);
        return listed.isEmpty() ? ResultFolder.filesIn(folder, command.name()) : listed;
    }

    /** Checks that new files replace only the command's own, and gives those, all of which go. */
    private List<Path> admit(Path folder, List<Path> files, List<Path> own, Inputs inputs) {
        Stream.concat(files.stream(), own.stream()).map(folder::resolve).forEach(inputs::requireSpared);
        Set<Path> replaceable = Set.copyOf(own);
        for (Path file : files) {
            require(
                    replaceable.contains(file) || !Files.isRegularFile(folder.resolve(file)),
                    "%s: was not written by 'tessera %s', so --force does not replace it; move it,"
                            + " or choose another folder",
                    folder.resolve(file),
                    command.name());
        }
        return own;
    }
}
