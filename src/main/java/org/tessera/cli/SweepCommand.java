package org.tessera.cli;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.tessera.experiment.sweep.Runner;
import org.tessera.experiment.sweep.Shard;
import org.tessera.experiment.sweep.Standing;
import org.tessera.experiment.sweep.Sweep;
import org.tessera.experiment.sweep.SweepFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "sweep",
        description = {
            "Run an experiment for every combination of some keys' values, on several seeds.",
            "Prints the means, and writes results.csv, paired comparisons and plots. Finished runs are kept, so the"
                    + " same command resumes. The exit status is 1 if a run failed."
        },
        footer = "%nExample: tessera sweep configs/line-shapes.yaml --vary training.frames=1e6,2e6,4e6"
                + " \\%n    --vary 'network.retina=[12,12],[16,16]' --seeds 5 --out results/sizes")
final class SweepCommand implements Callable<Integer> {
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

    @Option(names = "--shard", paramLabel = "I/N", description = "Do only the Ith of N shares, from 1, for job arrays.")
    private String shard = "1/1";

    @Mixin
    private RunnerOptions where;

    @Option(names = "--dry-run", description = "Check every combination, and print how each run stands.")
    private boolean dry;

    @Option(
            names = "--force",
            order = 98,
            description = "Do finished runs again, or write into a folder that is not a sweep's.")
    private boolean force;

    @Mixin
    private Repeat repeat;

    @Mixin
    private Terminal terminal;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() {
        Shard share = Shard.parse(shard);
        Runner runner = where.runner(terminal::say);
        SweepFolder folder = sweep().in(out, force);
        folder.displaced().forEach(Inputs.of(command)::requireSpared);
        options.introduce(terminal);
        if (dry) {
            terminal.print(folder.standings());
            return 0;
        }
        folder.origin("Sweep of " + options.name(), repeat.words());
        Standing standing = terminal.withProgress(progress -> folder.run(share, runner, progress, terminal::say));
        standing.result().ifPresent(terminal::print);
        terminal.say(
                String.format(Locale.ROOT, "Runs: %,d finished, %,d failed", standing.finished(), standing.failed())
                        + (standing.waiting() == 0
                                ? ". Results are in " + out
                                : String.format(
                                        Locale.ROOT,
                                        ", %,d left to other shards. The last to end in %s writes the results.",
                                        standing.waiting(),
                                        out)));
        return standing.failed() == 0 ? 0 : 1;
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
