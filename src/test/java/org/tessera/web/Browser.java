package org.tessera.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;

/** Headless Chromium. It and its driver are taken from the path, so Selenium has nothing to look for or download. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    final ChromeDriver driver;

    /** Skips the test if there is no browser. */
    Browser(Path downloads) {
        Optional<File> chromium = onPath("chromium");
        Optional<File> chromedriver = onPath("chromedriver");
        assumeTrue(chromium.isPresent() && chromedriver.isPresent(), "needs chromium and chromedriver on the PATH");
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow())
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments("--disable-background-networking", "--disable-component-update")
                .addArguments("--disable-dev-shm-usage", "--window-size=1440,1100")
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.orElseThrow())
                        .build(),
                options);
    }

    static void await(BooleanSupplier happened, Supplier<String> complaint) {
        Instant end = Instant.now().plus(PATIENCE);
        while (!happened.getAsBoolean()) {
            if (Instant.now().isAfter(end)) {
                fail(complaint.get());
            }
            LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
        }
    }

    void open(Served served) {
        driver.get(served.address().toString());
        awaitText("#latency", "answered");
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    int count(String selector) {
        return driver.findElements(By.cssSelector(selector)).size();
    }

    String text(String selector) {
        return find(selector).getText();
    }

    void awaitText(String selector, String part) {
        await(() -> text(selector).contains(part), () -> selector + " lacks '" + part + "' in " + text("body"));
    }

    /** Presses, moves and lets go, through the middles of cells of a canvas that has so many across. */
    void drag(PointerInput.Kind kind, String selector, int across, int... cells) {
        Rectangle box = find(selector).getRect();
        PointerInput pointer = new PointerInput(kind, kind.name());
        Sequence steps = new Sequence(pointer, 0);
        for (int k = 0; k < cells.length; k += 2) {
            int x = box.x + (int) Math.round((cells[k] + 0.5) * box.width / across);
            int y = box.y + (int) Math.round((cells[k + 1] + 0.5) * box.width / across);
            steps.addAction(pointer.createPointerMove(Duration.ZERO, PointerInput.Origin.viewport(), x, y));
            if (k == 0) {
                steps.addAction(pointer.createPointerDown(0));
            }
        }
        driver.perform(List.of(steps.addAction(pointer.createPointerUp(0))));
    }

    void keys(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    void tabTo(String id, boolean back) {
        for (int k = 0; !id.equals(driver.switchTo().activeElement().getDomAttribute("id")); k++) {
            assertTrue(k < 30, "Tab does not reach " + id);
            Actions tab = new Actions(driver);
            (back ? tab.keyDown(Keys.SHIFT).sendKeys(Keys.TAB).keyUp(Keys.SHIFT) : tab.sendKeys(Keys.TAB)).perform();
        }
    }

    /** Strokes on a pad of five points, each from one point to another. */
    void draw(int... ends) {
        for (int k = 0; k < ends.length; k += 4) {
            drag(PointerInput.Kind.MOUSE, "#pad", 5, Arrays.copyOfRange(ends, k, k + 4));
        }
    }

    Object pad() {
        return driver.executeScript("return document.getElementById('pad').toDataURL()");
    }

    void awaitLessons(int count) {
        await(() -> count("#lessons button") == count, () -> text("#lessons"));
    }

    void teach(String label) {
        find("#label").sendKeys(label);
        find("#teach").click();
        awaitText("#answer", label);
    }

    void assertNamed(String label, String place) {
        awaitText("#answer-detail", "at " + place + " ");
        assertEquals(label, text("#answer"));
    }

    /** By how many pixels the widest table is too wide for paper. */
    long overhangInPrint() {
        driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
        // A4, less its margins.
        Object overhang = driver.executeScript("""
                document.body.style.width = "178mm";
                const widths = [...document.querySelectorAll("table")].map((table) => table.offsetWidth);
                return Math.max(0, Math.max(...widths) - document.body.offsetWidth);
                """);
        driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", ""));
        return (Long) overhang;
    }

    /** How many pixels of a canvas have a colour of the style sheet. */
    long pixelsOf(String selector, String colour) {
        return (Long) driver.executeScript("""
                const [canvas, key] = arguments;
                const hex = getComputedStyle(canvas).getPropertyValue(`--${key}`);
                const rgb = [1, 3, 5].map((k) => parseInt(hex.slice(k, k + 2), 16));
                const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
                return data.filter((_, k) => k % 4 === 0 && rgb.every((v, c) => Math.abs(data[k + c] - v) < 3)).length;
                """, find(selector), colour);
    }

    /** The console's errors since the last look, which include any breach of the page's policy. */
    List<String> complaints() {
        return driver.manage().logs().get("browser").getAll().stream()
                .filter(entry -> entry.getLevel().equals(Level.SEVERE))
                .map(Object::toString)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }

    private static Optional<File> onPath(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .map(Path::toFile)
                .findFirst();
    }
}
