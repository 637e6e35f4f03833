package org.tessera.study.paper;

import static org.tessera.ambiguity.Repeats.COUNTED;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.tessera.ambiguity.Budget;
import org.tessera.ambiguity.Census;
import org.tessera.ambiguity.LineCoding;
import org.tessera.ambiguity.Repertoire;
import org.tessera.ambiguity.Samples;
import org.tessera.ambiguity.Tally;
import org.tessera.core.Progress;
import org.tessera.experiment.Result;
import org.tessera.fragment.Joints;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.plot.Chart;
import org.tessera.plot.Drawing;
import org.tessera.plot.Figure;
import org.tessera.plot.Panel;
import org.tessera.plot.Rows;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Moves;
import org.tessera.stimulus.ShapeFamily;

/** The paper's results on line shapes (§2.1): Tables 1 and 2, Figures 3 and 4, and the coverage of a library. */
record LineTables(Report report) {
    private static final Claim TABLE_1 = Claim.of("Table 1", "3×3 shapes (% ambiguous)", 0.16, 0.08);
    private static final Claim FRAGMENTS = Claim.of("Table 1", "fragment types", 736, 0);
    private static final int TABLE_1_SAMPLE = 10_003;
    private static final int TABLE_2_SAMPLE = 10_596;
    private static final Claim TABLE_2 = Claim.none("Table 2", "4×4 shapes (% ambiguous)", TABLE_2_SAMPLE);

    private static final LineCoding IN_GRID = new LineCoding(Joints.TWO, COUNTED, 3);
    private static final int COLUMNS = 9;
    private static final List<Integer> FIRST_SHAPES = List.of(1, 3, 10, 20, 50, 100, 200, 500, 1_000, 3_000, 10_000);
    private static final int NOVEL_SHAPES = 5_000;

    void run() {
        table1();
        table2();
        figures();
    }

    private void table1() {
        Census all = Census.ofLines(3, Moves.KING, Joints.TWO, COUNTED, Progress.SILENT);
        String every = "every king shape";
        report.compare("table1_census", TABLE_1, exact(100 * all.ambiguousShare()), all.patterns(), 0, every);
        List<LineShape> sample =
                Samples.different(Samples.shapes(3, Moves.KING, report.seed("table 1")), report.sample(TABLE_1_SAMPLE));
        search("table1", TABLE_1, sample, IN_GRID, "king shapes drawn uniformly");
        report.compare("table1_fragments", FRAGMENTS, exact((double) all.fragments()), all.patterns(), 0, every);
    }

    private static Estimate exact(double value) {
        return new Estimate(value, value, value);
    }

    private void table2() {
        List<LineShape> sample = Samples.shapes(
                new ShapeFamily(4, Moves.KING, 4, 16), report.sample(TABLE_2_SAMPLE), report.seed("table 2"));
        LineCoding coding = new LineCoding(Joints.FOUR, COUNTED, 4);
        String shapes = "king shapes of 4 to 16 segments";
        search("table2", TABLE_2, sample, coding, shapes);
        Tally within = Tally.withinSample(sample, coding::codeOf);
        report.compare("table2_sample", TABLE_2, within, shapes + "; rivals from the sample");
    }

    /** The paper does not say whether a rival must fit the grid, so both readings are given. */
    private void search(String name, Claim claim, List<LineShape> sample, LineCoding inGrid, String shapes) {
        LineCoding anywhere = new LineCoding(inGrid.joints(), COUNTED, LineCoding.ANY_GRID);
        Function<LineCoding, Tally> search = coding -> Tally.bySearch(sample, coding, Budget.TO_DECIDE);
        report.compare(name + "_in_grid", claim, search.apply(inGrid), shapes + "; rivals fit the grid");
        report.compare(name + "_anywhere", claim, search.apply(anywhere), shapes + "; rivals of any size");
    }

    private void figures() {
        List<LineShape> shapes = Samples.shapes(new ShapeFamily(3, Moves.KING, 4, 7), 5_000, report.seed("figures"));
        List<Panel> examples = shapes.stream()
                .limit(2 * COLUMNS)
                .map(shape -> Drawing.of(shape, "shape"))
                .toList();
        List<Panel> parts = shapes.stream()
                .flatMap(shape ->
                        IN_GRID.codeOf(shape).counts().keySet().stream().limit(1))
                .distinct()
                .limit(2 * COLUMNS)
                .map(fragment -> Drawing.of(fragment, "fragment"))
                .toList();
        Figure third = new Rows(COLUMNS).add(examples).add(parts).figure("Shapes and fragments (○ free end, ● joint)");
        report.figure("figure-3", third, "Our own shapes and fragments, drawn after the paper's Figure 3.");

        LineCoding anywhere = new LineCoding(Joints.TWO, COUNTED, LineCoding.ANY_GRID);
        List<List<LineShape>> classes = shapes.parallelStream()
                .filter(shape -> IN_GRID.codeOf(shape).counts().size() <= COLUMNS - 3)
                .map(shape -> anywhere.patternsLike(shape, Budget.TO_LIST).patterns())
                .toList();
        Rows rows = new Rows(COLUMNS);
        for (int count = 1; count <= 2; count++) {
            int wanted = count;
            classes.stream()
                    .filter(alike -> alike.size() == wanted)
                    .max(Comparator.comparingInt(
                            alike -> alike.get(0).segments().size()))
                    .ifPresent(alike -> rows.add(decomposition(alike)));
        }
        Figure fourth = rows.figure("Fragments that make one shape, and fragments that make two");
        report.figure("figure-4", fourth, "Examples that we found, drawn after the paper's Figure 4.");
    }

    private static List<Panel> decomposition(List<LineShape> alike) {
        List<Panel> row = new ArrayList<>();
        IN_GRID.codeOf(alike.get(0)).counts().forEach((fragment, count) -> row.add(Drawing.of(fragment, "× " + count)));
        row.addAll(Collections.nCopies(COLUMNS - 2 - row.size(), Panel.EMPTY));
        alike.forEach(shape -> row.add(Drawing.of(shape, alike.size() == 1 ? "unique" : "ambiguous")));
        return row;
    }

    /** How many shapes a library must be cut from before it has every fragment of a new shape. */
    void coverage() {
        int count = report.sample(NOVEL_SHAPES);
        int most = report.sample(Collections.max(FIRST_SHAPES));
        List<LineShape> shapes = Samples.shapes(ShapeFamily.DEFAULT, count + most, report.seed("coverage"));
        List<LineShape> novel = shapes.subList(0, count);
        Result result = report.result();
        Table sizes = result.tableOf("libraries", "joint_types", "first_shapes", "fragments", "with_rotations");
        Curves coverage = new Curves(result, "coverage", "first_shapes");
        for (Joints joints : Joints.values()) {
            String panel = joints.count() + " joint types";
            for (int first : FIRST_SHAPES.stream().filter(few -> few <= most).toList()) {
                Repertoire parts = Repertoire.of(shapes.subList(count, count + first), joints);
                Repertoire turned = parts.withRotations();
                coverage.add(panel, "parts and their rotations", first, novel, turned::covers);
                coverage.add(panel, "parts alone", first, novel, parts::covers);
                sizes.add(
                        joints.count(),
                        first,
                        parts.fragments().size(),
                        turned.fragments().size());
            }
        }
        String title = "Novel shapes whose every fragment is in the library";
        Chart chart = coverage.chart(title, "shapes that the library was cut from", "novel shapes covered (%)");
        String caption = "How many shapes a library must be cut from before it has every fragment of a new one (§2.1).";
        report.figure("coverage", chart.logX().yRange(0, 100), caption);
    }
}
