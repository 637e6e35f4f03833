package org.tessera.fragment;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.FloatTensor;

/**
 * Pools for classes (§3.3). Each starts from a fragment that tells the labels apart, and takes in others that were cut
 * at about the same place in the same class, as one face's eye stands in for another's, while that makes it tell more.
 */
final class Substitution {
    private static final int CANDIDATES_PER_POOL = 8;
    private static final int MOST_CANDIDATES = 4000;

    private final Subimages description;
    private final List<Subimage> candidates = new ArrayList<>();
    private final List<String> sources = new ArrayList<>();
    private final InformativeChoice choice;

    /** Cuts candidates from the examples of classes, and matches each with all the examples. */
    Substitution(Studied studied, Subimages description, Size retina, Seed seed) {
        this.description = description;
        List<Stimulus> members = studied.members();
        int wanted =
                Math.max(description.mostTypes(), Math.min(MOST_CANDIDATES, CANDIDATES_PER_POOL * description.count()));
        for (int k = 0; k < wanted; k++) {
            Stimulus example = members.get(k % members.size());
            new SubimageSampler(Picture.of(example.pattern()), description.grain())
                    .any(seed.derive(k).random())
                    .ifPresent(cut -> {
                        candidates.add(cut);
                        sources.add(example.label());
                    });
        }
        require(!candidates.isEmpty(), "the pictures are all blank, so no fragments can be learned from them");
        choice = new InformativeChoice(responses(studied.pictures(), retina), studied.classes());
    }

    List<List<Subimage>> pools() {
        List<InformativeChoice.Choice> chosen = choice.chooseWithSpares(description.count());
        Set<Integer> taken = new HashSet<>();
        chosen.forEach(first -> taken.add(first.feature()));
        List<List<Subimage>> pools = new ArrayList<>();
        for (InformativeChoice.Choice first : chosen) {
            int[] fitting = IntStream.range(0, candidates.size())
                    .filter(k -> !taken.contains(k) && couldStandIn(k, first.feature()))
                    .toArray();
            List<Integer> members = choice.widen(first, fitting, description.appearances());
            taken.addAll(members);
            pools.add(members.stream().map(candidates::get).toList());
        }
        return pools;
    }

    private boolean couldStandIn(int candidate, int first) {
        int apart = candidates
                .get(candidate)
                .home()
                .distanceTo(candidates.get(first).home());
        return sources.get(candidate).equals(sources.get(first))
                && apart <= description.grain().side() / 2;
    }

    private float[][] responses(List<Picture> examples, Size retina) {
        float[][] responses = new float[candidates.size()][examples.size()];
        try (FloatTensor matrix =
                SubimageMatcher.matrix(candidates, description.grain().length())) {
            List<Detections> found =
                    new SubimageMatcher(candidates, description, retina).detect(matrix, examples, Progress.SILENT);
            for (int example = 0; example < found.size(); example++) {
                Detections in = found.get(example);
                for (int k = 0; k < in.count(); k++) {
                    responses[in.type(k)][example] = Math.max(responses[in.type(k)][example], in.strengths[k]);
                }
            }
        }
        return responses;
    }
}
