package org.tessera.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.commons.io.FileUtils;
import org.tessera.core.InputException;
import org.tessera.core.Names;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "src/bench/run",
        description = "Time tessera beside its peers, and every feature. Prints tables, and saves them as it goes.",
        footer = "%nExample: src/bench/run teach recognize --out teaching.md")
final class Benchmark implements Callable<Integer> {
    @Parameters(paramLabel = "NAME", description = "The sections or rows to run. Default: all.")
    private List<String> chosen = new ArrayList<>();

    @Option(names = "--list", description = "Print the name of each section, and those of its rows.")
    private boolean list;

    @Option(names = "--usual", description = "Leave out each row's larger input.")
    private boolean usual;

    @Option(
            names = "--ladder",
            paramLabel = "LEARNER",
            description = "Only find the fewest frames that a learner in src/bench/frames.properties needs.")
    private List<String> climbing = new ArrayList<>();

    @Option(names = "--out", paramLabel = "FILE.md", description = "Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("results/speed.md");

    @Option(names = "--force", description = "Replace that file if it exists.")
    private boolean force;

    @Option(
            names = "--keep",
            paramLabel = "DIR",
            description = "Keep the generated inputs here, or use those kept before, and print each command.")
    private Optional<Path> keep;

    @Mixin
    private Tools tools;

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    private boolean help;

    public static void main(String[] arguments) {
        Locale.setDefault(Locale.ROOT);
        System.exit(new CommandLine(new Benchmark()).execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        Path scratch = Files.createTempDirectory("tessera-bench");
        try {
            tools.requireAllExist();
            Inputs inputs =
                    new Inputs(Files.createDirectories(keep.orElse(scratch).toAbsolutePath()));
            Meter meter = new Meter(inputs, keep.isPresent());
            Learners learners = new Learners(meter, inputs, tools);
            for (String name : climbing) {
                Ladder.climb(learners.named(name));
            }
            return climbing.isEmpty()
                    ? run(List.of(
                            new Targets(meter, inputs, tools, learners).section(),
                            StartUp.section(meter, inputs),
                            Features.section(meter, inputs, tools),
                            Growth.section(meter)))
                    : 0;
        } catch (InputException | Section.Skipped e) {
            System.err.println(e.getMessage());
            return 2;
        } finally {
            FileUtils.deleteDirectory(scratch.toFile());
        }
    }

    private int run(List<Section> sections) {
        List<String> names = new ArrayList<>();
        for (Section section : sections) {
            List<String> rows =
                    section.rows().stream().map(Section.Row::name).distinct().toList();
            names.add(section.name());
            names.addAll(rows);
            if (list) {
                System.out.println(section.name() + ": " + String.join(" ", rows));
            }
        }
        if (list) {
            return 0;
        }
        chosen.forEach(name -> Names.oneOf(name, names));
        Report report = new Report(out, force);
        sections.forEach(section -> report.add(section, wanted(section)));
        return report.finish() ? 0 : 1;
    }

    private List<Section.Row> wanted(Section section) {
        return section.rows().stream()
                .filter(row -> chosen.isEmpty() || chosen.contains(section.name()) || chosen.contains(row.name()))
                .filter(row -> row.isUsual() || !usual)
                .toList();
    }
}
