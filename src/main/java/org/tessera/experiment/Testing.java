package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tessera.core.InputException;
import org.tessera.core.Key;
import org.tessera.core.Names;
import org.tessera.core.Parameters;
import org.tessera.core.Position;
import org.tessera.stimulus.Camera;

/** A config's {@code test} section. */
public record Testing(
        @Key(means = "where stimuli are taught; by default, 2 in from the top left of the drift")
        Optional<Position> at,

        @Key(or = "5", in = "[1, 10000]", means = "at how many other places each test stimulus is shown")
        int places,

        @Key(
                or = "[untrained, shuffled, no-trace, wrong-order, wrong-motion, region, template, wired, scrambled,"
                        + " rearranged]",
                means = "the [controls](results/shapes.md#the-controls) that are run")
        List<String> controls,

        @Key(or = "8", in = "[1, 40]", means = "points on the learning curve; the frames double from each to the next")
        int curvePoints,

        @Key(means = "a simulated camera through which the taught and tested pictures are seen")
        Optional<Camera> camera) {
    public Testing {
        Parameters.check(Testing.class, at, places, controls, curvePoints, camera);
        controls = controls.stream()
                .map(name -> InputException.at("controls", () -> Names.oneOf(name, Controls.ALL)))
                .distinct()
                .toList();
    }

    /** The numbers of frames after which the learning curve is measured, ending with all of them. */
    List<Long> curve(long frames) {
        return IntStream.range(0, curvePoints)
                .mapToObj(k -> frames >> (curvePoints - 1 - k))
                .filter(total -> total > 0 || frames == 0)
                .distinct()
                .toList();
    }

    /** Refuses the controls that an experiment cannot run. */
    public void requireControlsAmong(List<String> possible) {
        require(possible.containsAll(controls), "test.controls: this experiment has only %s", possible);
    }
}
