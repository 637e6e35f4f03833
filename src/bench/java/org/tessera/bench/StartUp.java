package org.tessera.bench;

import static org.tessera.bench.Meter.tessera;

import java.util.List;
import java.util.function.Supplier;

/** How long the shortest commands take, beside a program that only starts ND4J. */
final class StartUp {
    private StartUp() {}

    static Section section(Meter meter, Inputs inputs) {
        List<String> mistake = tessera("run {} --set training.frame=1 --out {}", Features.CONFIG, inputs.fresh(""));
        return new Section(
                "start",
                "Starting",
                List.of("clock s", "CPU s", "MB"),
                List.of(
                        row("help", meter, () -> tessera("--help"), 0),
                        row("config-error", meter, () -> mistake, 2),
                        row(
                                "one-shape",
                                meter,
                                () -> tessera(
                                        "recognize {} {} --at {}", inputs.taught(), inputs.probes(1), Inputs.SHOWN_AT),
                                0),
                        row("only-nd4j", meter, () -> Meter.java(OnlyNd4j.class), 0)));
    }

    private static Section.Row row(String name, Meter meter, Supplier<List<String>> command, int status) {
        return new Section.Row(
                name, table -> table.accept(meter.median(command.get(), status).cells()));
    }
}
