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
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;
import org.tessera.Samples;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.experiment.Result;
import org.tessera.io.NetworkFile;
import org.tessera.io.Table;
import org.tessera.network.Network;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Picture;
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
            browser.teach("tee");
            browser.find("#clear").click();
            HOOK.segments().forEach(line -> browser.drag(MOUSE, "#pad", 5, line.x1(), line.y1(), line.x2(), line.y2()));
            browser.teach(MARKUP);
            browser.assertNamed(MARKUP, "2,2");
            Object pools = browser.find("#f2").getScreenshotAs(OutputType.BASE64);
            Object detectors = browser.find("#f1").getScreenshotAs(OutputType.BASE64);

            browser.drag(MOUSE, "#retina", 10, 3, 3, 5, 3, 6, 5, 7, 6);
            browser.assertNamed(MARKUP, "6,5");
            assertEquals(pools, browser.find("#f2").getScreenshotAs(OutputType.BASE64));
            assertNotEquals(detectors, browser.find("#f1").getScreenshotAs(OutputType.BASE64));
            browser.drag(TOUCH, "#retina", 10, 7, 6, 4, 6, 2, 6);
            browser.assertNamed(MARKUP, "1,5");
            browser.find("#retina").sendKeys(Keys.UP, Keys.UP, Keys.LEFT, Keys.LEFT);
            browser.assertNamed(MARKUP, "0,3");
            assertTrue(browser.text("#trail").matches(".*at (\\d+) of \\1 places.*"), browser.text("#trail"));

            browser.find("[value=spiking]").click();
            browser.awaitText("#answer-detail", " ms");
            browser.assertNamed(MARKUP, "0,3");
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
            browser.teach("seven");
            browser.driver.executeScript("""
                    const dataTransfer = new DataTransfer();
                    const bytes = Uint8Array.from(atob(arguments[0]), (character) => character.charCodeAt(0));
                    dataTransfer.items.add(new File([bytes], "<b>noise.png"));
                    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
                    """, Base64.getEncoder().encodeToString(ExplorerTest.png(9, 9)));
            Browser.await(() -> "<b>noise".equals(browser.find("#label").getDomProperty("value")), () -> "no drop");
            browser.teach("!");
            browser.drag(MOUSE, "#retina", 20, 5, 5, 13, 11);
            browser.assertNamed("<b>noise!", "10,8");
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
            browser.driver.executeScript("""
                    const working = window.fetch;
                    window.fetch = () => {
                      window.fetch = working;
                      return Promise.reject(new Error("one request fails"));
                    };
                    """);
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
    void theKeyboardAloneDrawsTeachesAndMoves() {
        try (Served served = new Served(lines, folder)) {
            browser.open(served);
            browser.tabTo("clear", false);
            browser.keys(Keys.ENTER);
            browser.tabTo("pad", true);
            browser.keys(" ", Keys.DOWN, Keys.DOWN, "  ", Keys.RIGHT, Keys.RIGHT, "  ", Keys.UP, Keys.LEFT, Keys.ENTER);
            assertEquals("1,1 · arrows; Space lowers pen", browser.text("#pad-hint"));
            browser.tabTo("label", false);
            browser.keys("hook", Keys.ENTER);
            browser.awaitText("#answer", "hook");
            browser.keys(Keys.RIGHT, Keys.DOWN);
            browser.assertNamed("hook", "3,3");
            Map<?, ?> shown = served.ask("show", Served.form(HOOK, new Position(5, 4)));
            assertEquals(1, Settings.asNumber(shown.get("score")));

            browser.find("[value=spiking]").click();
            browser.keys(Keys.RIGHT);
            browser.assertNamed("hook", "4,3");
            assertTrue(browser.find("[value=spiking]").isSelected());
            browser.find("[name=jitter]").click();
            browser.keys(Keys.LEFT);
            browser.awaitText("#answer-detail", "at 3,3");
            assertEquals(List.of(), browser.complaints());
        }
    }

    @Test
    void everyChangeToThePadIsOneStepToUndoAndALessonCanBeRubbedOut() {
        try (Served served = new Served(lines, folder)) {
            browser.open(served);
            browser.find("#clear").click();
            browser.draw(1, 1, 1, 3, 1, 3, 3, 3);
            Object ell = browser.pad();
            browser.draw(1, 1, 3, 1);
            Object cee = browser.pad();
            browser.draw(3, 1, 1, 1);
            assertEquals(ell, browser.pad());
            browser.find("#back").click();
            assertEquals(cee, browser.pad());
            browser.find("#pad-size").sendKeys(Keys.UP);
            browser.find("#clear").click();
            browser.find("#back").click();
            browser.find("#back").click();
            assertEquals(cee, browser.pad());

            browser.find("#label").sendKeys("cee");
            new Actions(browser.driver).doubleClick(browser.find("#teach")).perform();
            browser.awaitText("#answer", "cee");
            browser.find("#teach").sendKeys(Keys.ENTER);
            browser.awaitText("#notice", "has been taught");
            browser.open(served);
            assertEquals("cee", browser.text("#lessons"));
            browser.find("#lessons button").click();
            browser.draw(1, 1, 3, 1);
            assertEquals(ell, browser.pad());
        }
    }

    @Test
    void aTieIsNoSuccessAndSilenceHasACause() {
        try (Served served = new Served(lines, folder)) {
            browser.open(served);
            browser.find("#clear").click();
            browser.draw(0, 0, 2, 0, 2, 0, 2, 2, 2, 2, 0, 2, 0, 2, 0, 0);
            browser.teach("square");
            browser.find("#clear").click();
            browser.draw(0, 0, 3, 0, 3, 0, 3, 2, 3, 2, 0, 2, 0, 2, 0, 0);
            browser.teach("rectangle");
            assertEquals("square or rectangle", browser.text("#answer.tied"));
            assertEquals(0, browser.count("#units .winner"));

            browser.find("#clear").click();
            browser.draw(0, 0, 4, 1, 4, 1, 0, 4);
            browser.awaitText("#answer-cause", "at most 1 step across");
            browser.find("#teach").click();
            browser.awaitText("#notice", "at most 1 step across");
        }
    }

    @Test
    void tabsShowTheSameLessonsAndNoneUndoesWhatItHasNotShown() {
        try (Served served = new Served(lines, folder)) {
            browser.open(served);
            String first = browser.driver.getWindowHandle();
            browser.driver.switchTo().newWindow(WindowType.TAB);
            browser.open(served);
            browser.teach("second");
            browser.driver.close();
            browser.driver.switchTo().window(first);
            browser.awaitText("#lessons", "second");
            browser.awaitText("#answer", "second");

            // As from another browser, which no tab hears of.
            served.ask("teach", Served.form(HOOK, new Position(1, 1)) + "&label=unseen");
            browser.driver.executeScript("document.getElementById('undo').click()");
            browser.awaitText("#notice", "another tab");
            browser.awaitLessons(2);
            new Actions(browser.driver).doubleClick(browser.find("#undo")).perform();
            browser.awaitLessons(1);
            assertEquals(List.of("second"), served.ask("describe", "").get("labels"));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void thePadHasThePaperThatTheNetworkLearnedFrom(int paper) throws IOException {
        try (Network network = Network.build(Samples.PATCHES, Seed.of(1))) {
            network.learn(Drift.of(Served.strokes(paper)).frames(100), new Wired());
            try (Served served = new Served(network, folder)) {
                browser.open(served);
                browser.find("#clear").click();
                browser.find("#pad").sendKeys(Keys.DOWN, Keys.DOWN, Keys.RIGHT, " ", Keys.RIGHT, Keys.RIGHT, " ");
                browser.teach("dash");
                Map<?, ?> sent = (Map<?, ?>) Served.at(served.ask("describe", ""), "lessons", 0, "pattern");
                Picture drawn = Picture.of(Settings.read(sent, Patterns::read));
                assertEquals(paper, drawn.background());
                assertEquals(1 - paper, drawn.grey(2, 2));

                browser.find("#file")
                        .sendKeys(Files.writeString(folder.resolve("notes.txt"), "text")
                                .toString());
                browser.awaitText("#notice", "notes.txt: is not a picture");
            }
        }
    }

    @Test
    void aReportWithManyKeysFitsOnA4() throws IOException {
        Table table = new Table(Stream.concat(
                        IntStream.range(0, 8).mapToObj(k -> "network.stages.patches.f1.threshold" + k),
                        Stream.of("metric", "n", "mean", "low", "high"))
                .toList());
        table.add("0.25", "contiguity", "2e6", "true", "wandering", "1", "2", "3", "accuracy", 5, 0.512, 0.401, 0.623);
        Result result = new Result(Seed.of(1));
        result.table("headline", table);
        result.save(folder);
        browser.driver.get(folder.resolve("report.html").toUri().toString());
        assertEquals(0L, browser.overhangInPrint());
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
