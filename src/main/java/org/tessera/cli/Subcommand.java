package org.tessera.cli;

import java.io.PrintWriter;
import org.apache.commons.io.function.Uncheck;
import org.tessera.experiment.Result;
import org.tessera.io.CsvWriter;
import org.tessera.io.Table;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What all the commands share. Results go to standard output, and messages and progress to standard error. */
abstract class Subcommand implements Runnable {
    final ProgressBars progress = new ProgressBars();

    @Spec
    CommandSpec spec;

    @Option(
            names = {"-q", "--quiet"},
            order = 99,
            description = "Show no progress.")
    private boolean quiet;

    /** Does the command's work, once picocli has filled in its options. */
    abstract void execute();

    @Override
    public final void run() {
        try (progress) {
            if (!quiet) {
                progress.showOn(spec.commandLine().getErr());
            }
            execute();
        }
    }

    /** Standard output, with any progress bar ended first. */
    PrintWriter stdout() {
        progress.close();
        return spec.commandLine().getOut();
    }

    void print(Table table) {
        Uncheck.run(() -> CsvWriter.write(table, stdout()));
    }

    /** Prints a result's first table, which holds its main finding. */
    void print(Result result) {
        result.tables().values().stream().findFirst().ifPresent(this::print);
    }

    void say(String message) {
        progress.close();
        spec.commandLine().getErr().println(message);
    }
}
