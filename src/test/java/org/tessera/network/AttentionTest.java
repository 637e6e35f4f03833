package org.tessera.network;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tessera.Samples.assertRefused;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Joints;
import org.tessera.fragment.LocalConjunctions;
import org.tessera.fragment.Patches;
import org.tessera.io.NetworkFile;
import org.tessera.io.StimulusFiles;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.PictureFamily;
import org.tessera.stimulus.Piece;
import org.tessera.stimulus.Scene;
import org.tessera.stimulus.SceneFamily;
import org.tessera.stimulus.Segment;
import org.tessera.stimulus.Stimulus;

class AttentionTest {
    private static final Size RETINA = new Size(32, 28);
    private static final Position ORIGIN = new Position(0, 0);
    private static final Fragments LINES = new Fragments.Lines(Joints.FOUR);

    // Its only fragment is at 0,2, so its corner has to be remembered.
    private static final Stimulus TICK = shape("tick", "1,0,0,2 0,2,2,1");

    /** From segments, each x1,y1,x2,y2. */
    private static Stimulus shape(String name, String segments) {
        return Stimulus.named(
                name,
                LineShape.of(Arrays.stream(segments.split(" "))
                        .map(line -> Arrays.stream(line.split(","))
                                .mapToInt(Integer::parseInt)
                                .toArray())
                        .map(ends -> new Segment(ends[0], ends[1], ends[2], ends[3]))
                        .toList()));
    }

    private static Network taught(List<Stimulus> stimuli, Fragments... kinds) {
        Network network = Network.build(Description.of(RETINA, kinds), Seed.of(1));
        network.learn(Drift.of(stimuli).frames(2), new Wired());
        network.teach(stimuli, new Position(3, 1));
        return network;
    }

    private static Piece piece(Stimulus stimulus, int x, int y) {
        return new Piece(stimulus.pattern(), new Position(x, y));
    }

    private static List<Sighting> find(Network network, Piece scene) {
        return network.find(Stimulus.named("scene", scene.pattern()), scene.at());
    }

    private static Set<String> found(Network network, Piece... pieces) {
        return find(network, Piece.together(List.of(pieces), RETINA)).stream()
                .map(seen -> seen.label() + "@" + seen.at())
                .collect(toSet());
    }

    private static void assertFindsAll(Network network, List<Stimulus> targets, int shapes) {
        for (int k = 0; k < 15; k++) {
            Scene scene = SceneFamily.of(RETINA, shapes).draw(targets, List.of(), Seed.of(k));
            assertEquals(
                    scene.targets().stream()
                            .map(target -> target.stimulus().label() + "@" + target.at())
                            .collect(toSet()),
                    found(network, scene.image()));
        }
    }

    @Test
    void anyNumberOfLineShapesAreNamedAtTheirPlacesAndNothingElseIs() {
        try (Network network = taught(Samples.NOVEL, LINES)) {
            byte[] before = Samples.bytes(network);
            assertFindsAll(network, Samples.NOVEL, 1);
            assertFindsAll(network, Samples.NOVEL, 12);
            assertArrayEquals(before, Samples.bytes(network));
        }
    }

    @Test
    void picturesAreNamedAtTheirPlaces() {
        List<Stimulus> boards = PictureFamily.CHECKERBOARDS.draw(30, 11, Seed.of(2)).stream()
                .map(PictureFamily.Pair::target)
                .toList();
        try (Network network = taught(boards, new Fragments.Binary(3))) {
            assertFindsAll(network, boards, 3);
        }
    }

    @Test
    void aStackedStageSeesOnlyWhatIsInTheWindow() {
        try (Network network = taught(Samples.NOVEL, LINES, new LocalConjunctions(2000, 3, 2, 1, 1))) {
            assertFindsAll(network, Samples.NOVEL, 4);
        }
    }

    @Test
    void aShapeThatComesTwiceIsReportedTwiceEvenInTheCorners() {
        try (Network network = taught(List.of(TICK), LINES)) {
            assertEquals(Set.of("tick@0,0", "tick@29,25"), found(network, piece(TICK, 0, 0), piece(TICK, 29, 25)));
            assertEquals(
                    List.of(new Sighting("tick", 1, new Position(7, 4), new Region(7, 6, 1, 1))),
                    find(network, piece(TICK, 7, 4)));
        }
    }

