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
 * The test of rearrangement (§3.1): trials, each beside one in which the stimulus has its own parts in another
 * arrangement. Stimuli that have no other arrangement are left out.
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

        /** The share of jumbles that do. */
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
            double count = IntStream.range(0, whole.length).filter(counts).count();
            return Estimate.proportion(count / whole.length, whole.length);
        }
    }

    /** Rearranges each trial's segments, or its picture cut into so many tiles to a side. */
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

    /** Shows both sets to whatever gives the response, in each trial, of the unit for its label. */
    public Responses shownTo(Function<List<Trial>, double[]> ownUnit) {
        return new Responses(ownUnit.apply(whole), ownUnit.apply(jumbled));
    }

    /** The same as a forced choice. An answer is the response to the jumble, and right if that is the lower. */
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
