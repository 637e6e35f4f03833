package org.tessera.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.tessera.io.Output;
import org.tessera.io.Product;
import org.tessera.plot.Print;
import org.tessera.report.Page;
import org.tessera.report.ResultFolder;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "plot",
        description = {
            "Draw a result's figures and report again from its tables.",
            "Nothing is trained. Edit or filter a CSV file, or a title in report.json, and the figures follow.",
            "With any option for print, the figures alone are written, as PDF, SVG and PNG."
        },
        footer = {
            "%nExample: tessera plot results/line-shapes --force",
            "For print: tessera plot results/line-shapes --width 85"
        })
final class PlotCommand implements Runnable {
    @Parameters(paramLabel = "DIR", description = "A folder of results, as run, map and reproduce write.")
    private Path folder;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where plots/ and report.html go, or the figures for print. Default: DIR, or DIR/print.")
    private @Nullable Path out;

    @ArgGroup(exclusive = false, heading = "For print:%n")
    private @Nullable PrintOptions print;

    @Mixin
    private Force force;

    @Mixin
    private Terminal terminal;

    @Override
    public void run() {
        ResultFolder result = ResultFolder.open(folder);
        if (print == null) {
            redraw(result);
        } else {
            print(result, print.print());
        }
    }

    private void print(ResultFolder result, Print paper) {
        Path target = out == null ? folder.resolve("print") : out;
        List<String> notes = new ArrayList<>();
        Output figures = force.prints(target);
        try (ProgressBars progress = terminal.progress()) {
            figures.write(draft -> notes.addAll(result.print(draft, paper, progress)));
        }
        notes.forEach(terminal::say);
        terminal.say("The figures are in " + target);
    }

    private void redraw(ResultFolder result) {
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

    static final class PrintOptions {
        @Option(names = "--width", paramLabel = "MM", description = "Each figure's width in millimetres. Default: 85.")
        private double widthMm = Print.COLUMN.widthMm();

        @Option(names = "--font-size", paramLabel = "POINTS", description = "That of the smallest text. Default: 7.")
        private double fontSize = Print.COLUMN.fontSize();

        @Option(names = "--dpi", paramLabel = "DOTS", description = "The resolution of the PNG files. Default: 600.")
        private double dpi = Print.COLUMN.dpi();

        @Option(
                names = "--pixels-per-degree",
                paramLabel = "SCALE",
                description = "Axes in pixels become degrees. A map's are from its middle, with y upwards.")
        private @Nullable Double pixelsPerDegree;

        Print print() {
            return new Print(
                    widthMm,
                    fontSize,
                    dpi,
                    pixelsPerDegree == null ? OptionalDouble.empty() : OptionalDouble.of(pixelsPerDegree));
        }
    }
}
