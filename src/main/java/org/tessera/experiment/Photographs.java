package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.io.StimulusFiles;
import org.tessera.stimulus.DeadLeaves;
import org.tessera.stimulus.LaplacianOfGaussian;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/**
 * The grey pictures from which natural patches are cut.
 *
 * @param name where they came from, for the titles of figures
 */
public record Photographs(String name, List<Picture> pictures) {
    private static final int GENERATED = 12;
    private static final Size GENERATED_SIZE = new Size(384, 384);

    public Photographs {
        pictures = List.copyOf(pictures);
        require(!pictures.isEmpty(), "there are no pictures");
    }

    public static Photographs read(Path source) {
        List<Stimulus> stimuli = StimulusFiles.readIgnoringLabelFiles(source);
        require(stimuli.get(0).pattern() instanceof Picture, "%s: holds line shapes, not images", source);
        return new Photographs(
                "images in " + source.toAbsolutePath().normalize().getFileName(),
                stimuli.stream().map(stimulus -> (Picture) stimulus.pattern()).toList());
    }

    /** Synthetic pictures of overlapping shapes, whose statistics are like those of photographs. */
    public static Photographs deadLeaves(Seed seed) {
        return new Photographs(
                "generated dead leaves",
                IntStream.range(0, GENERATED)
                        .parallel()
                        .mapToObj(k -> DeadLeaves.draw(
                                GENERATED_SIZE, seed.derive("leaves").derive(k)))
                        .toList());
    }

    public List<Picture> binary(LaplacianOfGaussian filter) {
        return pictures.parallelStream().map(filter::sign).toList();
    }
}
