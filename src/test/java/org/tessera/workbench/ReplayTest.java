package org.tessera.workbench;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tessera.Samples;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.experiment.Config;
import org.tessera.experiment.Setup;
import org.tessera.experiment.Stimuli;
import org.tessera.io.NetworkFile;
import org.tessera.network.Network;
import org.tessera.pooling.Wired;
import org.tessera.recording.PoolMap;
import org.tessera.stimulus.Drift;
import org.tessera.tensor.IntTensor;

class ReplayTest {
    private final List<Replay.Announcement> plans = new ArrayList<>();
    private final List<Replay.Snapshot> snapshots = new ArrayList<>();

    private boolean run(Network network, Optional<Stimuli> stimuli) {
        return new Replay(network, stimuli)
                .run(plans::add, (snapshot, twin) -> snapshots.add(snapshot), Progress.SILENT);
    }

    private static Setup setup(String name, String changes) {
        Config config = Config.load(Path.of("configs", name + ".yaml"));
        for (String change : changes.split(" ")) {
            config = config.set(change.split("=")[0], change.split("=")[1]);
        }
        return config.resolve().experiment().setup();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            line-shapes   | network.retina=[8,8] stimuli.familiar=100 training.frames=3e4 training.contiguity.alpha=0.3
            line-shapes   | network.retina=[9,8] stimuli.familiar=50 training.frames=2e4 network.scrambled=true
            line-shapes   | stimuli.familiar=20 training.frames=2e4 training.path=wandering training.region=[1,1,7,7]
            foldiak-1991  | training.frames=3000
            line-shapes   | network.retina=[8,8] training.frames=4e4 training.units=spiking training.spiking.jitter-ms=1
            psychophysics | stimuli.familiar=30 training.frames=1e4
            """)
    void theUsualStimuliRepeatTheSavedTrainingExactly(String config, String changes, @TempDir Path folder) {
        Setup setup = setup(config, changes);
        try (Network trained = Samples.trained(setup, Network.build(setup.network(), Seed.of(7)))) {
            NetworkFile.save(trained, folder.resolve("saved.tessera"));
        }
        try (Network saved = NetworkFile.load(folder.resolve("saved.tessera"))) {
            byte[] before = Samples.bytes(saved);
            assertTrue(run(saved, Optional.empty()));
            assertTrue(plans.get(0).sameStimuli());
            Replay.Snapshot last = snapshots.get(snapshots.size() - 1);
            assertEquals(setup.training().frames().orElseThrow(), last.frames());
            String owners = saved.layers().stages().get(0).plan().name() + "/f2/owners";
            long connected = Arrays.stream(((IntTensor) saved.layers().tensors().get(owners)).toArray())
                    .filter(owner -> owner >= 0)
                    .count();
            assertEquals((double) connected / saved.layers().f1().units(), last.connected());
            assertNotEquals(snapshots.get(0).pools(), last.pools());
            for (PoolMap map : last.pools()) {
                BitSet expected = new BitSet();
                IntStream.range(0, saved.layers().f2().units())
                        .filter(unit -> saved.layers().f2().owner(unit) == map.pool())
                        .forEach(unit -> expected.set(saved.layers().f2().placeOf(unit)));
                map.own().or(map.stray());
                assertEquals(expected, map.own());
            }
            assertArrayEquals(before, Samples.bytes(saved));
        }
    }

    @Test
    void standInsAreNotPassedOffAsTheSavedStimuli() {
        Setup setup =
                setup("line-shapes", "network.retina=[8,8] stimuli.moves=king stimuli.familiar=99 training.frames=3e4");
        try (Network saved = Samples.trained(setup, Network.build(setup.network(), Seed.of(7)))) {
            assertFalse(run(saved, Optional.empty()));
            assertTrue(run(saved, Optional.of(setup.stimuli())));
            assertEquals(
                    List.of(false, true),
                    plans.stream().map(Replay.Announcement::sameStimuli).toList());
        }
    }

    @Test
    void whatCannotBeReplayedIsRefused() {
        try (Network network = Network.build(Samples.LINES, Seed.of(1))) {
            Samples.assertRefused(() -> run(network, Optional.empty()), "never watched drift");
            network.learn(Drift.of(Samples.NOVEL).frames(10), (sweeps, f2, seed) -> {});
            Samples.assertRefused(() -> run(network, Optional.empty()), "cannot be replayed", "custom");
        }
    }

    @Test
    void aMapTellsAPoolsOwnFragmentFromOthersEvenIfUnitsAreScrambled() {
        try (Network network = Network.build(Samples.LINES.scrambled(true), Seed.of(1))) {
            network.learn(Drift.of(Samples.NOVEL).frames(10), new Wired());
            network.layers().f2().connect(network.layers().f1().unit(3, 40), 4);
            network.layers().f2().connect(network.layers().f1().unit(5, 11), 3);
            PoolMap map =
                    PoolMap.of(network.layers().stages().get(0), List.of(4, 3)).get(1);
            assertEquals(
                    List.of(3, 89, 40),
                    List.of(map.type(), map.own().cardinality(), map.own().nextClearBit(0)));
            assertEquals("{11}", map.stray().toString());
            assertEquals(5, network.layers().f1().typeOf(network.layers().f1().unit(5, 11)));
        }
    }
}
