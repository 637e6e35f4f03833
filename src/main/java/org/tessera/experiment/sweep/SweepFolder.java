package org.tessera.experiment.sweep;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.tessera.core.InputException;
import org.tessera.core.Progress;
import org.tessera.experiment.ConfigPaths;
import org.tessera.experiment.Result;
import org.tessera.experiment.sweep.RunState.Status;
import org.tessera.io.Output;
import org.tessera.io.Table;
import org.tessera.io.Trees;
import org.tessera.report.ResultFolder;

/**
 * A sweep in its folder. Each finished run is a folder under {@code runs}, named by a digest of all that decides its
 * results. There is no other state, so shards need not communicate, and their folders can be merged by copying.
 */
public final class SweepFolder {
    static final String PLAN = "sweep.yaml";
    private static final String RUNS = "runs";

    private final Path folder;
    private final SweepPlan plan;
    private final boolean force;
    private String title = "Sweep";
    private List<String> command = List.of();

    SweepFolder(Path folder, SweepPlan plan, boolean force) {
        this.folder = folder;
        this.plan = plan;
        this.force = force;
        try {
            Output.folder(folder, force);
        } catch (InputException holdsSomething) {
            // Checked only now, as another shard may have just claimed the folder.
            if (idIn(folder).isEmpty()) {
                throw holdsSomething;
            }
            Output.folder(folder, true);
        }
    }

    /** Gives the report its title, and the words of the command that repeats the sweep. */
    public void origin(String name, List<String> words) {
        title = name;
        command = List.copyOf(words);
    }

    /** The files that running it may move to {@code earlier}, or replace. */
    public List<Path> displaced() {
        return Stream.concat(EarlierResults.results(folder).stream(), Stream.of(Path.of(PLAN)))
                .map(folder::resolve)
                .toList();
    }

    /** The name of each run, in order, and whether it is finished, failed or waiting. Nothing is run. */
    public Table standings() {
        return new Summary(plan, states()).runs();
    }

    /**
     * Does the shard's runs that have not finished, failed ones included. If that leaves none of the sweep waiting, it
     * writes the tables and plots.
     *
     * @param news receives messages about reused runs and failures
     */
    public Standing run(Shard shard, Runner runner, Progress progress, Consumer<String> news) {
        EarlierResults earlier = new EarlierResults(folder, news);
        takeOver(earlier);
        // Made now, so that half-written runs go inside it, where the next attempt will clear them up.
        folder.resolve(RUNS).toFile().mkdir();
        List<Job> share = shard.share(plan.runs());
        List<Job> due = share.stream()
                .filter(job -> force || stateOf(job).status() != Status.FINISHED)
                .toList();
        if (due.size() < share.size()) {
            news.accept(String.format(
                    Locale.ROOT, "%,d of %,d runs were finished already.", share.size() - due.size(), share.size()));
        }
        due.forEach(job -> FileUtils.deleteQuietly(failure(job).toFile()));
        AtomicInteger ended = new AtomicInteger();
        progress.report("Runs", 0, due.size());
        runner.run(due, ending -> {
            keep(ending, news);
            progress.report("Runs", ended.incrementAndGet(), due.size());
        });
        return summarise(earlier);
    }

    private void keep(Ending ending, Consumer<String> news) {
        Job job = ending.job();
        if (ending instanceof Ending.Finished finished) {
            Output.folder(place(job), true).write(draft -> {
                for (Map.Entry<String, String> file : finished.files().entrySet()) {
                    Files.writeString(draft.resolve(file.getKey()), file.getValue());
                }
                Files.writeString(draft.resolve(ResultFolder.CONFIG), ConfigPaths.yaml(job.settings(), place(job)));
            });
        } else if (ending instanceof Ending.Failed fault) {
            String cause = ConfigPaths.shortened(fault.cause(), job.settings(), job.data());
            news.accept("Failed: " + job.name() + ": " + cause);
            Output.file(failure(job), true).write(Trees.yaml(Map.of("error", cause)));
        }
    }

    private Standing summarise(EarlierResults earlier) {
        List<RunState> states = states();
        List<Status> statuses = states.stream().map(RunState::status).toList();
        int finished = Collections.frequency(statuses, Status.FINISHED);
        int failed = Collections.frequency(statuses, Status.FAILED);
        int waiting = Collections.frequency(statuses, Status.WAITING);
        if (waiting > 0) {
            return new Standing(finished, failed, waiting, Optional.empty());
        }
        Result result = new Summary(plan, states).result();
        result.origin(title, command);
        Output.folder(folder, true).write(draft -> {
            result.save(draft);
            earlier.makeWayFor(draft, String.valueOf(plan.settings().get("id")));
        });
        return new Standing(finished, failed, 0, Optional.of(result));
    }

    private List<RunState> states() {
        return plan.runs().stream().map(this::stateOf).toList();
    }

    private RunState stateOf(Job job) {
        return read(place(job).resolve(Job.SUMMARY), summary -> RunState.finished(job, summary))
                .or(() ->
                        read(failure(job), tree -> new RunState(job, Status.FAILED, String.valueOf(tree.get("error")))))
                .orElseGet(() -> new RunState(job, Status.WAITING, ""));
    }

    /** A damaged file counts as absent, so that its run is done again. */
    private static <T> Optional<T> read(Path file, Function<Map<?, ?>, T> reader) {
        try {
            return Optional.of(reader.apply(Trees.readYaml(file)));
        } catch (InputException absentOrDamaged) {
            return Optional.empty();
        }
    }

    /** Another sweep's tables are moved aside first, so that they are neither lost nor taken for this one's. */
    private void takeOver(EarlierResults earlier) {
        Map<String, Object> settings = plan.settings();
        Optional<String> id = idIn(folder);
        if (!id.equals(SweepPlan.idIn(settings))) {
            Output claimed = Output.file(folder.resolve(PLAN), true);
            // Checked again, as another shard may have just written its plan.
            boolean foreign = Files.exists(folder.resolve(PLAN)) && idIn(folder).isEmpty();
            earlier.take(id.orElse("unknown"), foreign);
            claimed.write(Trees.yaml(settings));
        }
    }

    /** The id of the sweep that a folder belongs to, if any. */
    private static Optional<String> idIn(Path folder) {
        return read(folder.resolve(PLAN), SweepPlan::idIn).flatMap(id -> id);
    }

    private Path place(Job job) {
        return folder.resolve(RUNS).resolve(job.key());
    }

    private Path failure(Job job) {
        return folder.resolve("failed").resolve(job.key() + ".yaml");
    }
}
