package org.tessera.study.paper;

import static org.tessera.study.paper.NaturalPatches.square;

import java.util.List;
import java.util.stream.Collectors;
import org.tessera.ambiguity.Census;
import org.tessera.ambiguity.Repeats;
import org.tessera.core.Names;
import org.tessera.core.Progress;
import org.tessera.core.Size;
import org.tessera.fragment.Joints;
import org.tessera.io.Table;
import org.tessera.stimulus.Moves;

/** The exact counts behind what the paper could only sample. */
final class Censuses {
    private final Report report;
    private final Table table =
            Table.of("family", "coding", "repeats", "patterns", "fragments", "ambiguous", "percent");

    Censuses(Report report) {
        this.report = report;
    }

    void run() {
        lines(3, Moves.ROOK);
        patches(4);
        if (!report.isQuick()) {
            lines(3, Moves.KING);
            lines(4, Moves.ROOK);
            patches(5);
        }
        report.result().table("censuses", table);
    }

    private void lines(int grid, Moves moves) {
        for (Joints joints : Joints.values()) {
            for (Repeats repeats : Repeats.values()) {
                add(
                        square(grid) + " " + Names.of(moves) + " shapes",
                        joints.count() + " joint types",
                        repeats,
                        Census.ofLines(grid, moves, joints, repeats, Progress.SILENT));
            }
        }
    }

    private void patches(int side) {
        for (List<Size> sizes : List.of(List.of(square(3)), List.of(new Size(side, 2), new Size(2, side)))) {
            for (Repeats repeats : Repeats.values()) {
                add(
                        square(side) + " patches",
                        sizes.stream().map(Size::toString).collect(Collectors.joining(" and ")),
                        repeats,
                        Census.ofPatches(square(side), sizes, repeats, Progress.SILENT));
            }
        }
    }

    private void add(String family, String coding, Repeats repeats, Census census) {
        table.add(
                family,
                coding,
                Names.of(repeats),
                census.patterns(),
                census.fragments(),
                census.ambiguous(),
                100 * census.ambiguousShare());
    }
}
