package org.tessera.cli;

import java.util.List;
import org.tessera.ambiguity.Census;
import org.tessera.ambiguity.Repeats;
import org.tessera.core.Size;
import org.tessera.fragment.Joints;
import org.tessera.io.Table;
import org.tessera.stimulus.Moves;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "census",
        description = {
            "Count exactly how many patterns of a size are ambiguous: they have the same fragments as another.",
            "Prints patterns,fragments,ambiguous."
        },
        subcommands = {CensusCommand.OfLines.class, CensusCommand.OfPatches.class})
final class CensusCommand {
    static final String PRESENCE = "Count only whether a fragment occurs, not how often.";

    private CensusCommand() {}

    abstract static class Counting extends Subcommand {
        @Option(names = "--presence", order = 97, description = PRESENCE)
        private boolean presence;

        abstract Census count(Repeats repeats);

        @Override
        void execute() {
            Census census = count(presence ? Repeats.IGNORED : Repeats.COUNTED);
            Table table = Table.of("patterns", "fragments", "ambiguous");
            table.add(census.patterns(), census.fragments(), census.ambiguous());
            print(table);
        }
    }

    @Command(
            name = "lines",
            description = "Count over every connected line shape that fits a grid.",
            footer = "%nExample: tessera census lines --grid 3 --segments king --joints 2")
    static final class OfLines extends Counting {
        @Option(names = "--grid", required = true, paramLabel = "N", description = "The grid has N by N points.")
        private int grid;

        @Option(
                names = "--segments",
                required = true,
                paramLabel = "rook|king|all",
                description = "Segments join horizontal and vertical neighbours (rook), diagonal ones too (king), or"
                        + " any two points with no third between them (all).")
        private Moves moves;

        @Option(names = "--joints", paramLabel = "2|4", description = "How many types of joint differ. Default: 2.")
        private int joints = 2;

        @Override
        Census count(Repeats repeats) {
            return Census.ofLines(grid, moves, Joints.of(joints), repeats, progress);
        }
    }

    @Command(
            name = "patches",
            description = "Count over every black-and-white patch of a size.",
            footer = "%nExample: tessera census patches --size 5x5 --parts 5x2,2x5")
    static final class OfPatches extends Counting {
        @Option(
                names = "--size",
                required = true,
                paramLabel = "WxH",
                description = "The size of a patch, which may have at most " + Census.MAX_BITS + " pixels.")
        private Size size;

        @Option(
                names = "--parts",
                required = true,
                split = ",",
                paramLabel = "WxH",
                description = "The sizes of the fragments. Every window of such a size in a patch is one.")
        private List<Size> parts;

        @Override
        Census count(Repeats repeats) {
            return Census.ofPatches(size, parts, repeats, progress);
        }
    }
}
