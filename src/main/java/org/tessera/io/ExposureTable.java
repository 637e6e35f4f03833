package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.tessera.core.InputException;
import org.tessera.core.Names;
import org.tessera.io.CsvReader.CsvRow;
import org.tessera.stimulus.Exposure;
import org.tessera.stimulus.Placement;
import org.tessera.stimulus.Stimulus;

/** Reads a CSV file of exposures: pairs of stimuli that are shown one after the other, grouped into phases. */
public final class ExposureTable {
    private static final List<String> COLUMNS =
            List.of("phase", "stimulus", "x", "y", "next", "next_x", "next_y", "repeats");

    private ExposureTable() {}

    /** The exposures of each phase, in the table's order. The table refers to the stimuli by name. */
    public static Map<String, List<Exposure>> read(Path file, List<Stimulus> stimuli) {
        Map<String, List<Stimulus>> named =
                stimuli.stream().distinct().collect(Collectors.groupingBy(stimulus -> CsvReader.tidy(stimulus.name())));
        return Failure.reading(file, () -> {
            Map<String, List<Exposure>> phases = new LinkedHashMap<>();
            String last = "";
            for (CsvRow row : CsvReader.read(file, COLUMNS)) {
                // A spreadsheet saves merged cells as one name with blanks under it.
                String given = row.get("phase");
                String phase = given.isEmpty() || given.equalsIgnoreCase(last) ? last : given;
                require(!phase.isEmpty(), "line %d: the first phase has no name", row.line());
                require(
                        phase.equals(last) || !phases.containsKey(phase),
                        "line %d: the phase '%s' comes again after another; keep its rows together, or rename it",
                        row.line(),
                        phase);
                phases.computeIfAbsent(phase, fresh -> new ArrayList<>())
                        .add(InputException.at("line " + row.line(), () -> exposure(row, named)));
                last = phase;
            }
            require(!phases.isEmpty(), "has no exposures under its header");
            return phases;
        });
    }

    private static Exposure exposure(CsvRow row, Map<String, List<Stimulus>> named) {
        require(
                row.get("size").isEmpty() == row.get("next_size").isEmpty(),
                "give both size and next_size, or neither");
        return new Exposure(
                stimulus(row, "stimulus", named),
                placement(row, ""),
                stimulus(row, "next", named),
                placement(row, "next_"),
                row.whole("repeats"));
    }

    private static Stimulus stimulus(CsvRow row, String column, Map<String, List<Stimulus>> named) {
        String name = row.get(column);
        require(!name.isEmpty(), "column %s: needs the name of a stimulus", column);
        List<Stimulus> found = named.get(name);
        if (found == null) {
            throw new InputException("no stimulus is named '" + name + "'" + Names.hint(name, named.keySet()));
        }
        require(found.size() == 1, "several stimuli are named '%s'", name);
        return found.get(0);
    }

    private static Placement placement(CsvRow row, String prefix) {
        Placement place = Placement.of(row.whole(prefix + "x"), row.whole(prefix + "y"));
        return row.get(prefix + "size").isEmpty() ? place : place.sized(row.whole(prefix + "size"));
    }
}
