package org.tessera.cli;

import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;
import org.tessera.core.Progress;
import org.tessera.experiment.Result;
import org.tessera.io.CsvWriter;
import org.tessera.io.Sheet;
import org.tessera.io.Table;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Where a command's results, messages and progress go. */
final class Terminal {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = {"-q", "--quiet"},
            order = 99,
            description = "Show no progress.")
    private boolean quiet;

    void print(Table table) {
        Uncheck.run(() -> CsvWriter.write(table, command.commandLine().getOut()));
    }

    void print(Sheet sheet) {
        Uncheck.run(() -> sheet.write(command.commandLine().getOut()));
    }

    /** Prints a result's headline, which is its first table. */
    void print(Result result) {
        result.tables().values().stream().findFirst().ifPresent(this::print);
    }

    void say(String message) {
        command.commandLine().getErr().println(message);
    }

    /** Progress on standard error. Close it before printing anything else. */
    ProgressBars progress() {
        return new ProgressBars(command.commandLine().getErr(), !quiet);
    }

    /** Does work with its progress shown, and closes that. */
    <T> T withProgress(Function<Progress, T> work) {
        try (ProgressBars progress = progress()) {
            return work.apply(progress);
        }
    }
}
