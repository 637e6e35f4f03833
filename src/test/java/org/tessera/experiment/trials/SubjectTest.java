package org.tessera.experiment.trials;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.network.Network;
import org.tessera.network.Trial;

class SubjectTest {
    private static final Network NETWORK = Samples.trained();

    @AfterAll
    static void close() {
        NETWORK.close();
    }

    private static Trial shape(int number, int at) {
        return new Trial(Samples.NOVEL.get(number), new Position(at, at));
    }

    private static double share(Subject subject, Question question, String answer) {
        return subject.answer(Collections.nCopies(4000, question), Progress.SILENT).stream()
                        .filter(response -> response.answer().equals(answer))
                        .count()
                / 4000.0;
    }

    /** A 3×5 stimulus on a 24×20 retina, whose centres are the pixels 1,2 and 12,10. */
    @ParameterizedTest
    @CsvSource({"0,0,11,8", "1,0,21,8", "0,0.5,11,3", "0.35,-0.35,15,12", "-0.35,0.34,7,5"})
    void degreesRunFromFixationToTheCentreWithYUpwards(double x, double y, int column, int row) {
        assertEquals(new Position(column, row), Coordinates.degrees(10).corner(x, y, new Size(3, 5), new Size(24, 20)));
    }

    @Test
    void pixelsAreColumnsAndRowsUnlessToldOtherwise() {
        assertEquals(new Position(7, -1), Coordinates.PIXELS.corner(7, -1, new Size(3, 5), new Size(24, 20)));
        Coordinates screen = new Coordinates(
                OptionalDouble.empty(),
                Optional.of(new Position(0, 19)),
                Coordinates.Anchor.CENTRE,
                Coordinates.YAxis.UP);
        assertEquals(new Position(6, 13), screen.corner(7, 4, new Size(3, 5), new Size(24, 20)));
    }

    @Test
    void aBlockOfAnyBalanceIsAnsweredAsEachTrialIsAloneAndTeachesNothing() {
        byte[] before = Samples.bytes(NETWORK);
        List<Question> block = IntStream.range(0, 40)
                .<Question>mapToObj(k -> new Question.SameDifferent(shape(k, 1), shape(k < 4 ? k : k + 1, 5)))
                .toList();
        Subject subject = new Subject(NETWORK);
        List<Response> responses = subject.answer(block, Progress.SILENT);
        for (int k = 0; k < block.size(); k++) {
            assertEquals(k < 4 ? "same" : "different", responses.get(k).answer());
            assertEquals(List.of(responses.get(k)), subject.answer(List.of(block.get(k)), Progress.SILENT));
        }
        assertArrayEquals(before, Samples.bytes(NETWORK));
    }

    @Test
    void noisyResponsesFollowSignalDetectionTheory() {
        Question pair = new Question.SameDifferent(shape(0, 1), shape(1, 5));
        double gap = new Subject(NETWORK)
                .answer(List.of(pair), Progress.SILENT)
                .get(0)
                .felt()
                .get(0);
        Subject subject = new Subject(NETWORK, gap, Criterion.pools(gap / 2), Seed.of(1));
        NormalDistribution normal = new NormalDistribution();
        assertEquals(normal.cumulativeProbability(0.5), share(subject, pair, "different"), 0.025);
        Question choice = new Question.ForcedChoice(shape(0, 1), List.of(shape(1, 5), shape(0, 5)));
        assertEquals(normal.cumulativeProbability(Math.sqrt(0.5)), share(subject, choice, "2"), 0.025);
    }

    @Test
    void withoutNoiseATieIsAGuess() {
        Question tie = new Question.ForcedChoice(shape(0, 1), List.of(shape(0, 2), shape(1, 3), shape(0, 4)));
        assertEquals(0.5, share(new Subject(NETWORK), tie, "1"), 0.025);
        assertEquals(0, share(new Subject(NETWORK), tie, "2"));
    }
}
