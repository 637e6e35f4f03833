package org.tessera.workbench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.tessera.core.InputException;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.experiment.Config;
import org.tessera.experiment.Setup;
import org.tessera.io.Digests;
import org.tessera.io.NetworkFile;
import org.tessera.io.Output;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Reach;
import org.tessera.network.Rounds;
import org.tessera.pooling.Rule;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.Pattern;

/**
 * Training that can be stopped and resumed. The drift is shown in parts, with the same result as showing it all at
 * once, and the network is saved between parts. The file's name has a digest of the config, stimuli and seed, so only
 * the same training finds it.
 */
public final class Checkpoint {
    private static final long FIRST_PART = 1000;
    private static final int MOST_GROWTH = 8;

    /** The least ratio of time spent training to time spent saving checkpoints. */
    private static final int WORK_PER_SAVE = 20;

    private final Path file;
    private final long askedBefore;
    private final Duration every;
    private long interval;
    private long due;

    /**
     * The checkpoint for a config's training. It is kept beside {@code out}, where the network will be saved.
     *
     * @param start the network before this training
     * @param origin the digest of the file that {@code start} came from, or empty if it is new
     */
    public Checkpoint(Path out, Config config, Network start, String origin, Duration every) {
        String key = Digests.of(
                config.fingerprint(Digests::ofStimuli),
                origin,
                Long.toString(start.history().seed().value()));
        file = out.resolveSibling(out.getFileName() + "." + Digests.brief(key) + ".checkpoint");
        askedBefore = start.history().asked();
        this.every = every;
        interval = every.toNanos();
    }

    /**
     * Loads the checkpoint and closes {@code start}, if there is a usable checkpoint. Otherwise it gives {@code start}.
     */
    public Network resume(Network start, Consumer<String> news) {
        if (!Files.exists(file)) {
            return start;
        }
        try {
            Network network = NetworkFile.load(file);
            news.accept(String.format(Locale.ROOT, "Going on from %s, after %,d frames.", file, shown(network)));
            start.close();
            return network;
        } catch (InputException e) {
            news.accept("Starting again, as the checkpoint cannot be used: " + e.getMessage());
            return start;
        }
    }

    /** Trains the starting network, or the resumed one, to the end, and says how well its pools have spread. */
    public Optional<Reach> train(Setup setup, Network network, Progress progress, Consumer<String> news) {
        network.reportTo(progress);
        Drift drift = setup.drift(network.history().seed());
        misfit(network.description(), drift).ifPresent(news);
        Rule rule = setup.training().rule();
        network.layers().learnFragments(drift);
        due = System.nanoTime() + every.toNanos();
        if (drift.length().isPresent() && !network.description().isWired()) {
            learnInParts(network, drift, rule, progress);
        } else {
            // With no set length, each round is compared with its start, so save only between rounds.
            Rounds.run(network, drift, rule, frames -> {
                saveIfDue(network);
                network.learn(drift.frames(frames), rule);
            });
        }
        network.reportTo(progress);
        return Reach.of(network, drift);
    }

    /** Deletes the checkpoint. Call it once the finished network has been saved. */
    public void discard() {
        // Claiming the file removes any half-written copy that a killed process left.
        Output.file(file, true);
        FileUtils.deleteQuietly(file.toFile());
    }

    /** Warns of stimuli that are too large. It is not an error, since smaller ones may be taught later. */
    private static Optional<String> misfit(Description network, Drift drift) {
        if (drift.path().isRecorded()
                || drift.path() == DriftPath.WINDOW
                || drift.looming().isPresent()
                || network.crops().isPresent()) {
            return Optional.empty();
        }
        Size size =
                drift.patterns().stream().map(Pattern::size).reduce(Size::union).orElseThrow();
        String start = "Warning: stimuli of " + size + " are too large for ";
        return Region.of(network.retina()).contains(Region.of(size))
                ? network.tooFineFor(size).map(remedy -> start + "the fragments. To teach them, " + remedy + ".")
                : Optional.of(
                        start + "the " + network.retina() + " retina. To teach them, " + network.roomFor(size) + ".");
    }

    private void learnInParts(Network network, Drift drift, Rule rule, Progress progress) {
        network.learn(drift.frames(0), rule);
        for (long part = FIRST_PART; shown(network) < drift.frames(); ) {
            saveIfDue(network);
            long before = shown(network);
            long started = System.nanoTime();
            network.reportTo((task, done, total) -> progress.report(task, before + done, drift.frames()));
            network.learn(drift.frames(Math.min(part, drift.frames() - before)), rule);
            // Aim for parts of half the saving interval. They never shrink, as each has a fixed cost.
            double growth = Math.max(1, Math.min(MOST_GROWTH, interval / 2.0 / (System.nanoTime() - started)));
            part = Math.min(drift.frames(), (long) (part * growth));
        }
    }

    private void saveIfDue(Network network) {
        long started = System.nanoTime();
        if (shown(network) > 0 && started - due >= 0) {
            NetworkFile.save(network, Output.file(file, true));
            long saved = System.nanoTime();
            interval = Math.max(every.toNanos(), WORK_PER_SAVE * (saved - started));
            due = saved + interval;
        }
    }

    private long shown(Network network) {
        return network.history().asked() - askedBefore;
    }
}
