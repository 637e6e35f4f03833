package org.tessera.docs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.tessera.cli.Tessera;
import org.tessera.docs.DocPage.CodeBlock;

/**
 * Follows the docs as a reader would, by running their sh, java and python blocks in the working folder. The lines of
 * an output block must be among those that the block before it printed. The exit status is 1 if anything failed.
 *
 * <p>Usage: {@code DocRunner [--slow] [--small] [PAGE...]}. With {@code --slow} it runs the slow blocks too, and with
 * {@code --small} it makes the work smaller, as small.txt says.
 */
public final class DocRunner {
    private static final String LAUNCHER = "bin/tessera ";
    private static final String SKIP = "skip";

    private final boolean slow;
    private final List<String> reductions;

    /** What each command printed. A reader does not repeat a command that an earlier page gave. */
    private final Map<String, String> done = new HashMap<>();

    /** The variables that this page has exported so far, as the commands that set them. */
    private String exports = "";

    /** This page's Python so far, since a block may use the names of those before it. */
    private String python = "";

    private DocRunner(boolean slow, boolean small) throws IOException {
        this.slow = slow;
        try (var table = DocRunner.class.getResourceAsStream("/docs/small.txt")) {
            reductions = new String(table.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> small && line.contains(" => ") && !line.startsWith("#"))
                    .toList();
        }
    }

    public static void main(String[] arguments) throws IOException {
        List<String> given = new ArrayList<>(List.of(arguments));
        DocRunner runner = new DocRunner(given.remove("--slow"), given.remove("--small"));
        Files.createDirectories(Path.of("results"));
        List<DocPage> pages = DocPage.all().stream()
                .filter(page -> given.isEmpty() || given.contains(page.file().toString()))
                .toList();
        List<Path> failed = pages.stream()
                .filter(page -> !runner.follow(page))
                .map(DocPage::file)
                .toList();
        System.out.println("Pages followed: " + pages.size() + ". Failed: " + failed);
        System.exit(failed.isEmpty() && pages.size() >= given.size() ? 0 : 1);
    }

    private boolean follow(DocPage page) {
        exports = "";
        python = "";
        boolean passed = true;
        boolean wanted = false;
        String printed = "";
        for (CodeBlock block : page.blocks()) {
            try {
                if (!block.language().equals("output")) {
                    wanted = slow || !block.slow();
                    printed = wanted ? run(block) : "";
                } else if (wanted
                        && !printed.lines()
                                .toList()
                                .containsAll(block.code().lines().toList())) {
                    throw new IllegalStateException("the page shows\n" + block.code() + "but it printed\n" + printed);
                }
            } catch (Exception e) {
                System.out.println("FAILED in " + page.file() + ": " + e);
                passed = false;
            }
        }
        return passed;
    }

    private String run(CodeBlock block) throws Exception {
        StringBuilder printed = new StringBuilder();
        switch (block.language()) {
            case "sh" -> {
                for (String command : block.commands()) {
                    printed.append(runOnce(command));
                }
            }
            case "java" -> printed.append(JavaSnippet.run(block.code()));
            case "python" -> {
                python += block.code();
                // Each block starts Python again, so it is given a fresh folder for what it saves.
                Path folder = Files.createTempDirectory(Path.of("results"), "python");
                Path script = Files.writeString(folder.resolve("page.py"), python.replace("results/", folder + "/"));
                printed.append(shell("python3 " + script));
            }
            default -> {}
        }
        return printed.toString();
    }

    private String runOnce(String command) throws IOException, InterruptedException {
        if (command.startsWith("export ")) {
            exports += command + "\n";
            return "";
        }
        if (!done.containsKey(command)) {
            List<String> changes = reductions.stream()
                    .map(line -> line.split(" +=> ", 2))
                    .filter(sides -> Pattern.compile(sides[0]).matcher(command).find())
                    .map(sides -> sides[1])
                    .toList();
            boolean skipped = changes.contains(SKIP) || command.startsWith("src/build/docs.sh");
            String changed = skipped ? command : (command + " " + String.join(" ", changes)).strip();
            long start = System.nanoTime();
            done.put(command, skipped ? "" : execute(changed));
            long ms = (System.nanoTime() - start) / 1_000_000;
            System.out.println((skipped ? "skipped" : ms + " ms") + ": " + changed);
        }
        return done.get(command);
    }

    /** Starting Java takes longer than most examples do, so tessera runs in this process where it can. */
    private String execute(String command) throws IOException, InterruptedException {
        if (!command.startsWith(LAUNCHER) || command.matches(".*( \\| |&&).*") || !exports.isEmpty()) {
            return shell(command);
        }
        String[] sides = command.substring(LAUNCHER.length()).split(" > ", 2);
        String printed = tessera(shell("printf '%s\\n' " + sides[0]).lines().toArray(String[]::new));
        if (sides.length == 2) {
            Files.writeString(Path.of(sides[1]), printed);
        }
        return printed;
    }

    private static String tessera(String... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        PrintWriter printer = new PrintWriter(out, true) {
            @Override
            public void println() {
                super.println();
                // The explorer prints its address, and then waits for Ctrl-C.
                if (words[0].equals("explore")) {
                    Thread.currentThread().interrupt();
                }
            }
        };
        int status = Tessera.run(printer, new PrintWriter(err, true), words);
        Thread.interrupted();
        if (status != 0) {
            throw new IllegalStateException(String.join(" ", words) + "\n" + err);
        }
        return out.toString();
    }

    private String shell(String command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder("bash", "-euo", "pipefail", "-c", exports + command)
                .redirectErrorStream(true)
                .start();
        process.getOutputStream().close();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(command + "\n" + printed);
        }
        return printed;
    }
}
