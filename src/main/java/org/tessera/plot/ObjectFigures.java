package org.tessera.plot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.collections4.ListUtils;
import org.tessera.fragment.Library;
import org.tessera.network.Stage;
import org.tessera.stimulus.Stimulus;

/** Contact sheets with a row for each object, or for each pool of equivalent fragments. */
public final class ObjectFigures {
    public static final int ROWS = 5;
    public static final int COLUMNS = 10;

    private static final int POOLS_SHOWN = 8;

    private ObjectFigures() {}

    /** Each label's views in a row, the taught one first. */
    public static Figure views(List<Stimulus> views) {
        List<List<Panel>> rows = views.stream()
                .collect(Collectors.groupingBy(Stimulus::label, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(k -> Drawing.of(
                                row.get(k).pattern(),
                                k == 0 ? "taught" : row.get(k).name().replaceFirst(".*/", "")))
                        .toList())
                .toList();
        return sheet("New objects: the taught view, then those that are tested", rows);
    }

    /** The first pools that joined several fragments, or if none did, the first fragments. */
    public static Figure pools(Stage stage) {
        Library library = stage.f1().library();
        List<List<Integer>> joined = IntStream.range(0, library.size())
                .boxed()
                .collect(Collectors.groupingBy(stage.f2()::poolStartedBy, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(pool -> pool.size() > 1)
                .limit(POOLS_SHOWN)
                .toList();
        List<List<Integer>> rows = joined.isEmpty()
                ? ListUtils.partition(
                        IntStream.range(0, Math.min(library.size(), ROWS * COLUMNS))
                                .boxed()
                                .toList(),
                        COLUMNS)
                : joined;
        return sheet(
                joined.isEmpty() ? "The first fragments" : "Pools of equivalent fragments, one to a row",
                rows.stream()
                        .map(row -> row.stream()
                                .limit(COLUMNS)
                                .map(type -> Drawing.of(library.picture(type).orElseThrow(), "type " + type))
                                .toList())
                        .toList());
    }

    private static Figure sheet(String title, List<List<Panel>> rows) {
        int columns = rows.stream().mapToInt(List::size).max().orElse(1);
        List<Panel> panels = new ArrayList<>();
        for (List<Panel> row : rows) {
            panels.addAll(row);
            panels.addAll(Collections.nCopies(columns - row.size(), Panel.EMPTY));
        }
        return Drawing.sheet(title, panels, columns);
    }
}
