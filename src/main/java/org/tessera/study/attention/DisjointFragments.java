package org.tessera.study.attention;

import java.util.List;
import org.tessera.conjunction.Conjunctions;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Frame;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.pooling.Code;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Stimulus;

/**
 * The control in which no two fragments share any of a stimulus. Those of a line shape are its single segments. Those
 * of a picture are the network's own, but read only on a grid of tiles that is laid from the picture's corner. Pools
 * are wired, so that no failure can be put down to learning.
 */
final class DisjointFragments implements AutoCloseable {
    private final Network network;
    private final int tile;

    DisjointFragments(Description overlapping, Drift drift, Seed seed) {
        Fragments kind = drift.patterns().get(0) instanceof LineShape
                ? new Fragments.Orientations()
                : overlapping.stages().get(0).fragments();
        tile = sideOf(kind);
        network = Network.build(Description.of(overlapping.retina(), kind), seed);
        try {
            network.learn(drift.frames(1), new Wired());
        } catch (RuntimeException e) {
            network.close();
            throw e;
        }
    }

    void teach(List<Stimulus> stimuli, Position at) {
        List<String> labels = stimuli.stream().map(Stimulus::label).toList();
        conjunctions()
                .teach(
                        labels,
                        codes(Trial.of(stimuli, List.of(at))),
                        network.pools(),
                        network.history().seed(),
                        Progress.SILENT);
    }

    Conjunctions conjunctions() {
        return network.conjunctions();
    }

    List<Code> codes(List<Trial> trials) {
        return trials.stream()
                .flatMap(trial -> network.show(List.of(trial), frames -> tiled(frames.get(0), trial.at())).stream())
                .toList();
    }

    @Override
    public void close() {
        network.close();
    }

    private Code tiled(Frame all, Position corner) {
        Frame tiles = new Frame();
        for (int k = 0; k < all.size(); k++) {
            if ((all.x(k) - corner.x()) % tile == tile / 2 && (all.y(k) - corner.y()) % tile == tile / 2) {
                tiles.add(all.unit(k), all.x(k), all.y(k), all.strength(k));
            }
        }
        return network.code(List.of(tiles));
    }

    /** The pixels to a side that one detector sees, which for a patch include those smoothed into its samples. */
    static int sideOf(Fragments kind) {
        return kind.span().orElseThrow();
    }
}
