package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tessera.core.InputException;
import org.tessera.core.Seed;
import org.tessera.io.FilmFiles;
import org.tessera.io.StimulusFiles;
import org.tessera.stimulus.Reel;
import org.tessera.stimulus.Stimulus;

/**
 * Stimuli in files, when what drifts is film. Film has no labels, so unless other test stimuli are given, its end is
 * held out and patches are cut from there.
 *
 * @param widest wider frames are shrunk to this many pixels
 * @param scale the network's scale, by which the side of a patch is multiplied
 */
record StoredFilm(StoredStimuli files, int widest, int scale) implements Stimuli {
    private static final int PATCH = 12;
    private static final int PATCHES = 1000;

    @Override
    public StimulusSets load(Seed seed) {
        List<Stimulus> frames = familiar(seed);
        Optional<Path> lessons = files.taught().or(() -> files.tested().map(given -> files.drifting()));
        if (lessons.isPresent()) {
            List<Stimulus> taught = StimulusFiles.readLabelled(lessons.get());
            return new StimulusSets(frames, taught, files.testedAfter(taught))
                    .withDistortions(files.distortions(), seed.derive("distortions"));
        }
        require(frames.size() > 1, "%s: a single frame has no motion to learn from", files.drifting());
        int kept = frames.size() - StimulusSets.portion(frames.size(), files.heldOut());
        List<Stimulus> patches = InputException.at(
                files.drifting(),
                () -> PhotographPatches.cut(
                        frames.subList(kept, frames.size()), PATCH * scale, PATCHES, seed.derive("patches")));
        require(
                patches.size() > 1,
                "%s: the end of the film is blank, so it has no patches to test; give stimuli.taught",
                files.drifting());
        return new StimulusSets(frames.subList(0, kept), patches, patches);
    }

    @Override
    public boolean isFilm() {
        return true;
    }

    @Override
    public List<Stimulus> familiar(Seed seed) {
        Reel reel = new Reel(seed.derive("reel"));
        FilmFiles.read(files.drifting(), widest, reel);
        return Stimulus.numbered("frame-", reel.frames());
    }
}
