package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.tessera.core.Names;
import org.tessera.core.Position;
import org.tessera.core.Settings;
import org.tessera.stimulus.Camera;

/**
 * A config's {@code test} section.
 *
 * @param at the one place where stimuli are taught
 * @param places at how many others each test stimulus is shown
 * @param curvePoints how many points the learning curve has, each after twice the frames of the last
 * @param camera through which the taught and tested pictures are seen
 */
public record Testing(Position at, int places, List<Control> controls, int curvePoints, Optional<Camera> camera) {
    private static final int INSET = 2;
    private static final int MAX_PLACES = 10_000;

    public Testing {
        require(places >= 1 && places <= MAX_PLACES, "places must be from 1 to %,d, not %,d", MAX_PLACES, places);
        require(curvePoints >= 1 && curvePoints <= 40, "curve-points must be from 1 to 40, not %d", curvePoints);
        controls = controls.stream().distinct().toList();
    }

    /** With no learning curve. */
    public Testing(Position at, int places, List<Control> controls) {
        this(at, places, controls, 1, Optional.empty());
    }

    /** Teaching is by default just inside the top-left corner of what is swept. */
    static Testing from(Settings settings, Training training) {
        Position corner = training.region()
                .map(region -> new Position(region.x(), region.y()))
                .orElse(new Position(0, 0));

        return new Testing(
                settings.get("at", List.of(corner.x() + INSET, corner.y() + INSET), Settings::asPosition),
                settings.integer("places", 5),
                SharedKeys.controls(settings, Control.class),
                settings.integer("curve-points", 8),
                settings.optionalSection("camera", Camera::from));
    }

    /** The totals of frames at which a learning curve is measured, ending with this one. */
    List<Long> curve(long frames) {
        return IntStream.range(0, curvePoints)
                .mapToObj(k -> frames >> (curvePoints - 1 - k))
                .filter(total -> total > 0 || frames == 0)
                .distinct()
                .toList();
    }

    Testing without(Set<Control> unwanted) {
        List<Control> kept =
                controls.stream().filter(control -> !unwanted.contains(control)).toList();
        return new Testing(at, places, kept, curvePoints, camera);
    }

    void requireControlsAmong(Set<Control> possible) {
        require(
                possible.containsAll(controls),
                "test.controls: this experiment has only %s",
                possible.stream().map(Names::of).toList());
    }
}
