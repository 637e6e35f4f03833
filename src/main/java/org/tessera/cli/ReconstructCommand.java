package org.tessera.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.tessera.ambiguity.LineCoding;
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
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "reconstruct",
        description = {
            "Find every pattern that has the same fragments as each stimulus.",
            "Prints stimulus,patterns. The count includes the stimulus, and is 'undecided' if the budget ran out."
        },
        footer = "%nExample: tessera reconstruct docs/letters.csv --grid 3 --out rivals")
final class ReconstructCommand implements Runnable {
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
            description = "For grey pictures: first take the sign of a Laplacian of Gaussian this wide.")
    private @Nullable Double sigma;

    @Mixin
    private Presence presence;

    @Option(
            names = "--budget",
            paramLabel = "STEPS",
            description =
                    "For each search. Default: 100 million, or 5 million for shapes by --presence with no --grid.")
    private @Nullable Long budget;

    @Option(names = "--out", paramLabel = "DIR", description = "Also draw the patterns into this folder.")
    private @Nullable Path out;

    @Mixin
    private Force force;

    @Mixin
    private Terminal terminal;

    @Spec
    private CommandSpec command;

    @Override
    public void run() {
        Reconstructions.Method method = new Reconstructions.Method(
                new LineCoding(Joints.of(joints), presence.repeats(), grid),
                parts,
                Optional.ofNullable(sigma).map(LaplacianOfGaussian::new),
                budget == null ? OptionalLong.empty() : OptionalLong.of(budget));
        Optional<Output> output = Optional.ofNullable(out).map(force::folder);
        StimulusFiles.passedOver(source, false).ifPresent(terminal::say);
        List<Stimulus> stimuli = StimulusFiles.readIgnoringLabelFiles(source);
        refuseOptionsForTheOtherKind(stimuli.get(0));
        Reconstructions found = terminal.withProgress(
                progress -> InputException.at(source, () -> new Reconstructions(stimuli, method, progress)));
        output.ifPresent(folder -> folder.write(found::save));
        terminal.print(found.counts());
        found.warnings().forEach(terminal::say);
        output.ifPresent(folder -> terminal.say("Drawings are in " + out));
    }

    /** A source holds only one kind of stimulus. */
    private void refuseOptionsForTheOtherKind(Stimulus first) {
        boolean shapes = first.pattern() instanceof LineShape;
        for (String option : shapes ? List.of("--parts", "--sigma") : List.of("--joints", "--grid")) {
            InputException.require(
                    !command.commandLine().getParseResult().hasMatchedOption(option),
                    shapes
                            ? "%s: holds line shapes, and %s is for pictures"
                            : "%s: holds pictures, and %s is for line shapes",
                    source,
                    option);
        }
    }
}
