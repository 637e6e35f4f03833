package org.tessera.experiment.sweep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.tessera.core.Progress;
import org.tessera.experiment.Config;

/** A sweep whose runs take a moment, and whose accuracies differ from seed to seed. */
final class Small {
    static final String CONFIG = """
            network: {retina: [8, 8], stages: {lines: {f1: {kind: lines}}}}
            stimuli: {kind: shapes, moves: king, familiar: 200, novel: 12}
            training: {frames: 20000}
            test: {controls: [], curve-points: 1}
            """;

    /** The command for {@link #sweep}, after {@link #results}. */
    static final String COMMAND = "sweep %/small.yaml --vary training.frames=1e4,4e4 --seeds 3";

    private static String unbroken = "";

    private Small() {}

    static Sweep base() {
        return Sweep.of(Config.parse("small", CONFIG));
    }

    static Sweep sweep() {
        return base().vary("training.frames", "1e4", "4e4").seeds(3);
    }

    static Standing run(Sweep sweep, Path folder, Runner runner) {
        return sweep.in(folder, false).run(Shard.WHOLE, runner, Progress.SILENT, news -> {});
    }

    /** Writes the config into a folder, and gives the results of an unbroken sweep, which is run only once. */
    static synchronized String results(Path folder) throws IOException {
        Files.writeString(folder.resolve("small.yaml"), CONFIG);
        if (unbroken.isEmpty()) {
            run(sweep(), folder.resolve("reference"), Runner.IN_THIS_PROCESS);
            unbroken = Files.readString(folder.resolve("reference/results.csv"));
        }
        return unbroken;
    }

    /** A command whose Java processes, however deep, skip the optimising compiler: they end before it would pay. */
    static ProcessBuilder brief(ProcessBuilder command) {
        command.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        return command;
    }
}
