package org.tessera.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.io.Schema;
import org.tessera.io.Table;

/** What reports say of real runs. */
class ReportsTest {
    private static final String SAMPLES = "src/test/resources/format-1/";

    @TempDir
    private Path folder;

    private static String page(Path result) throws IOException {
        return Files.readString(result.resolve("report.html"));
    }

    private static String command(Path result) throws IOException {
        return StringUtils.substringBetween(page(result), "<pre class=\"command\">", "</pre>");
    }

    /** The launcher and the samples, as a checkout has them. Its build is a jar that points to these classes. */
    private Path checkout() throws IOException {
        Path root = folder.resolve("fresh checkout");
        for (String part : List.of("bin", SAMPLES)) {
            FileUtils.copyDirectory(new File(part), root.resolve(part).toFile());
        }
        assertTrue(root.resolve("bin/tessera").toFile().setExecutable(true));
        Files.createDirectories(root.resolve("src/main"));
        Files.createFile(root.resolve("pom.xml"));
        Path target = Files.createDirectories(root.resolve("target"));
        Manifest manifest = new Manifest();
        Attributes main = manifest.getMainAttributes();
        main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        main.put(Attributes.Name.MAIN_CLASS, Tessera.class.getName());
        main.put(
                Attributes.Name.CLASS_PATH,
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(entry -> Path.of(entry).toUri().toString())
                        .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(target.resolve("tessera.jar")), manifest).close();
        Files.createFile(target.resolve("built"));
        return root;
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReportsCommandCanBePastedIntoAFreshCheckout() throws Exception {
        Path first = folder.resolve("first");
        Shell.run(folder, "map " + SAMPLES + "lines.tessera " + SAMPLES + "letters.csv --first 1 --out %/first")
                .succeeds();
        Path root = checkout();
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", command(first))
                .directory(root.toFile())
                .redirectErrorStream(true);
        shell.environment().put("TESSERA_JAVA_OPTS", "-XX:TieredStopAtLevel=1");
        Process pasted = shell.start();
        String said = new String(pasted.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, pasted.waitFor(), said);

        Path second = root.resolve(StringUtils.substringAfterLast(command(first), " "));
        assertArrayEquals(
                Files.readAllBytes(first.resolve("maps.csv")), Files.readAllBytes(second.resolve("maps.csv")));
        assertTrue(command(second).startsWith("bin/tessera map "), command(second));
        assertNotEquals(command(first), command(second), "it would write over itself");
    }

    @Test
    void aMapSaysWhenTheUnitIsAnothers() throws IOException {
        List<String> rows = Files.readAllLines(Path.of(SAMPLES, "letters.csv"));
        String taught = StringUtils.substringBefore(rows.get(1), ",");
        rows.replaceAll(row -> row.replaceFirst("^" + taught + ",", "stranger,"));
        Files.write(folder.resolve("other.csv"), rows);
        Shell map = Shell.run(folder, "map " + SAMPLES + "lines.tessera %/other.csv --first 2 --out %/maps")
                .succeeds();
        assertTrue(map.err().contains("another label: stranger" + System.lineSeparator()), map.err());
        assertTrue(
                page(folder.resolve("maps")).contains("never taught: the last map is of the unit for &#39;" + taught));
    }

    @Test
    void aSmallRunOnShuffledFramesIsReportedAsWhatItWas() throws IOException {
        Shell.run(
                        folder,
                        "run configs/line-shapes.yaml --set stimuli.familiar=200 --set stimuli.novel=8 --set"
                                + " training.frames=2e4 --set training.shuffled=true --set test.places=15 --set"
                                + " test.controls=[wired] --set test.curve-points=1 --set"
                                + " network.retina=[14,14] --out %/run")
                .succeeds();
        String page = page(folder.resolve("run"));
        Stream.of("trained on shuffled frames", "Chance is 12.5%", "<b>purity</b>", "<b>coverage</b>", "≥ ")
                .forEach(part -> assertTrue(page.contains(part), part));
        assertFalse(page.contains("trained on drift"));

        List<String> columns = List.of("condition", "trials", "nearest");
        Table points = new Schema(columns, columns.subList(1, 3)).read(folder.resolve("run/distance.csv"));
        double[] trials = points.where("condition", "main").numbers("trials");
        assertEquals(8 + 8 * 15, Arrays.stream(trials).sum());
        assertTrue(trials.length > 2 && Arrays.stream(trials).skip(1).allMatch(count -> count >= 30));
    }
}
