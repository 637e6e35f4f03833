package org.tessera;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.Pointer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.cli.Shell;
import org.tessera.cli.Tessera;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.io.FilmFiles;
import org.tessera.network.Network;
import org.tessera.stimulus.Drift;

/** What must hold on other people's machines. Most of it needs a Java process of its own. */
class MachinesTest {
    private static final String CLASS_PATH = System.getProperty("java.class.path");
    /** Another home would otherwise get its own copy of the native libraries. */
    private static final String UNPACKED = " -Dorg.bytedeco.javacpp.cachedir=" + Uncheck.get(Loader::getCacheDir);

    private static final String FILM = "src/test/resources/film/";
    private static final String SMALL = "run configs/line-shapes.yaml -q --set network.retina=[8,8]"
            + " --set stimuli.familiar=300 --set stimuli.novel=10 --set training.frames=2e4"
            + " --set test.curve-points=1 --set test.controls=[wired] --out ";

    @TempDir
    Path folder;

    /** Runs a class with no display, and with a font configuration that lists no fonts. */
    private Shell java(String classPath, String options, Class<?> main, List<String> arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-cp", classPath));
        command.addAll(List.of(("-XX:+UseSerialGC -XX:TieredStopAtLevel=1 " + options).split(" ")));
        command.add(main.getName());
        command.addAll(arguments);
        Path err = folder.resolve("err");
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(err.toFile());
        builder.environment().remove("DISPLAY");
        Path fonts = Files.writeString(folder.resolve("fonts.conf"), "<fontconfig></fontconfig>");
        builder.environment().put("FONTCONFIG_FILE", fonts.toString());
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Shell(process.waitFor(), out, Files.readString(err));
    }

    private List<String> smallRun() {
        return Stream.concat(
                        Stream.of(SMALL.split(" ")),
                        Stream.of(folder.resolve("there").toString()))
                .toList();
    }

    /** Here the locale is German. Egypt's has other digits as well. */
    @Test
    void aRunIsTheSameInAnotherLocaleWithMoreCoresAndNoFontsOrDisplay() throws Exception {
        Shell here = Shell.run(folder, SMALL + "%/here").succeeds();
        String options = "-XX:ActiveProcessorCount=5 -Duser.language=ar -Duser.country=EG -Dfile.encoding=US-ASCII"
                + " -Duser.home=" + folder + UNPACKED + " -Xlog:class+load:file=" + folder.resolve("classes");
        Shell there = java(CLASS_PATH, options, Tessera.class, smallRun()).succeeds();
        assertEquals(here.out(), there.out());
        String loaded = Files.readString(folder.resolve("classes"));
        assertTrue(loaded.contains("org.nd4j.") && !loaded.contains("org.bytedeco.ffmpeg"), "it needs no decoder");
        try (Stream<Path> files = Files.walk(folder.resolve("here"))) {
            List<Path> results = files.filter(file -> file.toString().matches(".*\\.(csv|yaml|png|svg)"))
                    .toList();
            assertTrue(results.stream().anyMatch(file -> file.toString().endsWith(".png")));
            for (Path file : results) {
                Path twin =
                        folder.resolve("there").resolve(folder.resolve("here").relativize(file));
                assertEquals(-1, Files.mismatch(file, twin), file.toString());
            }
        }
    }

    @Test
    void picturesAreLearnedAndTaughtAlikeOnAnyNumberOfThreads() throws Exception {
        List<byte[]> saved = new ArrayList<>();
        for (int threads : new int[] {1, 5}) {
            ForkJoinPool pool = new ForkJoinPool(threads);
            try (Network network = Network.build(Samples.PATCHES, Seed.of(1))) {
                pool.submit(() -> {
                            network.learn(
                                    Drift.of(Samples.textures(100, 1, 0, 1)).frames(20_000));
                            network.teach(Samples.textures(20, 2, 0, 1), new Position(3, 3));
                        })
                        .get();
                saved.add(Samples.bytes(network));
            } finally {
                pool.shutdown();
            }
        }
        assertArrayEquals(saved.get(0), saved.get(1));
    }

    private static String withoutNatives(String library) {
        return Stream.of(CLASS_PATH.split(File.pathSeparator))
                .filter(jar -> !jar.matches(".*" + library + "-[^/]*(linux|macosx|windows)[^/]*"))
                .collect(Collectors.joining(File.pathSeparator));
    }

    @Test
    void aMissingNativeLibraryNamesThePlatformAndTheRemedy() throws Exception {
        Shell shell = java(withoutNatives("nd4j-native"), "-Duser.home=" + folder, Tessera.class, smallRun());
        assertEquals(2, shell.status(), shell.err());
        assertTrue(shell.err().contains(System.getProperty("os.arch") + ". "), shell.err());
        assertTrue(shell.err().contains("-Djavacpp.platform=") && !shell.err().contains("\tat "), shell.err());
    }

