package org.tessera.fragment;

import java.util.List;
import org.tessera.core.Plugin;

/** Offers tessera's own kinds of fragment to configs. */
public final class FragmentKinds implements Plugin {
    @Override
    public List<Class<? extends Record>> kinds() {
        return List.of(
                Fragments.Lines.class,
                Fragments.Orientations.class,
                Patches.class,
                Parts.class,
                Fragments.Binary.class,
                LocalConjunctions.class,
                Subimages.class,
                Relations.class);
    }
}
