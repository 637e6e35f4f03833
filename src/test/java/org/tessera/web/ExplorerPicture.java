package org.tessera.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.openqa.selenium.interactions.PointerInput.Kind.MOUSE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.OutputType;
import org.tessera.io.NetworkFile;
import org.tessera.network.Network;

/**
 * Takes the manual's screenshot of the explorer, with the network that the property {@code picture.network} names.
 * Its name keeps it out of the usual tests: only src/build/plots.sh runs it.
 */
class ExplorerPicture {
    @Test
    void aHouseIsTaughtInOneCornerAndNamedInAnother(@TempDir Path folder) throws IOException {
        Path file = Path.of(System.getProperty("picture.network"));
        try (Network network = NetworkFile.load(file);
                Served served = new Served(network, "shapes.tessera", folder);
                Browser browser = new Browser(folder)) {
            browser.driver.executeCdpCommand(
                    "Emulation.setDeviceMetricsOverride",
                    Map.of("width", 1440, "height", 900, "deviceScaleFactor", 1, "mobile", false));
            browser.open(served);
            teach(browser, "kite", 2, 0, 0, 2, 0, 2, 2, 4, 2, 4, 4, 2, 4, 2, 2, 0, 0, 2, 4, 2);
            teach(browser, "flag", 1, 0, 1, 4, 1, 0, 3, 1, 3, 1, 1, 2);
            teach(browser, "box", 0, 1, 4, 1, 4, 1, 4, 3, 4, 3, 0, 3, 0, 3, 0, 1);
            teach(browser, "house", 2, 0, 0, 2, 2, 0, 4, 2, 0, 2, 4, 2, 0, 2, 0, 4, 4, 2, 4, 4, 0, 4, 4, 4, 2, 3, 2, 4);

            browser.find("[value=spiking]").click();
            int[] path = {4, 4, 9, 3, 14, 4, 19, 6, 16, 10, 11, 12, 6, 14, 7, 19, 12, 19, 18, 18};
            for (int k = 0; k + 3 < path.length; k += 2) {
                browser.drag(MOUSE, "#retina", 24, path[k], path[k + 1], path[k + 2], path[k + 3]);
                browser.assertNamed("house", (path[k + 2] - 2) + "," + (path[k + 3] - 2));
            }
            assertEquals(List.of(), browser.complaints());
            Files.write(Path.of("plots/explorer.png"), browser.driver.getScreenshotAs(OutputType.BYTES));
        }
    }

    /** Draws strokes, each given by the x and y of its two ends, and teaches the shape. */
    private static void teach(Browser browser, String label, int... ends) {
        browser.find("#clear").click();
        browser.draw(ends);
        browser.teach(label);
    }
}