    /** Java is told that there are 64 cores, as on a cluster's node, and that the user has no home. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void theLauncherRunsInLittleAddressSpaceAndWithNoHome() throws Exception {
        Path bin = Files.createDirectories(folder.resolve("tessera/bin"));
        for (String name : List.of("tessera", "jvm.options")) {
            Files.copy(Path.of("bin", name), bin.resolve(name));
        }
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Main-Class", Tessera.class.getName());
        manifest.getMainAttributes()
                .putValue(
                        "Class-Path",
                        Stream.of(CLASS_PATH.split(File.pathSeparator))
                                .map(entry -> Path.of(entry).toUri().toString())
                                .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(bin.resolveSibling("tessera.jar")), manifest).close();
        Path work = Files.createDirectory(folder.resolve("work"));
        ProcessBuilder process = new ProcessBuilder(
                        "sh",
                        "-c",
                        "ulimit -v 4194304 && exec sh \"$@\"",
                        "sh",
                        bin.resolve("tessera").toString(),
                        "recognize",
                        Path.of("src/test/resources/format-1/patches.tessera")
                                .toAbsolutePath()
                                .toString(),
                        Path.of("src/test/resources/format-1/cross.png")
                                .toAbsolutePath()
                                .toString())
                .directory(work.toFile())
                .redirectErrorStream(true);
        process.environment().remove("HOME");
        process.environment()
                .putAll(Map.of(
                        "TMPDIR",
                        folder.toString(),
                        "JAVA_TOOL_OPTIONS",
                        "-Duser.home=? -XX:ActiveProcessorCount=64 -XX:TieredStopAtLevel=1"));
        Process running = process.start();
        String said = new String(running.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, running.waitFor(), said);
        assertEquals(List.of(), Launch.names(work));
    }

    @Test
    void aMissingDecoderNamesTheRemedy() throws Exception {
        Shell shell = java(
                withoutNatives("ffmpeg"), "-Duser.home=" + folder, Watching.class, List.of("1", FILM + "grey.mkv"));
        assertTrue(shell.out().contains("grey.mkv: FFmpeg's native library did not load on "), shell.out());
    }

    @Test
    void aStackOfPicturesNeedsNoNativeLibrary() throws Exception {
        String stack = java(CLASS_PATH, "-verbose:class", Watching.class, List.of("1", FILM + "imagej.tif"))
                .succeeds()
                .out();
        assertTrue(stack.contains("io.TiffStack") && !stack.contains("org.bytedeco") && !stack.contains("org.nd4j"));
    }

    /** Opening one of these takes over 100 kB, so a leak would come to far more than the margin. */
    @Test
    void videosLeaveNothingBehindAndPrintNothing() throws Exception {
        byte[] damaged = Files.readAllBytes(Path.of(FILM, "h264.mp4"));
        Arrays.fill(damaged, damaged.length - 200, damaged.length, (byte) 0);
        Path bad = Files.write(folder.resolve("bad.mp4"), damaged);
        List<String> films = List.of("250", FILM + "h264.mp4", FILM + "rgb.avi", FILM + "song.mp4", bad.toString());
        Shell shell = java(CLASS_PATH, "-Xms32m -Xmx32m -XX:+AlwaysPreTouch", Watching.class, films)
                .succeeds();
        assertEquals(0, Long.parseLong(shell.out().lines().reduce("", (a, b) -> b)), 16 << 20);
        assertFalse(shell.err().contains("h264"), shell.err());
    }

    /** Reads films so many times. Prints any complaints, and how many bytes it has gained since it warmed up. */
    static final class Watching {
        private Watching() {}

        public static void main(String[] arguments) {
            int rounds = Integer.parseInt(arguments[0]);
            long before = 0;
            FilmFiles.isFilm(Path.of(FILM));
            for (int round = 1; round <= rounds; round++) {
                for (String film : List.of(arguments).subList(1, arguments.length)) {
                    try {
                        FilmFiles.read(Path.of(film), 8, frame -> {});
                    } catch (InputException e) {
                        System.out.println(e.getMessage());
                    }
                }
                before = round == rounds / 5 ? Pointer.physicalBytes() : before;
            }
            System.out.println(before == 0 ? 0 : Pointer.physicalBytes() - before);
        }
    }

    /** The heap is small, fixed and touched beforehand, so a leak either fills it or shows as native memory. */
    @Test
    void tenTimesTheFramesTakeTheSameMemory() throws Exception {
        Shell shell = java(CLASS_PATH, "-Xms64m -Xmx64m -XX:+AlwaysPreTouch", LongTraining.class, List.of());
        assertEquals(0, Long.parseLong(shell.succeeds().out().strip()), 16 << 20);
    }

    /** Prints how many more bytes the process holds after ten times the frames. */
    static final class LongTraining {
        private LongTraining() {}

        public static void main(String[] arguments) {
            try (Network network = Network.build(Samples.LINES, Seed.of(1))) {
                network.learn(Drift.of(Samples.FAMILIAR).frames(200_000));
                long before = Pointer.physicalBytes();
                network.learn(Drift.of(Samples.FAMILIAR).frames(2_000_000));
                System.out.println(Pointer.physicalBytes() - before);
            }
        }
    }
}
