package org.tessera.pooling;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Parameters;
import org.tessera.core.Seed;
import org.tessera.fragment.Appearances;
import org.tessera.fragment.Appearances.Appearance;
import org.tessera.fragment.InformativeChoice;
import org.tessera.fragment.Studied;
import org.tessera.stimulus.Stimulus;

/**
 * An equivalence for classes (§3.3). Each pool starts from a fragment that tells the labels apart. It adds others seen
 * at about the same place in the same class, such as other faces' eyes, as long as they make it more informative.
 */
@Kind(
        name = "substitution",
        means = "pools a fragment that tells labels apart with others seen at its place in the same class")
public record Substitution(
        @Key(or = "300", in = "[1, 65535]", means = "the most pools to make")
        int count,

        @Key(or = "2", in = "[1, 99]", means = "the most fragments in a pool")
        int appearances)
        implements Pooling {
    private static final int CANDIDATES_PER_POOL = 8;
    private static final int MOST_CANDIDATES = 4000;

    private record Candidate(Appearance appearance, String label) {
        boolean couldStandIn(Candidate other, int reach) {
            return label.equals(other.label) && appearance.at().distanceTo(other.appearance.at()) <= reach;
        }
    }

    public Substitution {
        Parameters.check(Substitution.class, count, appearances);
    }

    @Override
    public boolean needsLabels() {
        return true;
    }

    @Override
    public void pool(Experience seen, F2 f2, Seed seed) {
        Studied studied = Studied.of(seen.examples(), seed);
        List<Candidate> candidates = candidates(studied.members(), seen.f1(), seed);
        InformativeChoice choice = new InformativeChoice(
                seen.f1()
                        .responses(
                                candidates.stream().map(Candidate::appearance).toList(),
                                Stimulus.patternsOf(studied.examples())),
                studied.classes());
        List<InformativeChoice.Feature> chosen = choice.choose(count);
        require(!chosen.isEmpty(), "no fragment tells the labels apart");
        Set<Integer> taken = new HashSet<>();
        chosen.forEach(first -> taken.add(first.index()));
        List<List<Appearance>> pools = new ArrayList<>();
        for (InformativeChoice.Feature first : chosen) {
            int[] fitting = IntStream.range(0, candidates.size())
                    .filter(k -> !taken.contains(k)
                            && candidates
                                    .get(k)
                                    .couldStandIn(
                                            candidates.get(first.index()),
                                            seen.f1().side() / 2))
                    .toArray();
            List<Integer> members = choice.widen(first, fitting, appearances);
            taken.addAll(members);
            pools.add(members.stream()
                    .map(k -> candidates.get(k).appearance.presentFrom(first.threshold()))
                    .toList());
        }
        f2.join(seen.f1(), pools, seed);
    }

    private List<Candidate> candidates(List<Stimulus> members, Appearances f1, Seed seed) {
        List<Candidate> candidates = IntStream.range(
                        0, Math.max(count * appearances, Math.min(MOST_CANDIDATES, CANDIDATES_PER_POOL * count)))
                .mapToObj(k -> f1.look(members.get(k % members.size()).pattern())
                        .any(seed.derive(k).random())
                        .map(seen -> new Candidate(
                                seen, members.get(k % members.size()).label())))
                .flatMap(Optional::stream)
                .toList();
        require(!candidates.isEmpty(), "the pictures are all blank, so no fragments can be learned from them");
        return candidates;
    }
}
