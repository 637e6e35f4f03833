package org.tessera.cli;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tessera.experiment.sweep.Runner;
import org.tessera.experiment.sweep.Shard;
import org.tessera.experiment.sweep.Spark;
import org.tessera.experiment.sweep.Standing;
import org.tessera.experiment.sweep.Sweep;
import org.tessera.experiment.sweep.SweepFolder;
import org.tessera.experiment.sweep.Workers;
import picocli.CommandLine.Command;
import picocli.CommandLine.IExitCodeGenerator;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "sweep",
        description = {
            "Run an experiment for every combination of some keys' values, on several seeds.",
            "Prints the means, and writes results.csv, paired comparisons and plots. Finished runs are kept, so the"
                    + " same command resumes. The exit status is 1 if a run failed."
        },
        footer = "%nExample: tessera sweep configs/line-shapes.yaml --vary training.frames=1e6,2e6,4e6"
                + " \\%n    --vary 'network.retina=[12,12],[16,16]' --seeds 5 --out results/sizes")
final class SweepCommand extends Subcommand implements IExitCodeGenerator {
    @Mixin
    private ConfigOptions options;

    @Option(
            names = "--vary",
            paramLabel = "KEY=A,B,C",
            description = "A key and its values, which are compared with the first. May be repeated.")
    private List<String> varied = new ArrayList<>();

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "How many seeds, counting up from the config's. Default: " + Sweep.DEFAULT_SEEDS + ".")
    private int seeds = Sweep.DEFAULT_SEEDS;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The sweep's folder.")
    private Path out;

    @Option(
            names = "--metric",
            paramLabel = "NAME",
            split = ",",
            description = "The metrics to print, compare and plot. Default: accuracy, or else the first.")
    private List<String> metrics = new ArrayList<>();

    @Option(names = "--shard", paramLabel = "I/N", description = "Split the runs N ways, and do only part I (from 1).")
    private String shard = "1/1";

    @Option(names = "--jobs", paramLabel = "N", description = "The most runs at once. Default: one for each core.")
    private @Nullable Integer jobs;

    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            description = "The memory, such as 8G or 900M, for all the runs together, or on Spark for each. Default:"
                    + " three quarters of the machine's.")
    private @Nullable String memory;

    @Option(
            names = "--spark",
            paramLabel = "MASTER",
            description = "Do the runs on Apache Spark, such as spark://host:7077. Set SPARK_HOME to its folder.")
    private @Nullable String master;

    @Option(names = "--dry-run", description = "Check every combination, and list the runs and their status.")
    private boolean dry;

    @Option(
            names = "--force",
            order = 98,
            description = "Do finished runs again, or write into a folder that is not a sweep's.")
    private boolean force;

    private boolean failed;

    @Override
    void execute() {
        Shard share = Shard.parse(shard);
        Runner runner = runner();
        SweepFolder folder = sweep().in(out, force);
        folder.displaced().forEach(Inputs.of(spec)::requireSpared);
        options.introduce(this::say);
        if (dry) {
            print(folder.standings());
            return;
        }
        folder.origin("Sweep of " + options.name(), Repeat.command(spec));
        Standing standing = folder.run(share, runner, progress, this::say);
        standing.result().ifPresent(this::print);
        String rest = standing.waiting() == 0
                ? ". Results are in %4$s"
                : ", %,d left to other shards. The last shard to end writes the results in %s.";
        say(String.format(
                Locale.ROOT,
                "Runs: %,d finished, %,d failed" + rest,
                standing.finished(),
                standing.failed(),
                standing.waiting(),
                out));
        failed = standing.failed() > 0;
    }

    @Override
    public int getExitCode() {
        return failed ? 1 : 0;
    }

    private Runner runner() {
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
        return new Spark(Path.of(home), master, atOnce, bytes, this::say);
    }

    private static long bytes(String size) {
        Matcher parts =
                Pattern.compile("([0-9]{1,6}(?:\\.[0-9]+)?)([MGT])(I?B)?").matcher(size.toUpperCase(Locale.ROOT));
        require(parts.matches(), "--memory needs a size such as 8G or 900M, not '%s'", size);
        return (long) Math.scalb(Double.parseDouble(parts.group(1)), 20 + 10 * "MGT".indexOf(parts.group(2)));
    }

    private Sweep sweep() {
        Sweep sweep = Sweep.of(options.unchanged()).seeds(seeds).metrics(metrics.toArray(String[]::new));
        for (Map.Entry<String, String> change : options.changes()) {
            sweep = sweep.set(change.getKey(), change.getValue());
        }
        for (String factor : varied) {
            Map.Entry<String, String> key = ConfigOptions.split(factor, "--vary needs KEY=A,B,C");
            sweep = sweep.vary(key.getKey(), values(key.getValue()).toArray(String[]::new));
        }
        return sweep;
    }

    /** Splits at the commas that are outside brackets and quoted values. */
    static List<String> values(String text) {
        List<String> values = new ArrayList<>();
        int start = 0;
        int depth = 0;
        for (int k = 0; k < text.length(); k++) {
            char next = text.charAt(k);
            if ((next == '"' || next == '\'')
                    && (depth > 0 || text.substring(start, k).isBlank())) {
                k = Math.max(k, text.indexOf(next, k + 1));
            } else if (next == '[' || next == '{') {
                depth++;
            } else if (next == ']' || next == '}') {
                depth--;
            } else if (next == ',' && depth == 0) {
                values.add(text.substring(start, k));
                start = k + 1;
            }
        }
        require(depth == 0, "--vary: the brackets in '%s' do not match", text);
        values.add(text.substring(start));
        return values;
    }
}
