package org.tessera.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.io.FilmFiles;
import org.tessera.io.NetworkFile;
import org.tessera.io.StimulusFiles;
import org.tessera.network.Network;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Moves;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Segment;
import org.tessera.stimulus.ShapeFamily;
import org.tessera.stimulus.Stimulus;

/** Tessera's side of those {@link Targets} that are not a command. Each ends with the test of what it has learned. */
final class Jobs {
    static final Map<String, Call.Work> ALL = Map.of(
            "lines", Jobs::lines,
            "movie", Jobs::movie,
            "film-test", Jobs::filmTest,
            "retina-256", Jobs::largeRetina,
            "classes", Jobs::classes,
            "library", Jobs::library);

    private static final int PLACES = 5;
    private static final int TESTED = 1000;
    private static final int EXAMPLES = 4;
    private static final int FILM_WIDTH = 160;

    /** As many as the peer reads. */
    private static final int FRAMES_OF_A_CLIP = 16;

    private Jobs() {}

    /** The job of {@code peers/lines.cpp}. The part that it times is the drift. */
    private static String lines(Inputs inputs, int frames, Call call) throws Exception {
        Drift drift = Drift.of(StimulusFiles.read(inputs.familiar(call.seed()))).frames(frames);
        List<Stimulus> novel = StimulusFiles.read(inputs.novel(call.seed()));
        Network network = Inputs.network("line-shapes.yaml", call.seed());
        network.layers().learnFragments(drift);
        call.during(() -> network.learn(drift));
        network.teach(novel, Inputs.TAUGHT_AT);
        return Naming.elsewhere(network, novel, Inputs.TAUGHT_AT, PLACES, call.seed());
    }

    /** The job of {@code peers/movie.py}. */
    private static String movie(Inputs inputs, int frames, Call call) throws Exception {
        Path folder = inputs.movie(call.seed());
        List<Picture> film = new ArrayList<>();
        for (Path clip : inOrder(folder.resolve("clips"))) {
            inOrder(clip).subList(0, FRAMES_OF_A_CLIP).forEach(frame -> FilmFiles.read(frame, FILM_WIDTH, film::add));
        }
        Drift drift = Drift.of(Stimulus.numbered("", film)).path(DriftPath.RECORDED);
        Network network = Inputs.network("film.yaml", call.seed());
        call.during(() -> network.learn(drift.frames(frames)));
        network.teach(StimulusFiles.read(folder.resolve("taught.npz")), Position.ORIGIN);
        return Naming.elsewhere(
                network, StimulusFiles.read(folder.resolve("tested.npz")), Position.ORIGIN, PLACES, call.seed());
    }

    private static List<Path> inOrder(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    /**
     * Tests the network that was trained on the minute of film, with patches of other scenes and a camera's noise.
     * Noise makes a few of them ambiguous, so perfect pools are then tested too.
     */
    private static String filmTest(Inputs inputs, int patches, Call call) {
        Network network = NetworkFile.load(inputs.filmNetwork());
        List<Stimulus> taught = TestFilm.patches(patches);
        List<Stimulus> tested = TestFilm.withNoise(taught);
        network.teach(taught, Position.ORIGIN);
        String learned = Naming.elsewhere(network, tested, Position.ORIGIN, PLACES, call.seed());
        network.forgetLessons();
        network.learn(Drift.of(taught).frames(0), new Wired());
        network.teach(taught, Position.ORIGIN);
        return "wired " + Naming.elsewhere(network, tested, Position.ORIGIN, PLACES, call.seed()) + "; learned "
                + learned;
    }

    /** The row of the same name in the released benchmark, but for its number of frames. */
    private static String largeRetina(Inputs inputs, int frames, Call call) throws Exception {
        return drifting(new ShapeFamily(3, Moves.KING, 4, 9), 256, frames, call);
    }

    /** Times the drift of a family's shapes on a square retina, and then teaches and names others. */
    static String drifting(ShapeFamily family, int side, long frames, Call call) throws Exception {
        List<Stimulus> shapes = Inputs.novelThenFamiliar(family, TESTED, call.seed());
        Network network = Inputs.lineNetwork(side, call.seed());
        Drift drift = Drift.of(shapes.subList(TESTED, shapes.size())).frames(frames);
        network.layers().learnFragments(drift);
        call.during(() -> network.learn(drift));
        return Naming.test(network, shapes.subList(0, TESTED), TESTED);
    }

    /** Each class is a line shape. It is taught by copies that each lack one segment, and is tested whole. */
    private static String classes(Inputs inputs, int count, Call call) throws Exception {
        List<Stimulus> shapes = new ShapeFamily(3, Moves.ALL, 8, 9).draw(count, call.seed());
        List<Stimulus> examples = new ArrayList<>();
        for (Stimulus shape : shapes) {
            for (int k = 0; k < EXAMPLES; k++) {
                List<Segment> segments = new ArrayList<>(((LineShape) shape.pattern()).segments());
                segments.remove(2 * k);
                examples.add(new Stimulus(shape.name() + "-" + k, shape.label(), LineShape.of(segments)));
            }
        }
        Network network = NetworkFile.load(inputs.trained());
        call.time(() -> network.teach(examples, Inputs.TAUGHT_AT));
        return Naming.elsewhere(network, shapes.subList(0, TESTED), Inputs.TAUGHT_AT, 1, call.seed());
    }

    /** Learns fragments from drawings. Pools are then wired, so that the test is of the fragments alone. */
    private static String library(Inputs inputs, int count, Call call) throws Exception {
        Network network = Inputs.patchNetwork(count);
        Drift drift = Drift.of(Inputs.drawings(Inputs.DRAWINGS, "familiar")).frames(0);
        call.during(() -> network.layers().learnFragments(drift));
        InputException.require(
                network.layers().fragmentTypes() == count,
                "only %d types were learned",
                network.layers().fragmentTypes());
        network.learn(drift, new Wired());
        return Naming.test(network, Inputs.drawings(TESTED, "novel"), TESTED);
    }
}
