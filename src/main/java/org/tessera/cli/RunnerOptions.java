package org.tessera.cli;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tessera.experiment.sweep.Runner;
import org.tessera.experiment.sweep.Spark;
import org.tessera.experiment.sweep.Workers;
import picocli.CommandLine.Option;

/** Where a sweep's runs are done, and with how much. */
final class RunnerOptions {
    @Option(names = "--jobs", paramLabel = "N", description = "The most runs at once. Default: one for each core.")
    private @Nullable Integer jobs;

    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            description = "Such as 8G or 900M, for all the runs together; on Spark, for each. Default: three quarters"
                    + " of the machine's.")
    private @Nullable String memory;

    @Option(
            names = "--spark",
            paramLabel = "MASTER",
            description = "Do the runs on Apache Spark, such as spark://host:7077. It is found through SPARK_HOME.")
    private @Nullable String master;

    Runner runner(Consumer<String> news) {
        OptionalInt atOnce = jobs == null ? OptionalInt.empty() : OptionalInt.of(jobs);
        OptionalLong bytes = memory == null ? OptionalLong.empty() : OptionalLong.of(bytes(memory));
        if (master == null) {
            Workers machine = Workers.onThisMachine();
            return new Workers(atOnce.orElse(machine.atOnce()), bytes.orElse(machine.bytes()));
        }
        String home = System.getenv().getOrDefault("SPARK_HOME", "");
        require(
                !home.isEmpty(),
                "--spark needs Apache Spark 4, which tessera does not include; set SPARK_HOME to its folder");
        return new Spark(Path.of(home), master, atOnce, bytes, news);
    }

    private static long bytes(String size) {
        String text = size.toUpperCase(Locale.ROOT).replaceFirst("I?B$", "");
        require(
                text.matches("[0-9]{1,6}(\\.[0-9]+)?[MGT]"),
                "--memory needs a size such as 8G or 900M, not '%s'",
                size);
        int unit = "MGT".indexOf(text.charAt(text.length() - 1));
        return (long) Math.scalb(Double.parseDouble(text.substring(0, text.length() - 1)), 20 + 10 * unit);
    }
}
