package org.tessera.cli;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.tessera.ambiguity.LineCoding;
import org.tessera.ambiguity.Repeats;
import org.tessera.core.InputException;
import org.tessera.core.Size;
import org.tessera.fragment.Joints;
import org.tessera.io.Output;
import org.tessera.io.StimulusFiles;
import org.tessera.stimulus.LaplacianOfGaussian;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Stimulus;
import org.tessera.study.paper.Reconstructions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "reconstruct",
        description = {
            "Find every pattern that has the same fragments as each stimulus.",
            "Prints stimulus,patterns. The count includes the stimulus, and is 'undecided' if --budget ran out."
        },
        footer = "%nExample: tessera reconstruct docs/letters.csv --grid 3 --out rivals")
final class ReconstructCommand extends WritingCommand {
    @Parameters(paramLabel = "STIMULI", description = "Connected shapes or binary patches: " + StimulusOptions.FORMS)
    private Path source;

    @Option(names = "--joints", paramLabel = "2|4", description = "For shapes: types of joint. Default: 2.")
    private int joints = 2;

    @Option(names = "--grid", paramLabel = "N", description = "For shapes: keep to those that fit N by N points.")
    private int grid = LineCoding.ANY_GRID;

    @Option(
            names = "--parts",
            split = ",",
            paramLabel = "WxH",
            defaultValue = "3x3",
            description = "For pictures: the sizes of the parts. Default: 3x3.")
    private List<Size> parts;

    @Option(
            names = "--sigma",
            paramLabel = "PIXELS",
            description = "For grey pictures: make them black and white, by a Laplacian of Gaussian this wide.")
    private Optional<Double> sigma = Optional.empty();

    @Option(names = "--presence", description = CensusCommand.PRESENCE)
    private boolean presence;

    @Option(
            names = "--budget",
            paramLabel = "STEPS",
            description = "When to give up a search. Default: 100 million; 5 million for shapes with --presence and"
                    + " no --grid.")
    private @Nullable Long budget;

    @Option(names = "--out", paramLabel = "DIR", description = "Also draw the patterns into this folder.")
    private Optional<Path> out = Optional.empty();

    @Override
    void execute() {
        Reconstructions.Method method = new Reconstructions.Method(
                new LineCoding(Joints.of(joints), presence ? Repeats.IGNORED : Repeats.COUNTED, grid),
                parts,
                sigma.map(LaplacianOfGaussian::new),
                budget == null ? OptionalLong.empty() : OptionalLong.of(budget));
        Optional<Output> output = out.map(this::claimFolder);
        StimulusFiles.passedOver(source, false).ifPresent(this::say);
        List<Stimulus> stimuli = StimulusFiles.readIgnoringLabelFiles(source);
        refuseOptionsForTheOtherKind(stimuli.get(0));
        Reconstructions found = InputException.at(source, () -> new Reconstructions(stimuli, method, progress));
        output.ifPresent(folder -> folder.write(found::save));
        print(found.counts());
        found.warnings().forEach(this::say);
        out.ifPresent(folder -> say("Drawings are in " + folder));
    }

    /** The first stimulus stands for all, as line shapes and pictures never come from the same source. */
    private void refuseOptionsForTheOtherKind(Stimulus first) {
        boolean shapes = first.pattern() instanceof LineShape;
        for (String option : shapes ? List.of("--parts", "--sigma") : List.of("--joints", "--grid")) {
            require(
                    !spec.commandLine().getParseResult().hasMatchedOption(option),
                    shapes
                            ? "%s: holds line shapes, and %s is for pictures"
                            : "%s: holds pictures, and %s is for line shapes",
                    source,
                    option);
        }
    }
}
