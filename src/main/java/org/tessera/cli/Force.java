package org.tessera.cli;

import java.nio.file.Path;
import org.tessera.experiment.report.ResultFolder;
import org.tessera.io.Output;
import picocli.CommandLine.Option;

/** Whether results that exist already may be replaced. */
final class Force {
    @Option(names = "--force", order = 98, description = "Replace results that exist already.")
    private boolean force;

    Output file(Path path) {
        return Output.file(path, force);
    }

    Output folder(Path path) {
        return Output.folder(path, force, content -> ResultFolder.outdated(path, content));
    }
}
