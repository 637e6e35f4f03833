package org.tessera.measure;

import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import org.tessera.network.Sighting;
import org.tessera.stimulus.Scene;

/**
 * How well the shapes in one scene were found. Each report is matched to at most one shape.
 *
 * @param named the shapes whose label was reported
 * @param placed those whose label was reported near enough to their place
 * @param exact those whose label was reported at exactly their place
 * @param falseConjunctions reports of a label beyond the number of such shapes in the scene
 */
public record SceneScore(int shapes, int named, int placed, int exact, int falseConjunctions) {
    /** Scores labels that come with no places. */
    public static SceneScore ofLabels(Scene scene, List<String> labels) {
        int named = count(
                scene, labels, (target, label) -> target.stimulus().label().equals(label) ? 0 : 1, 0);
        return new SceneScore(scene.targets().size(), named, 0, 0, labels.size() - named);
    }

    /** Scores sightings, whose places may be off by a tolerance along each axis. */
    public static SceneScore of(Scene scene, List<Sighting> sightings, int tolerance) {
        SceneScore names =
                ofLabels(scene, sightings.stream().map(Sighting::label).toList());
        return new SceneScore(
                names.shapes,
                names.named,
                count(scene, sightings, SceneScore::distance, tolerance),
                count(scene, sightings, SceneScore::distance, 0),
                names.falseConjunctions);
    }

    private static double distance(Scene.Target target, Sighting seen) {
        return seen.label().equals(target.stimulus().label()) ? seen.at().distanceTo(target.at()) : Double.MAX_VALUE;
    }

    private static <T> int count(
            Scene scene, List<T> reports, ToDoubleBiFunction<Scene.Target, T> distance, int tolerance) {
        return Collections.frequency(Claims.met(scene.targets(), reports, distance, tolerance), true);
    }
}
