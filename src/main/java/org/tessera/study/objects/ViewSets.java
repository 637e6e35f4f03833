package org.tessera.study.objects;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.tessera.stimulus.Stimulus;

/**
 * What one network is shown in a test of new views.
 *
 * @param familiar sequences of views, which are watched without labels
 * @param identity rounds in which each new object is taught by one view
 * @param classes rounds in which classes are taught, and other objects of them are tested
 */
record ViewSets(List<Stimulus> familiar, List<Round> identity, List<Round> classes) {
    /** Lessons, and the stimuli that are then tested, by how much they have changed. */
    record Round(List<Stimulus> taught, SortedMap<Double, List<Stimulus>> tested) {
        static Round of(List<Stimulus> taught, List<Double> changes, Function<Double, List<Stimulus>> changed) {
            SortedMap<Double, List<Stimulus>> tested = new TreeMap<>();
            changes.forEach(change -> tested.put(change, changed.apply(change)));
            return new Round(taught, tested);
        }
    }
}
