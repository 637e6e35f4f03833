package org.tessera.bench;

import java.nio.file.Path;
import java.util.List;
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

    /** Measures those of a section's rows that are chosen, at every size or only the usual one. */
    void add(Section section, List<String> chosen, boolean usual) {
        List<Section.Row> rows = section.rows().stream()
                .filter(row -> chosen.contains(row.name()))
                .toList();
        if (rows.isEmpty()) {
            return;
        }
        say("\n### " + section.title() + "\n");
        say(line("row", "input", section.columns()));
        say("|---".repeat(2 + section.columns().size()) + "|");
        for (Section.Row row : rows) {
            for (int size : usual ? row.sizes().subList(0, 1) : row.sizes()) {
                String input = String.format("%,d %s", size, row.unit());
                say(line("`" + row.name() + "`", input, cells(row, size)));
            }
        }
    }

    /** Whether no row failed. */
    boolean finish() {
        say(String.format("%nThe run took %.1f minutes.", (System.nanoTime() - started) / 60e9));
        return !failed;
    }

    private List<String> cells(Section.Row row, int size) {
        try {
            return row.measure().at(size);
        } catch (Section.Skipped e) {
            return List.of("skipped: " + e.getMessage());
        } catch (Exception e) {
            System.err.println(row.name() + ": " + e);
            failed = true;
            return List.of("failed");
        }
    }

    private static String line(String name, String input, List<String> cells) {
        return "| " + name + " | " + input + " | " + String.join(" | ", cells) + " |";
    }

    private void say(String line) {
        System.out.println(line);
        text.append(line).append('\n');
        Output.file(file, true).write(text.toString());
    }
}
