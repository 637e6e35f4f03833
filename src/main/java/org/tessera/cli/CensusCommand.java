package org.tessera.cli;

import java.util.List;
import java.util.function.Function;
import org.tessera.ambiguity.Census;
import org.tessera.core.Progress;
import org.tessera.core.Size;
import org.tessera.fragment.Joints;
import org.tessera.io.Table;
import org.tessera.stimulus.Moves;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "census",
        description = {
            "Count exactly how many patterns of a size share their fragments with another.",
            "Prints patterns,fragments,ambiguous."
        },
        subcommands = {CensusCommand.OfLines.class, CensusCommand.OfPatches.class})
final class CensusCommand {
    private CensusCommand() {}

    private static void take(Terminal terminal, Function<Progress, Census> counting) {
        Census census = terminal.withProgress(counting);
        Table table = Table.of("patterns", "fragments", "ambiguous");
        table.add(census.patterns(), census.fragments(), census.ambiguous());
        terminal.print(table);
    }

    @Command(
            name = "lines",
            description = "Count over every connected line shape that fits a grid.",
            footer = "%nExample: tessera census lines --grid 3 --segments king --joints 2")
    static final class OfLines implements Runnable {
        @Option(names = "--grid", required = true, paramLabel = "N", description = "Points to a side.")
        private int grid;

        @Option(
                names = "--segments",
                required = true,
                paramLabel = "rook|king|all",
                description = "Between neighbours, diagonal neighbours too, or any points with none between them.")
        private Moves moves;

        @Option(names = "--joints", paramLabel = "2|4", description = "Types of joint. Default: 2.")
        private int joints = 2;

        @Mixin
        private Presence presence;

        @Mixin
        private Terminal terminal;

        @Override
        public void run() {
            take(terminal, progress -> Census.ofLines(grid, moves, Joints.of(joints), presence.repeats(), progress));
        }
    }

    @Command(
            name = "patches",
            description = "Count over every binary patch of a size.",
            footer = "%nExample: tessera census patches --size 5x5 --parts 5x2,2x5")
    static final class OfPatches implements Runnable {
        @Option(
                names = "--size",
                required = true,
                paramLabel = "WxH",
                description = "The patch, of at most " + Census.MAX_BITS + " pixels.")
        private Size size;

        @Option(
                names = "--parts",
                required = true,
                split = ",",
                paramLabel = "WxH",
                description = "A patch's parts are all its windows of these sizes.")
        private List<Size> parts;

        @Mixin
        private Presence presence;

        @Mixin
        private Terminal terminal;

        @Override
        public void run() {
            take(terminal, progress -> Census.ofPatches(size, parts, presence.repeats(), progress));
        }
    }
}
