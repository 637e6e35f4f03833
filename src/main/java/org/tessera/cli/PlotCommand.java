package org.tessera.cli;

import static org.tessera.core.InputException.require;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.tessera.io.Output;
import org.tessera.io.Product;
import org.tessera.plot.Print;
import org.tessera.report.Page;
import org.tessera.report.ResultFolder;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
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
final class PlotCommand extends WritingCommand {
    @Parameters(paramLabel = "DIR", description = "A folder of results, as run, map and reproduce write.")
    private Path folder;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where plots/ and report.html go, or the figures for print. Default: DIR, or DIR/print.")
    private Optional<Path> out = Optional.empty();

    @ArgGroup(exclusive = false, heading = "For print:%n")
    private @Nullable PrintOptions print;

    @Override
    void execute() {
        ResultFolder result = ResultFolder.open(folder);
        if (print == null) {
            redraw(result);
        } else {
            drawForPrint(result, print.print());
        }
    }

    private void drawForPrint(ResultFolder result, Print paper) {
        Path target = out.orElse(folder.resolve("print"));
        List<String> notes = new ArrayList<>();
        // The figures may go inside the result that they are drawn from, although it is an input.
        claimFolder(target, List.of(), Inputs.NONE).write(draft -> notes.addAll(result.print(draft, paper, progress)));
        notes.forEach(this::say);
        say("The figures are in " + target);
    }

    private void redraw(ResultFolder result) {
        Path target = out.orElse(folder);
        Path plots = target.resolve(ResultFolder.PLOTS);
        Output report = claimFile(target.resolve(ResultFolder.PAGE), Product.REPORT);
        boolean same = Files.exists(target) && Uncheck.get(() -> Files.isSameFile(folder, target));
        require(
                same || ResultFolder.filesIn(target).isEmpty(),
                "%s: holds another result, whose figures --force does not replace; choose another folder",
                target);
        boolean drawnBefore = same || Files.exists(target.resolve(ResultFolder.PAGE));
        Output figures = Output.folder(
                plots,
                force,
                draft -> drawnBefore ? List.of() : admit(plots, Output.filesUnder(draft), List.of(), Inputs.NONE));
        Page page = result.page();
        figures.write(draft -> result.draw(draft, progress));
        report.write(draft -> page.write(draft, plots));
        say("The figures and " + ResultFolder.PAGE + " are in " + target);
    }

    static final class PrintOptions {
        @Option(names = "--width", paramLabel = "MM", description = "Each figure's width in millimetres. Default: 85.")
        private double widthMm = Print.COLUMN.widthMm();

        @Option(names = "--font-size", paramLabel = "POINTS", description = "The smallest text's size. Default: 7.")
        private double fontSize = Print.COLUMN.fontSize();

        @Option(names = "--dpi", paramLabel = "DOTS", description = "The resolution of the PNG files. Default: 600.")
        private double dpi = Print.COLUMN.dpi();

        @Option(
                names = "--pixels-per-degree",
                paramLabel = "SCALE",
                description = "Label axes in degrees, not pixels. On a map, 0,0 is then the middle, and y goes up.")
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
