package org.tessera.cli;

import static org.tessera.core.InputException.require;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tessera.io.Output;
import org.tessera.io.Product;
import org.tessera.io.Written;
import org.tessera.report.ResultFolder;
import picocli.CommandLine.Option;

/**
 * A command that writes files. It claims its output before the work starts, so that a refusal wastes no time. Even
 * with {@code --force} it replaces only what the same command wrote before, and never one of its own inputs.
 */
abstract class WritingCommand extends Subcommand {
    @Option(names = "--force", order = 98, description = "Replace what this command wrote there before.")
    boolean force;

    /** Claims a file. A network may replace the one that it was made from, since nothing learned is lost. */
    Output claimFile(Path path, Product product) {
        Output output = Output.unchangedFile(path, force);
        if (product != Product.NETWORK) {
            Inputs.of(spec).requireSpared(path);
        }
        product.requireReplaceable(path);
        return output;
    }

    /** Claims a folder for a result, which will have a report, a summary and at least these other files. */
    Output claimResult(Path folder, String... others) {
        Stream<String> known = Stream.concat(Stream.of(others), Stream.of(ResultFolder.PAGE, ResultFolder.SUMMARY));
        return claimFolder(folder, known.map(Path::of).toList(), Inputs.of(spec));
    }

    Output claimFolder(Path folder) {
        return claimFolder(folder, List.of(), Inputs.of(spec));
    }

    /** The files whose names are known are checked at once, and the rest when they have been written. */
    Output claimFolder(Path folder, List<Path> known, Inputs inputs) {
        Written list = new Written(spec.name());
        Output output = Output.folder(folder, force, content -> {
            list.addTo(content);
            return admit(folder, Output.filesUnder(content), ownFiles(folder, list), inputs);
        });
        admit(folder, known, ownFiles(folder, list), inputs);
        return output;
    }

    /** Refuses new files that would replace any but the command's own. Gives its own, which are all removed. */
    List<Path> admit(Path folder, List<Path> files, List<Path> own, Inputs inputs) {
        Stream.concat(files.stream(), own.stream()).map(folder::resolve).forEach(inputs::requireSpared);
        Set<Path> replaceable = Set.copyOf(own);
        for (Path file : files) {
            require(
                    replaceable.contains(file) || !Files.isRegularFile(folder.resolve(file)),
                    "%s: was not written by 'tessera %s', so --force does not replace it; move it,"
                            + " or choose another folder",
                    folder.resolve(file),
                    spec.name());
        }
        return own;
    }

    /** A result saved from Java has no hidden list of its files, so those that its {@code report.json} names count. */
    private List<Path> ownFiles(Path folder, Written list) {
        List<Path> listed = list.in(folder);
        return listed.isEmpty() ? ResultFolder.filesIn(folder, spec.name()) : listed;
    }
}
