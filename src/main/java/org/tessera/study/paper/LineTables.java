package org.tessera.study.paper;

import static org.tessera.ambiguity.Repeats.COUNTED;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.tessera.ambiguity.Budget;
import org.tessera.ambiguity.Census;
import org.tessera.ambiguity.LineCoding;
import org.tessera.ambiguity.Samples;
import org.tessera.ambiguity.Tally;
import org.tessera.core.Progress;
import org.tessera.fragment.Joints;
import org.tessera.measure.Estimate;
import org.tessera.plot.Drawing;
import org.tessera.plot.Panel;
import org.tessera.plot.Rows;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Moves;
import org.tessera.stimulus.ShapeFamily;

/** Tables 1 and 2, and Figures 3 and 4 (§2.1). */
record LineTables(Report report) {
    private static final Claim TABLE_1 = Claim.of("Table 1", "3×3 shapes (% ambiguous)", 0.16, 0.08);
    private static final Claim FRAGMENTS = Claim.of("Table 1", "fragment types", 736, 0);
    private static final int TABLE_1_SAMPLE = 10_003;
    private static final int TABLE_2_SAMPLE = 10_596;
    private static final Claim TABLE_2 = Claim.none("Table 2", "4×4 shapes (% ambiguous)", TABLE_2_SAMPLE);

    private static final LineCoding IN_GRID = new LineCoding(Joints.TWO, COUNTED, 3);
    private static final int COLUMNS = 9;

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
        report.compare(
                "table2_sample",
                TABLE_2,
                Tally.withinSample(sample, coding::codeOf),
                shapes + "; rivals from the sample");
    }

    /** The paper does not say whether a rival must fit the grid, so both readings are given. */
    private void search(String name, Claim claim, List<LineShape> sample, LineCoding inGrid, String shapes) {
        LineCoding anywhere = new LineCoding(inGrid.joints(), COUNTED, LineCoding.ANY_GRID);
        report.compare(
                name + "_in_grid",
                claim,
                Tally.bySearch(sample, inGrid, Budget.TO_DECIDE),
                shapes + "; rivals fit the grid");
        report.compare(
                name + "_anywhere",
                claim,
                Tally.bySearch(sample, anywhere, Budget.TO_DECIDE),
                shapes + "; rivals of any size");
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
        report.result()
                .figure(
                        "figure-3",
                        new Rows(COLUMNS)
                                .add(examples)
                                .add(parts)
                                .figure("Shapes and their fragments (○ free end, ● joint)")
                                .captioned("Our own shapes and fragments, drawn after the paper's Figure 3."));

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
        report.result()
                .figure(
                        "figure-4",
                        rows.figure("Fragments that make one shape, and fragments that make two")
                                .captioned("Examples that we found, drawn after the paper's Figure 4."));
    }

    private static List<Panel> decomposition(List<LineShape> alike) {
        List<Panel> row = new ArrayList<>();
        IN_GRID.codeOf(alike.get(0)).counts().forEach((fragment, count) -> row.add(Drawing.of(fragment, "× " + count)));
        row.addAll(Collections.nCopies(COLUMNS - 2 - row.size(), Panel.EMPTY));
        alike.forEach(shape -> row.add(Drawing.of(shape, alike.size() == 1 ? "unique" : "ambiguous")));
        return row;
    }
}