    @Test
    void aSmallShapeInsideALargeOneGetsAWindowOfItsOwn() {
        Stimulus frame = shape("frame", "0,0,9,0 9,0,9,9 0,9,9,9 0,0,0,9");
        try (Network network = taught(List.of(frame, TICK), LINES)) {
            assertEquals(
                    Set.of("frame@10,10", "tick@13,14"), found(network, piece(frame, 10, 10), piece(TICK, 13, 14)));
        }
    }

    @Test
    void aLargeShapeWhoseFragmentsLieAtItsExtremesIsFoundAtEveryPlace() {
        Stimulus kite = shape("kite", "0,0,13,1 13,1,12,13 12,13,1,12 1,12,0,0");
        try (Network network = taught(List.of(kite), LINES)) {
            for (Position at : Region.of(RETINA).placesFor(kite.pattern().size())) {
                assertEquals(Set.of("kite@" + at), found(network, new Piece(kite.pattern(), at)));
            }
        }
    }

    @Test
    void aNarrowShapeAtEitherEdgeIsToldFromItsNeighbour() {
        Stimulus wide = shape("wide", "0,0,2,0 0,0,0,2 2,0,2,2 0,2,2,2");
        Stimulus narrow = shape("narrow", "0,0,1,1 1,1,0,2 0,0,0,2");
        Stimulus stranger = shape("stranger", "0,0,2,0 0,0,0,2 2,0,2,2 0,2,2,2 0,1,2,1 0,0,2,2 2,0,0,2");
        try (Network network = taught(List.of(wide, narrow, stranger), LINES)) {
            network.forgetLessons();
            network.teach(List.of(wide, narrow), ORIGIN);
            assertEquals(
                    Set.of("narrow@0,4", "narrow@30,9"),
                    found(
                            network,
                            piece(narrow, 0, 4),
                            piece(stranger, 2, 4),
                            piece(narrow, 30, 9),
                            piece(stranger, 27, 9)));
        }
    }

    @Test
    void aClassIsReportedOnceForEachWholeFigure() {
        List<Stimulus> examples = IntStream.range(0, 8)
                .mapToObj(k -> cross(k % 2 == 0, 0.6f + k / 20f))
                .toList();
        try (Network network = taught(examples, new Patches(24, 5, 1, 0.2))) {
            assertEquals(
                    Set.of("plus@1,14", "saltire@18,3"),
                    found(network, piece(cross(true, 1), 1, 14), piece(cross(false, 1), 18, 3)));
            assertEquals(Set.of(), found(network, piece(cross(true, 0), 5, 5)));
        }
    }

    private static Stimulus cross(boolean upright, float ink) {
        float[] grey = new float[13 * 13];
        for (int k = 1; k < 12; k++) {
            grey[k * 13 + (upright ? 6 : k)] = ink;
            grey[(upright ? 6 : 12 - k) * 13 + k] = ink;
        }
        return Stimulus.named(upright ? "plus" : "saltire", new Picture(new Size(13, 13), grey));
    }

    @Test
    void aSavedNetworkWithNoRecordOfSizesNeedsAWindow() {
        Path folder = Path.of("src/test/resources/format-1");
        Stimulus letter = StimulusFiles.read(folder.resolve("letters.csv")).get(0);
        List<Trial> scenes = List.of(new Trial(letter, new Position(2, 2)));
        try (Network network = NetworkFile.load(folder.resolve("lines.tessera"))) {
            assertRefused(() -> network.find(scenes, Attention.DEFAULT), "give a window");
            List<Sighting> found = network.find(scenes, Attention.DEFAULT.window(new Size(3, 3)))
                    .get(0);
            assertEquals(
                    List.of(letter.label()), found.stream().map(Sighting::label).toList());
        }
    }

    @Test
    void whatCannotBeSearchedIsRefused() {
        try (Network network = taught(List.of(TICK), LINES)) {
            assertRefused(() -> network.find(TICK, new Position(30, 0)), "'tick' is 3x3", "32x28");
            assertRefused(() -> network.find(List.of(), Attention.DEFAULT.window(new Size(3, 29))), "3x29 window");
            assertRefused(() -> Attention.DEFAULT.criterion(Double.NaN), "criterion");
            network.forgetLessons();
            assertRefused(() -> network.find(TICK, ORIGIN), "taught nothing");
        }
    }
}
