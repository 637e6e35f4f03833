package org.tessera.network;

import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tessera.core.Position;
import org.tessera.core.Size;
import org.tessera.pooling.Code;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Stimulus;

/** Samples the sequences of a drift (successive views of one thing), for learning a similarity. */
public final class Sequences {
    /** The work grows with the square of the frames, and more than this many add little. */
    private static final int MOST_FRAMES = 1000;

    /** Sequences are thinned down to this many frames before any whole sequence is dropped. */
    private static final int FEWEST_KEPT = 5;

    private Sequences() {}

    /** The frames that a similarity is learned from. */
    public static List<List<Pattern>> of(Drift drift) {
        List<List<Pattern>> all = drift.sequences();
        int each = Math.max(FEWEST_KEPT, MOST_FRAMES / all.size());
        int longest = all.stream().mapToInt(List::size).max().orElse(1);
        return spread(all, MOST_FRAMES / Math.min(each, longest)).stream()
                .map(sequence -> spread(sequence, each))
                .toList();
    }

    /** The codes of the sampled frames, each shown at the centre of the drift's region. */
    public static List<List<Code>> codes(Drift drift, Size retina, Function<List<Trial>, List<Code>> coding) {
        Position middle = drift.swept(retina).centre();
        List<List<Pattern>> kept = of(drift);
        List<Trial> trials = kept.stream()
                .flatMap(List::stream)
                .map(frame -> new Trial(
                        Stimulus.named("familiar", frame),
                        new Position(
                                middle.x() - frame.size().width() / 2,
                                middle.y() - frame.size().height() / 2)))
                .toList();
        Iterator<Code> codes = coding.apply(trials).iterator();
        return kept.stream()
                .map(sequence ->
                        Stream.generate(codes::next).limit(sequence.size()).toList())
                .toList();
    }

    /** At most {@code most} items, evenly spaced from the first to the last. */
    private static <T> List<T> spread(List<T> all, int most) {
        return all.size() <= most
                ? all
                : IntStream.range(0, most)
                        .mapToObj(k -> all.get((int) ((long) k * (all.size() - 1) / Math.max(1, most - 1))))
                        .toList();
    }
}
