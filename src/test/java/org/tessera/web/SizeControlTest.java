package org.tessera.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Patches;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Looming;

class SizeControlTest {
    @Test
    void aPictureIsNamedAtOtherSizesByANetworkWithLevels(@TempDir Path folder) {
        Description levels =
                Description.of(new Size(96, 96), new Patches(200, 5, 1, 0.2)).sampled(2, 5);
        try (Browser browser = new Browser(folder);
                Network network = Network.build(levels, Seed.of(1))) {
            network.learn(
                    Drift.of(Served.strokes(0)).looming(new Looming(30, 60)).frames(10), new Wired());
            try (Served served = new Served(network, folder)) {
                browser.open(served);
                browser.find("#examples button:nth-child(2)").click();
                browser.teach("other");
                browser.find("#examples button").click();
                browser.teach("first");
                browser.keys(Keys.RIGHT, Keys.RIGHT, Keys.DOWN);
                browser.assertNamed("first", "6,4");
                browser.find("#shown-size").sendKeys(Keys.RIGHT, Keys.RIGHT);
                // A third of an octave up from 42 pixels.
                browser.awaitText("#shown-pixels", "53×53");
                browser.assertNamed("first", "1,0");
                assertEquals(List.of(), browser.complaints());
            }
        }
    }
}
