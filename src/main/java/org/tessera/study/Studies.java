package org.tessera.study;

import java.util.List;
import org.tessera.core.Plugin;
import org.tessera.study.attention.Jumbling;
import org.tessera.study.attention.SceneSearch;
import org.tessera.study.characters.OneShot;
import org.tessera.study.confusions.Confusions;
import org.tessera.study.experience.Exposures;
import org.tessera.study.experience.Recovery;
import org.tessera.study.experience.Swap;
import org.tessera.study.paper.Reproduction;
import org.tessera.study.psychophysics.Psychophysics;
import org.tessera.study.sizes.NewObjects;
import org.tessera.study.sizes.SizeTransfer;
import org.tessera.study.twolayer.EvansStringer;
import org.tessera.study.twolayer.SpikingBenchmark;

/** Makes the built-in studies available to configs. */
public final class Studies implements Plugin {
    @Override
    public List<Class<? extends Record>> kinds() {
        return List.of(
                SceneSearch.class,
                Jumbling.class,
                Psychophysics.class,
                Confusions.class,
                OneShot.class,
                SizeTransfer.class,
                NewObjects.class,
                Exposures.class,
                Swap.class,
                Recovery.class,
                EvansStringer.class,
                SpikingBenchmark.class,
                Reproduction.class);
    }
}
