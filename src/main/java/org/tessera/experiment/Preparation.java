package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.util.List;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.network.Network;
import org.tessera.network.Units;
import org.tessera.stimulus.Drift;

/** What comes before an experiment that has a test of its own: a network's drift, and the place of its lessons. */
public record Preparation(Setup setup) {
    /** Reads {@code network}, {@code stimuli}, {@code training} and {@code taught-at}. */
    public static Preparation from(Settings settings, Config config) {

        return new Preparation(Setup.of(
                SharedKeys.network(settings),
                settings.section("stimuli", keys -> Stimuli.from(keys, config)),
                settings.section("training", Training::from),
                new Testing(settings.get("taught-at", List.of(0, 0), Settings::asPosition), 1, List.of()),
                new Units.Rate()));
    }

    public Position taughtAt() {
        return setup.test().at();
    }

    /** The drift of the familiar stimuli. Stimuli that could not be taught afterwards are refused now. */
    public Drift drift(Material material, Seed seed) {
        require(
                Region.of(setup.network().retina()).contains(Region.of(taughtAt(), material.extent())),
                "taught-at: stimuli of %s taught at %s do not fit on the %s retina",
                material.extent(),
                taughtAt(),
                setup.network().retina());
        return setup.training().drift(material.familiar(), seed);
    }

    /** Trains a network on the drift, and records what that took. */
    public void train(Network network, Material material, Result result, Progress progress) {
        Drift drift = drift(material, network.history().seed());
        network.reportTo(progress);
        setup.training().train(network, drift, material.studied(), result);
        network.reportTo(Progress.SILENT);
        result.metric("frames", network.frames());
        result.metric("fragment_types", network.fragmentTypes());
    }
}
