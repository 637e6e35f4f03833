package org.tessera.cli;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tessera.core.InputException;
import org.tessera.io.CsvWriter;
import org.tessera.io.NetworkFile;
import org.tessera.io.Output;
import org.tessera.io.StimulusFiles;
import org.tessera.io.Table;
import org.tessera.network.Network;
import org.tessera.search.Box;
import org.tessera.search.SceneScan;
import org.tessera.stimulus.Stimulus;
import org.tessera.workbench.ClassSearch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "detect",
        description = {
            "Find taught classes in scenes, at several sizes.",
            "Prints image,label,x,y,width,height,score,evidence, a row for each box, best first in each image."
        },
        footer = {
            "%nExample: tessera teach networks/classes.yaml crops/ --out cars.tessera",
            "         tessera detect cars.tessera scenes/ --out found"
        })
final class DetectCommand extends WritingCommand {
    @Parameters(index = "0", paramLabel = "NETWORK", description = "A network that was taught with example crops.")
    private Path networkFile;

    @Parameters(
            index = "1",
            paramLabel = "IMAGES",
            description = "The scenes: an image, a folder of images, IDX or .npy.")
    private Path source;

    @Option(
            names = "--label",
            paramLabel = "LABEL",
            description = "A class to find. May be repeated. Default: all but the background.")
    private List<String> labels = new ArrayList<>();

    @Option(
            names = "--widths",
            paramLabel = "LEAST,MOST",
            split = ",",
            hideParamSyntax = true,
            description = "Box widths to try, in pixels. Default: from about the retina's up to the whole image's.")
    private List<Integer> widths = new ArrayList<>();

    @Option(
            names = "--criterion",
            paramLabel = "SCORE",
            description = "Report only scores of at least this, from 0 to 1. Default: ${DEFAULT-VALUE}.")
    private double criterion = SceneScan.DEFAULT_CRITERION;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Also write boxes.csv, and each scene with its boxes drawn.")
    private Optional<Path> out = Optional.empty();

    @Option(names = "--explain", description = "With --out, also draw the fragments that support each box.")
    private boolean explain;

    @Override
    void execute() {
        require(widths.isEmpty() || widths.size() == 2, "--widths needs LEAST,MOST");
        require(out.isPresent() || !explain, "--explain draws figures, so it needs --out");
        Optional<Output> output = out.map(this::claimFolder);
        StimulusFiles.passedOver(source, false).ifPresent(this::say);
        List<Stimulus> scenes = StimulusFiles.readIgnoringLabelFiles(source);
        try (Network network = NetworkFile.load(networkFile)) {
            ClassSearch search =
                    InputException.at(networkFile, () -> new ClassSearch(network, labels, widths, criterion));
            InputException.at(source, () -> search.plan(scenes)).forEach(this::say);
            List<List<Box>> found = InputException.at(source, () -> search.find(scenes, progress));
            Table table = ClassSearch.table(scenes, found);
            output.ifPresent(folder -> folder.write(draft -> {
                CsvWriter.write(table, draft.resolve("boxes.csv"));
                search.draw(scenes, found, explain, draft);
            }));
            print(table);
        }
    }
}
