package org.tessera.study.sizes;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Seed;
import org.tessera.experiment.Stimuli;
import org.tessera.experiment.StimulusSets;
import org.tessera.io.StimulusFiles;
import org.tessera.stimulus.Stimulus;

/** Folders of views, as in ETH-80. Every other object is familiar, and each of the rest is taught by one view. */
@Kind(name = "objects", means = "a folder of views for each object; half drift, and the rest are taught by one view")
public record NewObjects(
        @Key(means = "a folder of views for each object, in folders of classes if there are any")
        Path drifting,

        @Key(or = "0", in = "[0, )", means = "the number of the view that is taught and tested, from 0")
        int view)
        implements Stimuli {
    @Override
    public StimulusSets load(Seed seed) {
        var objects = Stimulus.grouped(StimulusFiles.readIgnoringLabelFiles(drifting), Stimulus::sequence);
        require(objects.size() >= 4, "%s: at least 4 objects are needed, each with a folder of views", drifting);
        List<Stimulus> familiar = new ArrayList<>();
        List<Stimulus> novel = new ArrayList<>();
        for (int k = 0; k < objects.size(); k++) {
            List<Stimulus> views = objects.get(k);
            String name = views.get(0).sequence();
            if (k % 2 == 0) {
                familiar.addAll(views);
            } else {
                require(view < views.size(), "%s: '%s' has only %d views", drifting, name, views.size());
                novel.add(views.get(view).labelled(name));
            }
        }
        return new StimulusSets(familiar, novel, novel);
    }
}
