package org.tessera.experiment.trials;

import static org.tessera.core.InputException.require;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a table of trials is to be read, and what the added columns are called.
 *
 * @param columns the table's own names for columns, by tessera's names such as {@code probe_x}
 * @param at the x and y, in the table's coordinates, that stand in for position columns that it lacks; or empty
 * @param stimuli the source whose stimuli the table names; without it, names are paths from the table's folder
 * @param prefix what the names of the added columns start with
 */
public record Layout(
        Coordinates coordinates,
        Map<String, String> columns,
        List<Double> at,
        Optional<Path> stimuli,
        Charset encoding,
        String prefix) {
    public static final Layout DEFAULT =
            new Layout(Coordinates.PIXELS, Map.of(), List.of(), Optional.empty(), StandardCharsets.UTF_8, "model_");

    public Layout {
        columns = Map.copyOf(columns);
        at = List.copyOf(at);
        columns.keySet().forEach(Columns::requireKnown);
        require(
                at.isEmpty() || (at.size() == 2 && at.stream().allMatch(Double::isFinite)),
                "--at takes two numbers, X,Y, not %s",
                at);
    }

    public Layout in(Coordinates other) {
        return new Layout(other, columns, at, stimuli, encoding, prefix);
    }

    public Layout otherwiseAt(double x, double y) {
        return new Layout(coordinates, columns, List.of(x, y), stimuli, encoding, prefix);
    }

    public Layout stimuliFrom(Path source) {
        return new Layout(coordinates, columns, at, Optional.of(source), encoding, prefix);
    }
}
