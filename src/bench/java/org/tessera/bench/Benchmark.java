package org.tessera.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.tessera.core.InputException;
import org.tessera.core.Names;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "src/bench/run",
        description = "Time every feature, and the peers beside it. Prints tables, and saves them as it goes.",
        footer = "%nExample: src/bench/run teach recognize --out teaching.md")
final class Benchmark implements Callable<Integer> {
    @Parameters(paramLabel = "ROW", description = "The rows to run. Default: all.")
    private List<String> chosen = new ArrayList<>();

    @Option(names = "--list", description = "Print the names of the rows.")
    private boolean list;

    @Option(names = "--usual", description = "Leave out each row's larger input.")
    private boolean usual;

    @Option(names = "--out", paramLabel = "FILE.md", description = "Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("results/speed.md");

    @Option(names = "--force", description = "Replace that file if it exists.")
    private boolean force;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            defaultValue = "${env:TESSERA_DATA}",
            description = "The folder that holds mnist/. Default: TESSERA_DATA.")
    private Optional<Path> data;

    @Option(names = "--python", paramLabel = "PROGRAM", description = "A Python with what the peers import.")
    private Optional<Path> python;

    

    @Option(names = "--cnn", paramLabel = "SCRIPT", description = "The convolutional network, in Python.")
    private Optional<Path> cnn;

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    private boolean help;

    public static void main(String[] arguments) {
        Locale.setDefault(Locale.ROOT);
        System.exit(new CommandLine(new Benchmark()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        Path scratch = Files.createTempDirectory("tessera-bench");
        try {
            Inputs inputs = new Inputs(scratch, data.map(Path::toAbsolutePath));
            Meter meter = new Meter(inputs);
            Peers peers = new Peers(meter, inputs, python, cnn);
            return run(List.of(peers.section(), Features.section(meter, inputs), Growth.section(meter)));
        } catch (InputException e) {
            System.err.println(e.getMessage());
            return 2;
        } finally {
            FileUtils.deleteDirectory(scratch.toFile());
        }
    }

    private int run(List<Section> sections) {
        List<String> names = sections.stream()
                .flatMap(section -> section.rows().stream())
                .map(Section.Row::name)
                .toList();
        if (list) {
            names.forEach(System.out::println);
            return 0;
        }
        chosen.forEach(name -> Names.oneOf(name, names));
        Stream.of(data, python, cnn)
                .flatMap(Optional::stream)
                .forEach(path -> InputException.require(Files.exists(path), "%s: does not exist", path));
        Report report = new Report(out, force);
        sections.forEach(section -> report.add(section, chosen.isEmpty() ? names : chosen, usual));
        return report.finish() ? 0 : 1;
    }
}
