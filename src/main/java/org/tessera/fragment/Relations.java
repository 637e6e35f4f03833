package org.tessera.fragment;

import static org.tessera.core.InputException.require;

import java.util.Map;
import org.tessera.core.Settings;
import org.tessera.tensor.Tensors;

/**
 * Qualitative relations between the pools of the stage below (§3.3), such as that an eye lies above a nose. They are
 * chosen by what they tell of the labels.
 *
 * @param count the most to keep
 * @param gap the fewest positions by which one fragment must lie above another, or to its left
 */
public record Relations(int count, int gap) implements Fragments {
    private static final int MOST = 2000;

    public Relations {
        require(count >= 1 && count <= MOST, "count must be from 1 to %,d, not %,d", MOST, count);
        require(gap >= 1, "gap must be at least 1, not %d", gap);
    }

    static Relations from(Settings settings) {
        return new Relations(settings.integer("count", 200), settings.integer("gap", 4));
    }

    @Override
    public Map<String, Object> settings() {
        return Settings.map("kind", "relations", "count", count, "gap", gap);
    }

    @Override
    public Library library(Tensors tensors) {
        return new RelationLibrary(tensors, this);
    }
}
