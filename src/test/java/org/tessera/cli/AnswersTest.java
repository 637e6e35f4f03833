package org.tessera.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.Emblems;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Size;
import org.tessera.io.NetworkFile;
import org.tessera.network.Attention;
import org.tessera.network.Network;
import org.tessera.network.Sighting;
import org.tessera.network.Trial;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;

/** Answers that look sure must be right: ties, what F1 cannot see, strangers, and scenes that are hard to search. */
class AnswersTest {
    private static final String SEGMENTS = "shape,x1,y1,x2,y2\n";

    @TempDir
    static Path folder;

    private static Shell tessera(String line) {
        return Shell.run(folder, line);
    }

    private static List<String> rows(String line) {
        return tessera(line).succeeds().out().lines().skip(1).toList();
    }

    private static double score(String row) {
        return Double.parseDouble(row.split(",", -1)[4]);
    }

    private static void shapes(String file, String segments) throws IOException {
        Files.writeString(folder.resolve(file), SEGMENTS + segments.replace(' ', '\n'));
    }

    /** White paper, with a figure's ink at each pixel from 0 to 1. */
    private static Stimulus drawn(String name, Size size, DoubleBinaryOperator ink) {
        float[] grey = new float[size.area()];
        for (int pixel = 0; pixel < grey.length; pixel++) {
            int row = pixel / size.width();
            grey[pixel] = (float) (1 - ink.applyAsDouble(pixel % size.width(), row));
        }
        return Stimulus.named(name, new Picture(size, grey));
    }

    private static double stroke(double distance) {
        return Math.max(0, Math.min(1, 1.4 - Math.abs(distance)));
    }

    private static double ring(double x, double y, double radius) {
        return stroke(Math.hypot(x - 7.5, y - 7.5) - radius);
    }

    private static double plus(double x, double y, double slant) {
        return Math.hypot(x - 7.5, y - 7.5) > 6
                ? 0
                : Math.max(stroke(x - 7.5 + slant * (y - 7.5)), stroke(y - 7.5 - slant * (x - 7.5)));
    }

    @BeforeAll
    static void train() throws IOException {
        Size crop = new Size(16, 16);
        for (int k = 0; k < 6; k++) {
            double change = k / 5.0;
            Emblems.write(
                    List.of(
                            drawn("ring/" + k + ".png", crop, (x, y) -> ring(x, y, 5 + change)),
                            drawn("plus/" + k + ".png", crop, (x, y) -> plus(x, y, 0.2 * change - 0.1))),
                    folder.resolve("known"));
        }
        tessera("train configs/pictures.yaml --stimuli %/known --set training.rule=wired --out %/drifted")
                .succeeds();
        tessera("teach %/drifted %/known --out %/pictures").succeeds();
        tessera("train configs/tutorial.yaml --set network.retina=[16,16] --set stimuli.familiar=8000"
                        + " --set training.rule=wired --out %/lines")
                .succeeds();
    }

    @ParameterizedTest
    @ValueSource(strings = {"rate", "spiking"})
    void aScoreSaysHowWellAPictureFits(String units) throws IOException {
        Size crop = new Size(16, 16);
        Emblems.write(
                List.of(
                        drawn("1.png", crop, (x, y) -> ring(x, y, 5.5)),
                        drawn("2.png", crop, (x, y) -> 1 - ring(x, y, 5.5)),
                        drawn("3.png", crop, (x, y) -> Math.abs(x - 7.5) < 6 ? stroke(Math.abs(x - 7.5) - y + 4) : 0)),
                folder.resolve(units));
        String command = "recognize %/pictures %/" + units + " --at 9,7 --units " + units;
        List<String> answers = rows(command);
        assertTrue(answers.get(0).startsWith("1.png,9,7,ring,") && score(answers.get(0)) > 0.8, answers.toString());
        assertTrue(score(answers.get(1)) < 0.2 && score(answers.get(2)) < 0.2, answers.toString());
        assertEquals(
                List.of("ring", "", ""),
                rows(command + " --criterion 0.5").stream()
                        .map(row -> row.split(",")[3])
                        .toList());
        assertEquals(2, tessera(command + " --criterion 50").status());
    }

    @ParameterizedTest
    @ValueSource(strings = {"rate", "spiking"})
    void labelsWithOneCodeAreNamedAtTeachingAndTieAtTest(String units) throws IOException {
        shapes("twins.csv", "short,0,0,0,4 short,0,4,4,4 long,0,0,0,7 long,0,7,5,7 vee,0,0,2,2 vee,2,2,4,0");
        String said = tessera("teach %/lines %/twins.csv --force --out %/twins")
                .succeeds()
                .err();
        assertTrue(said.contains("'short' and 'long' cannot be told apart"), said);
        assertEquals(
                List.of("short,3,3,short,1,long", "long,3,3,short,1,long", "vee,3,3,vee,1,"),
                rows("recognize %/twins %/twins.csv --at 3,3 --units " + units));
    }

