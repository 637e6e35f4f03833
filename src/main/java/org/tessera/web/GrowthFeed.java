package org.tessera.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.tessera.core.Cores;
import org.tessera.core.InputException;
import org.tessera.core.Progress;
import org.tessera.core.Settings;
import org.tessera.network.Network;
import org.tessera.network.Stage;
import org.tessera.workbench.Replay;

/** Runs a {@link Replay} in the background, starting at the page's first request, and collects its snapshots. */
final class GrowthFeed implements AutoCloseable {
    private final Replay replay;
    private final ExecutorService trainer = Executors.newSingleThreadExecutor();
    private final List<Map<String, Object>> snapshots = new ArrayList<>();
    private final Map<String, Object> news = Settings.map();
    private boolean started;

    GrowthFeed(Replay replay) {
        this.replay = replay;
    }

    /**
     * The snapshots from number {@code first} on, with the {@code plan}, {@code sameWiring} or {@code failure} once
     * known.
     */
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
        trainer.shutdownNow();
        Cores.finish(trainer);
    }

    private void train() {
        try {
            tell("sameWiring", replay.run(plan -> tell("plan", plan), this::see, Progress.SILENT));
        } catch (RuntimeException | OutOfMemoryError e) {
            tell("failure", e instanceof InputException ? String.valueOf(e.getMessage()) : e.toString());
        }
    }

    private synchronized void see(Replay.Snapshot snapshot, Network twin) {
        Cores.stopIfInterrupted();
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
