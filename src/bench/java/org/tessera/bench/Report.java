package org.tessera.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.tessera.io.Output;

/** The tables, in Markdown. Each line is printed and saved once it is measured, so a stopped run loses nothing. */
final class Report {
    private final Path file;
    private final StringBuilder text = new StringBuilder();
    private final long started = System.nanoTime();
    private boolean failed;

    Report(Path file, boolean force) {
        this.file = file;
        Output.file(file, force);
        say(String.format(
                "Java %s on %s %s, with %d cores.",
                System.getProperty("java.version"),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors()));
    }

    /** Measures some of a section's rows. One that fails does not stop the rest. */
    void add(Section section, List<Section.Row> rows) {
        if (rows.isEmpty()) {
            return;
        }
        long start = System.nanoTime();
        say("\n### " + section.title() + "\n");
        say(line("row", section.columns()));
        say("|---".repeat(1 + section.columns().size()) + "|");
        rows.forEach(row -> measure(row, cells -> say(line("`" + row.name() + "`", cells))));
        System.err.printf("The section '%s' took %.1f minutes.%n", section.name(), (System.nanoTime() - start) / 60e9);
    }

    /** Whether no row failed. */
    boolean finish() {
        say(String.format("%nThe run took %.1f minutes.", (System.nanoTime() - started) / 60e9));
        return !failed;
    }

    private void measure(Section.Row row, Consumer<List<String>> table) {
        try {
            row.measure().into(table);
        } catch (Section.Skipped e) {
            table.accept(List.of("skipped: " + e.getMessage()));
        } catch (Exception e) {
            System.err.println(row.name() + ": " + e);
            failed = true;
            table.accept(List.of("**failed**"));
        }
    }

    private static String line(String name, List<String> cells) {
        return "| " + name + " | " + String.join(" | ", cells) + " |";
    }

    private void say(String line) {
        System.out.println(line);
        text.append(line).append('\n');
        Output.file(file, true).write(text.toString());
    }
}
