package org.tessera.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.tessera.core.Cores;
import org.tessera.core.InputException;
import org.tessera.core.Settings;
import org.tessera.network.Network;
import org.tessera.network.Stage;
import org.tessera.workbench.Replay;

/** A {@link Replay} that runs in the background from when it is first asked for, and what it has shown so far. */
final class GrowthFeed implements AutoCloseable {
    private final Replay replay;
    private final ExecutorService trainer = Executors.newSingleThreadExecutor();
    private final List<Map<String, Object>> snapshots = new ArrayList<>();
    private final Map<String, Object> news = Settings.map();
    private boolean started;
    private volatile boolean closed;

    GrowthFeed(Replay replay) {
        this.replay = replay;
    }

    /** The snapshots from one on, with the {@code plan} once known, and at last {@code sameWiring} or a failure. */
    synchronized Map<String, Object> since(int first) {
        InputException.require(first >= 0 && first <= snapshots.size(), "there is no snapshot %d", first);
        if (!started) {
            started = true;
            trainer.execute(this::train);
        }
        Map<String, Object> feed = Settings.map("snapshots", List.copyOf(snapshots.subList(first, snapshots.size())));
        feed.putAll(news);
        return feed;
    }

    @Override
    public void close() {
        closed = true;
        Cores.finish(trainer);
    }

    private void train() {
        try {
            tell("sameWiring", replay.run(this::planned, this::see, (task, done, total) -> stopIfClosed()));
        } catch (RuntimeException | OutOfMemoryError e) {
            tell("failure", e instanceof InputException ? String.valueOf(e.getMessage()) : e.toString());
        }
    }

    private void stopIfClosed() {
        if (closed) {
            throw new CancellationException();
        }
    }

    private void planned(Replay.Announcement plan) {
        tell(
                "plan",
                Settings.map(
                        "rule", plan.rule(),
                        "frames", plan.frames(),
                        "stimuli", plan.stimuli(),
                        "sameStimuli", plan.sameStimuli()));
    }

    private synchronized void see(Replay.Snapshot snapshot, Network twin) {
        stopIfClosed();
        Stage stage = twin.layers().stages().get(0);
        snapshots.add(Settings.map(
                "frames", snapshot.frames(),
                "connected", snapshot.connected(),
                "pools",
                        snapshot.pools().stream()
                                .map(map -> Glyphs.pool(stage, map))
                                .toList()));
    }

    private synchronized void tell(String key, Object value) {
        news.put(key, value);
    }
}
