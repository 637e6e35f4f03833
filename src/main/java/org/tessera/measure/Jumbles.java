package org.tessera.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Seed;
import org.tessera.network.Trial;
import org.tessera.stimulus.Rearrangement;

/**
 * The test of rearranged parts (§3.1): each trial is paired with one whose stimulus is a jumble of the same parts.
 * Stimuli that cannot be jumbled are left out.
 */
public record Jumbles(List<Trial> whole, List<Trial> jumbled) {
    /** How many tiles to a side a picture is usually cut into. */
    public static final int USUAL_TILES = 4;

    /** How the unit for each trial's label responded, to the whole stimulus and to its jumble. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Responses(double[] whole, double[] jumbled) {
        /** The share of whole stimuli that reach a criterion. */
        public Estimate wholeAccepted(double criterion) {
            return share(k -> whole[k] >= criterion);
        }

        /** The share of jumbles that reach a criterion. */
        public Estimate jumbledAccepted(double criterion) {
            return share(k -> jumbled[k] >= criterion);
        }

        /** The share of stimuli that are accepted whole and rejected jumbled. */
        public Estimate toldApart(double criterion) {
            return share(k -> whole[k] >= criterion && jumbled[k] < criterion);
        }

        /** The chance that any whole stimulus outranks any jumble. */
        public Estimate area() {
            return new Roc(whole, jumbled).area();
        }

        private Estimate share(IntPredicate counts) {
            return Estimate.ofCount(
                    IntStream.range(0, whole.length).filter(counts).count(), whole.length);
        }
    }

    /** Jumbles each trial's stimulus: its segments, or for a picture a grid of {@code tiles} × {@code tiles}. */
    public static Jumbles of(List<Trial> trials, int tiles, Seed seed) {
        List<Trial> whole = new ArrayList<>();
        List<Trial> jumbled = new ArrayList<>();
        for (int k = 0; k < trials.size(); k++) {
            Trial trial = trials.get(k);
            Rearrangement.of(trial.stimulus().pattern(), tiles, seed.derive(k)).ifPresent(other -> {
                whole.add(trial);
                jumbled.add(new Trial(trial.stimulus().showing(other), trial.at()));
            });
        }
        return new Jumbles(whole, jumbled);
    }

    /** Measures both sets, given a function for the response of the unit for each trial's own label. */
    public Responses shownTo(Function<List<Trial>, double[]> ownUnit) {
        return new Responses(ownUnit.apply(whole), ownUnit.apply(jumbled));
    }

    /** Scores each pair as a forced choice, which is correct if the jumble gives the lower response. */
    public List<Answer> choices(Function<List<Trial>, double[]> ownUnit) {
        Responses to = shownTo(ownUnit);
        return IntStream.range(0, jumbled.size())
                .mapToObj(k -> new Answer(
                        jumbled.get(k),
                        new Recognition(jumbled.get(k).stimulus().label(), to.jumbled[k]),
                        to.jumbled[k] < to.whole[k]))
                .toList();
    }
}