    @Test
    void classesThatShareAnExampleTieOnIt() throws IOException {
        Files.writeString(folder.resolve("shared.csv"), """
                shape,label,x1,y1,x2,y2
                a,first,0,0,2,2
                a,first,2,2,4,0
                b,first,0,0,0,3
                c,second,0,0,0,3
                d,second,0,0,3,0
                """);
        String said =
                tessera("teach %/lines %/shared.csv --out %/shared").succeeds().err();
        assertTrue(said.contains("'first' and 'second' cannot"), said);
        List<String> answers = rows("recognize %/shared %/shared.csv");
        assertTrue(answers.get(0).endsWith(","), answers.toString());
        assertTrue(answers.get(1).contains("first") && answers.get(1).contains("second"), answers.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"rate", "spiking"})
    void whatF1CannotSeeIsNamedAndLowersTheScore(String units) throws IOException {
        shapes("zed.csv", "zed,0,0,7,0 zed,7,0,0,4 zed,0,4,7,4");
        shapes("bars.csv", "bars,0,0,7,0 bars,0,4,7,4");
        shapes("dashed.csv", "dashed,0,0,7,0 dashed,0,4,7,4 dashed,2,2,3,2");
        String said = tessera("teach %/lines %/zed.csv --force --out %/zed")
                .succeeds()
                .err();
        assertTrue(said.contains("only 60% of 'zed'") && said.contains("no detector"), said);
        // Three kinds of fragment are seen in a bar. The two corners are not.
        assertEquals(List.of("bars,0,0,zed,0.6,"), rows("recognize %/zed %/bars.csv --units " + units));
        tessera("teach %/zed %/bars.csv --force --out %/both").succeeds();
        assertEquals(List.of("bars,0,0,bars,1,"), rows("recognize %/both %/bars.csv --units " + units));
        assertEquals(List.of("dashed,0,0,bars,0.75,"), rows("recognize %/both %/dashed.csv --units " + units));
        // One bar is off the retina, and the other has the same kinds of fragment.
        assertEquals(
                0.5,
                score(rows("recognize %/both %/bars.csv --at 0,13 --units " + units)
                        .get(0)),
                1e-3);
        said = tessera("teach %/lines %/bars.csv --at 0,13 --force --out %/half")
                .succeeds()
                .err();
        assertTrue(said.contains("50% of 'bars'") && said.contains("hangs off"), said);
    }

    @Test
    void untaughtLineShapesAreSeldomReportedAndTaughtOnesAlways() {
        List<Stimulus> shapes = Samples.FAMILIAR;
        try (Network network = NetworkFile.load(folder.resolve("lines"))) {
            network.teach(shapes.subList(0, 500), new Position(0, 0));
            List<List<Sighting>> found =
                    network.find(Trial.of(shapes.subList(300, 1000), List.of(new Position(5, 6))), Attention.DEFAULT);
            assertTrue(found.subList(0, 200).stream()
                    .allMatch(seen -> seen.size() == 1 && seen.get(0).score() == 1));
            assertTrue(found.subList(200, 700).stream()
                            .filter(seen -> !seen.isEmpty())
                            .count()
                    < 10);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.08, 0.3})
    void aFaintFigureBesideABoldOneIsFound(double ink) throws IOException {
        Emblems.write(
                List.of(drawn(
                        "faint.png", new Size(32, 32), (x, y) -> plus(x, y - 16, 0) + ink * ring(x - 15, y, 5.5))),
                folder);
        assertEquals(
                List.of("faint.png,0,16,plus", "faint.png,15,0,ring"),
                rows("find %/pictures %/faint.png").stream()
                        .map(row -> String.join(",", List.of(row.split(",")).subList(0, 4)))
                        .sorted()
                        .toList());
    }

    @Test
    void aFigureOfTheCropsSizeIsDetectedInALargePlainScene() throws IOException {
        Files.writeString(folder.resolve("small.yaml"), Emblems.NETWORK.replace("[20, 20]", "[32, 32]"));
        tessera("teach %/small.yaml %/known --out %/classes").succeeds();
        Emblems.write(List.of(drawn("plain.png", new Size(900, 700), (x, y) -> ring(x - 30, y - 20, 5.5))), folder);
        List<String> boxes = rows("detect %/classes %/plain.png --label ring");
        assertEquals(1, boxes.size(), boxes.toString());
        String[] box = boxes.get(0).split(",");
        assertEquals(38, Integer.parseInt(box[2]) + Integer.parseInt(box[4]) / 2.0, 2);
        assertEquals(28, Integer.parseInt(box[3]) + Integer.parseInt(box[5]) / 2.0, 2);
    }

    @Test
    void aWiredNetworkIsNotSaidToHaveLearned() throws IOException {
        Files.writeString(folder.resolve("wired.yaml"), """
                network: {retina: [20, 20], stages: {cut: {f1: {kind: subimages, count: 30, samples: 5}}}}
                stimuli: {kind: pictures, familiar: 20, novel: 5}
                training: {rule: contiguity, frames: 5000}
                test: {controls: [untrained, shuffled, template]}
                """);
        assertEquals(
                List.of("main", "template"),
                rows("run %/wired.yaml --out %/wired").stream()
                        .map(row -> row.split(",")[0])
                        .toList());
        assertTrue(Files.readString(folder.resolve("wired/report.html")).contains("no rule was applied"));
        tessera("train %/wired.yaml --out %/wired.tessera").succeeds();
        try (Network network = NetworkFile.load(folder.resolve("wired.tessera"))) {
            assertEquals(0, network.history().asked());
            assertEquals("wired", network.history().spells().get(0).rule());
        }
    }
}
