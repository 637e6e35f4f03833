package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Seed;
import org.tessera.io.StimulusFiles;
import org.tessera.stimulus.Stimulus;

/**
 * Stimuli in files. With only {@code drifting}, a share of them is held out for the test. With {@code taught} but no
 * {@code tested}, the taught ones are tested; the other way round, the drifting ones are taught.
 */
@Kind(name = "files", means = "shapes, pictures or film in files")
public record StoredStimuli(
        @Key(means = "the stimuli that drift") Path drifting,

        @Key(means = "the stimuli that are taught; by default, those that drift")
        Optional<Path> taught,

        @Key(means = "the stimuli that are tested; by default, those that are taught")
        Optional<Path> tested,

        @Key(or = "0.2", in = "(0, 1)", means = "the share that is held out for the test, if only `drifting` is given")
        double heldOut,

        @Key(or = "0", in = "[0, 20]", means = "how many distorted copies of each picture are taught with it")
        int distortions)
        implements Stimuli {
    @Override
    public StimulusSets load(Seed seed) {
        return read(seed).withDistortions(distortions, seed.derive("distortions"));
    }

    private StimulusSets read(Seed seed) {
        if (taught.isEmpty() && tested.isEmpty()) {
            return StimulusSets.holdingOut(StimulusFiles.readLabelled(drifting), heldOut, seed.derive("held-out"));
        }
        List<Stimulus> lessons = StimulusFiles.readLabelled(taught.orElse(drifting));
        return new StimulusSets(taught.isPresent() ? familiar(seed) : lessons, lessons, testedAfter(lessons));
    }

    /** The stimuli to test, given those that were read to be taught. */
    List<Stimulus> testedAfter(List<Stimulus> lessons) {
        if (tested.isEmpty()) {
            return lessons;
        }
        List<Stimulus> test = StimulusFiles.readLabelled(tested.get());
        if (!test.equals(lessons)) {
            requireLabels(taught.orElse(drifting), lessons);
            requireLabels(tested.get(), test);
        }
        return test;
    }

    private static void requireLabels(Path source, List<Stimulus> stimuli) {
        require(
                !StimulusFiles.isLabelledByIndex(source, stimuli),
                "%s: has no labels, and its indices or file numbers do not name other stimuli; put pictures in a"
                        + " folder for each class, or save an .npz with an array called 'labels'",
                source);
    }

    @Override
    public List<Stimulus> familiar(Seed seed) {
        return StimulusFiles.readIgnoringLabelFiles(drifting);
    }
}
