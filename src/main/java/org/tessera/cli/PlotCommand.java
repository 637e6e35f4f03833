package org.tessera.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tessera.io.Output;
import org.tessera.io.Product;
import org.tessera.report.Page;
import org.tessera.report.ResultFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "plot",
        description = {
            "Draw a result's figures and report again from its tables.",
            "Nothing is trained. Edit or filter a CSV file, or a title in report.json, and the figures follow."
        },
        footer = "%nExample: tessera plot results/line-shapes --force")
final class PlotCommand implements Runnable {
    @Parameters(paramLabel = "DIR", description = "A folder of results, as run, map and reproduce write.")
    private Path folder;

    @Option(names = "--out", paramLabel = "DIR", description = "Where plots/ and report.html go. Default: the same.")
    private @Nullable Path out;

    @Mixin
    private Force force;

    @Mixin
    private Terminal terminal;

    @Override
    public void run() {
        ResultFolder result = ResultFolder.open(folder);
        Path target = out == null ? folder : out;
        Path plots = target.resolve(ResultFolder.PLOTS);
        Output report = force.file(target.resolve(ResultFolder.PAGE), Product.REPORT);
        Output figures = force.figures(folder, target);
        Page page = result.page();
        try (ProgressBars progress = terminal.progress()) {
            figures.write(draft -> result.draw(draft, progress));
        }
        report.write(draft -> page.write(draft, plots));
        terminal.say("The figures and " + ResultFolder.PAGE + " are in " + target);
    }
}
