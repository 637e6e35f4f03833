package org.tessera.study.paper;

import static org.tessera.study.paper.NaturalPatches.square;

import java.util.List;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.tessera.ambiguity.Census;
import org.tessera.ambiguity.Repeats;
import org.tessera.core.Names;
import org.tessera.core.Progress;
import org.tessera.core.Size;
import org.tessera.fragment.Joints;
import org.tessera.io.Table;
import org.tessera.stimulus.Moves;

/** Exact counts of ambiguous patterns, where the paper could only take samples. */
record Censuses(Report report) {
    void run() {
        lines(3, Moves.ROOK);
        patches(4);
        if (!report.quick()) {
            lines(3, Moves.KING);
            lines(4, Moves.ROOK);
            patches(5);
        }
    }

    private void lines(int grid, Moves moves) {
        String family = square(grid) + " " + Names.of(moves) + " shapes";
        for (Joints joints : Joints.values()) {
            String coding = joints.count() + " joint types";
            add(family, coding, repeats -> Census.ofLines(grid, moves, joints, repeats, Progress.SILENT));
        }
    }

    private void patches(int side) {
        Size patch = square(side);
        for (List<Size> sizes : List.of(List.of(square(3)), List.of(new Size(side, 2), new Size(2, side)))) {
            String coding = StringUtils.join(sizes, " and ");
            add(patch + " patches", coding, repeats -> Census.ofPatches(patch, sizes, repeats, Progress.SILENT));
        }
    }

    private void add(String family, String coding, Function<Repeats, Census> count) {
        Table table = report.result()
                .tableOf("censuses", "family", "coding", "repeats", "patterns", "fragments", "ambiguous", "percent");
        for (Repeats repeats : Repeats.values()) {
            Census all = count.apply(repeats);
            double percent = 100 * all.ambiguousShare();
            table.add(family, coding, Names.of(repeats), all.patterns(), all.fragments(), all.ambiguous(), percent);
        }
    }
}
