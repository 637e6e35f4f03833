package org.tessera.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.openqa.selenium.interactions.PointerInput.Kind.MOUSE;
import static org.openqa.selenium.interactions.PointerInput.Kind.TOUCH;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.tessera.Samples;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Position;
import org.tessera.io.NetworkFile;
import org.tessera.network.Network;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Segment;
import org.tessera.stimulus.Stimulus;

/** The page, used as a person would use it. */
class BrowserTest {
    private static final String MARKUP = "<b>hook</b>";
    private static final LineShape HOOK =
            LineShape.of(new Segment(0, 0, 0, 2), new Segment(0, 2, 2, 2), new Segment(2, 2, 1, 1));

    @TempDir
    private static Path downloads;

    private static Browser browser;
    private static Network lines;

    @TempDir
    private Path folder;

    @BeforeAll
    static void train() {
        lines = Samples.trained();
    }

    /** Here, and not before all, so that each test is reported as skipped if there is no browser. */
    @BeforeEach
    void start() {
        browser = browser == null ? new Browser(downloads) : browser;
        browser.driver.get("about:blank");
        browser.complaints();
    }

    @AfterAll
    static void stop() {
        lines.close();
        if (browser != null) {
            browser.close();
        }
    }

    private static void teach(String label) {
        browser.find("#label").sendKeys(label);
        browser.find("#teach").click();
        browser.awaitText("#answer", label);
    }

    private static void assertNamed(String label, String place) {
        browser.awaitText("#answer-detail", "at " + place + " ");
        assertEquals(label, browser.text("#answer"));
    }

    private static Optional<Path> downloaded() {
        try (Stream<Path> files = Files.list(downloads)) {
            return files.filter(file -> file.toString().endsWith("-taught.tessera"))
                    .findFirst();
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void aDrawnShapeIsTaughtDraggedAcrossTheRetinaAndStillNamed() {
        try (Served served = new Served(lines, folder)) {
            browser.open(served);
            browser.find("#clear").click();
            browser.drag(MOUSE, "#pad", 5, 0, 0, 2, 0);
            browser.drag(MOUSE, "#pad", 5, 1, 0, 1, 2);
            teach("tee");
            browser.find("#clear").click();
            HOOK.segments().forEach(line -> browser.drag(MOUSE, "#pad", 5, line.x1(), line.y1(), line.x2(), line.y2()));
            teach(MARKUP);
            assertNamed(MARKUP, "2,2");
            Object pools = browser.find("#f2").getScreenshotAs(OutputType.BASE64);
            Object detectors = browser.find("#f1").getScreenshotAs(OutputType.BASE64);

            browser.drag(MOUSE, "#retina", 10, 3, 3, 5, 3, 6, 5, 7, 6);
            assertNamed(MARKUP, "6,5");
            assertEquals(pools, browser.find("#f2").getScreenshotAs(OutputType.BASE64));
            assertNotEquals(detectors, browser.find("#f1").getScreenshotAs(OutputType.BASE64));
            browser.drag(TOUCH, "#retina", 10, 7, 6, 4, 6, 2, 6);
            assertNamed(MARKUP, "1,5");
            browser.find("#retina").sendKeys(Keys.UP, Keys.UP, Keys.LEFT, Keys.LEFT);
            assertNamed(MARKUP, "0,3");
            assertTrue(browser.text("#trail").matches(".*at (\\d+) of \\1 places.*"), browser.text("#trail"));

            browser.find("[value=spiking]").click();
            browser.awaitText("#answer-detail", " ms");
            assertNamed(MARKUP, "0,3");
            Stream.of("f1", "f2", "conjunction").forEach(layer -> assertTrue(browser.pixelsOf("#raster", layer) > 0));
            browser.find("#tiles button").click();
            browser.awaitText("#chosen", "of 90 places");
            browser.find("#drift").click();
            browser.awaitText("#trail", " places");
            assertEquals(0, browser.count("b, i"));

            browser.open(served);
            assertEquals(2, browser.count("#lessons button"));
            browser.find("#download").click();
            Browser.await(() -> downloaded().isPresent(), () -> "nothing was downloaded");
            assertEquals(List.of(), browser.complaints());
        }
        try (Network taught = NetworkFile.load(downloaded().orElseThrow())) {
            assertEquals(new Recognition(MARKUP, 1), taught.recognize(Stimulus.named("", HOOK), new Position(5, 4)));
        }
    }

    @Test
    void inkAndADroppedPictureAreTaughtAndToldApart() throws IOException {
        try (Network network = Served.pictures();
                Served served = new Served(network, folder)) {
            browser.open(served);
            browser.find("#clear").click();
            browser.drag(TOUCH, "#pad", 8, 1, 1, 6, 1, 2, 6);
            teach("seven");
            browser.driver.executeScript("""
                    const dataTransfer = new DataTransfer();
                    const bytes = Uint8Array.from(atob(arguments[0]), (character) => character.charCodeAt(0));
                    dataTransfer.items.add(new File([bytes], "<b>noise.png"));
                    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
                    """, Base64.getEncoder().encodeToString(ExplorerTest.png(9, 9)));
            Browser.await(() -> "<b>noise".equals(browser.find("#label").getDomProperty("value")), () -> "no drop");
            teach("!");
            browser.drag(MOUSE, "#retina", 20, 5, 5, 13, 11);
            assertNamed("<b>noise!", "10,8");
            browser.find("#lessons button").click();
            browser.awaitText("#answer", "seven");
            browser.find("#undo").click();
            Browser.await(() -> browser.count("#units li") == 1, () -> browser.text("#units"));
            assertEquals(List.of(), browser.complaints());

            browser.find("#file")
                    .sendKeys(Files.writeString(folder.resolve("notes.png"), "text")
                            .toString());
            browser.awaitText("#notice", "notes.png: is not a PNG");
        }
    }

    @Test
    void poolsAreSeenToGrowAndThePageSaysFromWhat() {
        try (Served served = new Served(lines, folder)) {
            browser.open(served);
            browser.find("[value=growth]").click();
            browser.awaitText("#growth-end", "differs");
            assertTrue(browser.text("#growth-plan").contains("not those that the saved network saw"));
            browser.find("#moment").sendKeys(Keys.END, Keys.HOME);
            assertEquals("0 frames", browser.text("#frames"));
            long first = browser.pixelsOf("#pool-maps .board", "f2");
            browser.find("#moment").sendKeys(Keys.END);
            assertEquals("800,000 frames", browser.text("#frames"));
            assertTrue(first > 0 && browser.pixelsOf("#pool-maps .board", "f2") > 50 * first);
            assertEquals(List.of(), browser.complaints());
        }
    }

    @Test
    void noOldAnswerStandsOnceTheServerHasStopped() {
        try (Served served = new Served(lines, folder)) {
            browser.open(served);
            browser.find("#teach").click();
            browser.awaitText("#answer", "A");
        }
        browser.find("#retina").sendKeys(Keys.RIGHT);
        browser.awaitText("#notice", "does not answer");
        assertEquals("No answer", browser.text("#answer"));
    }
}
