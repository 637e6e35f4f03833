package org.tessera.study.attention;

import java.util.Iterator;
import java.util.List;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.experiment.Protocol;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Frame;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.pooling.Code;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Stimulus;

/**
 * The control in which no two fragments share any of a stimulus. Those of a line shape are its single segments. Those
 * of a picture are the network's own, but read only on a grid of tiles that is laid from the picture's corner. Pools
 * are wired, so that no failure can be put down to learning.
 */
record DisjointFragments(Network network) {
    /** The change to a protocol whose fragments overlap. Wired pools need only one frame of drift. */
    static Protocol beside(Protocol main) {
        Fragments fragments = main.drift().patterns().get(0) instanceof LineShape
                ? new Fragments.Orientations()
                : main.network().stages().get(0).fragments();
        return main.with(Description.of(main.network().retina(), fragments))
                .with(main.drift().frames(1))
                .with(new Wired());
    }

    void teach(List<Stimulus> stimuli, Position at) {
        List<Code> codes = codes(Trial.of(stimuli, List.of(at)));
        Seed seed = network.history().seed();
        network.layers()
                .conjunctions()
                .teach(Stimulus.labelsOf(stimuli), codes, network.layers().pools(), seed, Progress.SILENT);
    }

    List<Code> codes(List<Trial> trials) {
        Iterator<Trial> shown = trials.iterator();
        return network.layers()
                .show(trials, frames -> tiled(frames.get(0), shown.next().at()));
    }

    private Code tiled(Frame all, Position corner) {
        int tile = network.description().stages().get(0).fragments().span().orElseThrow();
        Frame tiles = new Frame();
        for (int k = 0; k < all.size(); k++) {
            if ((all.x(k) - corner.x()) % tile == tile / 2 && (all.y(k) - corner.y()) % tile == tile / 2) {
                tiles.add(all.unit(k), all.x(k), all.y(k), all.strength(k));
            }
        }
        return network.layers().code(List.of(tiles));
    }
}
