package org.tessera.plot;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tessera.fragment.Library;
import org.tessera.network.Network;
import org.tessera.network.Stage;
import org.tessera.stimulus.Stimulus;

/** Contact sheets of stimuli and of fragments. */
public final class Sheets {
    /** The most objects and views of each that a sheet has room for. */
    public static final int ROWS = 5;

    public static final int COLUMNS = 10;

    private static final int POOLS_SHOWN = 8;
    private static final int SHOWN = 40;

    private static final int CONJUNCTIONS_SHOWN = 6;

    private Sheets() {}

    public static Figure stimuli(List<Stimulus> stimuli) {
        List<Panel> drawings = stimuli.stream()
                .limit(SHOWN)
                .map(stimulus -> Drawing.of(stimulus.pattern(), stimulus.label()))
                .toList();
        return Drawing.sheet(title("test stimuli", stimuli.size()), drawings, COLUMNS)
                .captioned("Each is drawn over its label.");
    }

    /** A sheet for each stage that has fragments, by the name of its file. */
    public static Map<String, Figure> fragments(Network network) {
        Map<String, Figure> sheets = new LinkedHashMap<>();
        List<Stage> stages = network.layers().stages();
        for (int k = 0; k < stages.size(); k++) {
            sheets.put(
                    k == 0 ? "fragments" : "fragments-" + stages.get(k).plan().name(),
                    fragments(stages.subList(0, k + 1)));
        }
        return sheets;
    }

    /** Each label's views in a row, the taught one first. */
    public static Figure views(List<Stimulus> views) {
        Map<String, List<Panel>> rows = new LinkedHashMap<>();
        for (Stimulus view : views) {
            List<Panel> row = rows.computeIfAbsent(view.label(), label -> new ArrayList<>());
            row.add(Drawing.of(
                    view.pattern(), row.isEmpty() ? "taught" : view.name().replaceAll(".*/|\\.0$", "")));
        }
        return Rows.of(List.copyOf(rows.values())).figure("New objects: the taught view, then those that are tested");
    }

    /** The first pools that joined several fragments, one to a row, or if none did, some of the fragments. */
    public static Figure pools(Stage stage) {
        Library library = stage.f1().library();
        List<List<Panel>> joined = IntStream.range(0, library.size())
                .boxed()
                .collect(Collectors.groupingBy(stage.f2()::poolStartedBy, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(pool -> pool.size() > 1)
                .limit(POOLS_SHOWN)
                .map(pool -> pool.stream()
                        .limit(COLUMNS)
                        .map(type -> drawing(library, type, "type " + type))
                        .toList())
                .toList();
        return joined.isEmpty()
                ? fragments(library)
                : Rows.of(joined).figure("Pools of equivalent fragments, one to a row");
    }

    /** Groups of stimuli that have the same fragments, two of each. */
    public static Figure rivals(List<List<Stimulus>> groups) {
        List<Panel> drawings = new ArrayList<>();
        for (int k = 0; k < Math.min(groups.size(), SHOWN / 2); k++) {
            drawings.add(Drawing.of(groups.get(k).get(0).pattern(), (k + 1) + "a"));
            drawings.add(Drawing.of(groups.get(k).get(1).pattern(), (k + 1) + "b"));
        }
        return Drawing.sheet("Pairs that the first stage confuses", drawings, COLUMNS)
                .captioned("The two of each pair have the same first-stage fragments, differently arranged.");
    }

    /** The fragments of the last of some stages. A conjunction is drawn as a row of the fragments that make it up. */
    public static Figure fragments(List<Stage> stages) {
        Library library = stages.get(stages.size() - 1).f1().library();
        return library.size() > 0 && library.parts(0).length > 0
                ? conjunctions(library, stages.get(stages.size() - 2).f1().library())
                : fragments(library);
    }

    private static Figure fragments(Library library) {
        List<Panel> drawings = sample(library.size(), SHOWN)
                .mapToObj(type -> drawing(library, type, "type " + type))
                .toList();
        String key = library.size() > 0 && library.lines(0).isPresent() ? " (" + Drawing.ENDS + ")" : "";
        return Drawing.sheet(title("fragments", library.size()) + key, drawings, COLUMNS)
                .captioned("What F1 detects. It has a unit for each of these types at each position of the retina.");
    }

    private static Figure conjunctions(Library library, Library below) {
        Rows rows = new Rows(COLUMNS);
        sample(library.size(), CONJUNCTIONS_SHOWN).forEach(type -> {
            int[] parts = library.parts(type);
            rows.add(IntStream.range(0, Math.min(COLUMNS, parts.length))
                    .filter(k -> parts[k] < below.size())
                    .mapToObj(k -> drawing(below, parts[k], k == 0 ? "type " + type + ":" : library.link(type)))
                    .toList());
        });
        return rows.figure("Fragments of this stage: each row is one combination of smaller fragments")
                .captioned(
                        "A fragment of this stage is a set of pools that are active close together in the one below.");
    }

    private static Panel drawing(Library library, int type, String caption) {
        boolean sizesDiffer =
                IntStream.range(0, library.size()).anyMatch(other -> library.side(other) != library.side(type));
        String words = sizesDiffer ? caption + " (" + library.side(type) + " px)" : caption;
        return library.lines(type)
                .<Panel>map(pair -> Drawing.of(pair, words))
                .or(() -> library.picture(type).map(picture -> Drawing.of(picture, words)))
                .orElseGet(() -> Drawing.unpictured(library.parts(type), caption));
    }

    /** Up to {@code most} indices, spread evenly from 0 to just below {@code count}. */
    private static IntStream sample(int count, int most) {
        return IntStream.range(0, Math.min(count, most)).map(k -> (int) ((long) k * count / Math.min(count, most)));
    }

    private static String title(String what, int count) {
        return count <= SHOWN ? "The " + what : String.format(Locale.ROOT, "%d of the %,d %s", SHOWN, count, what);
    }
}
