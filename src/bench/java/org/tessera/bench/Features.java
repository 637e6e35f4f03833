package org.tessera.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.tessera.bench.Meter.tessera;
import static org.tessera.bench.Section.tenfold;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.tessera.io.StimulusFiles;
import org.tessera.network.Units;
import org.tessera.stimulus.Stimulus;

/** Every feature, as a command. {@link Api} has the same work as calls. */
final class Features {
    /** A command, and the call that does its work. */
    record Feature(
            String name,
            String unit,
            List<Integer> sizes,
            BiFunction<Inputs, Integer, List<String>> command,
            Call.Work work) {}

    /** Makes each run of a sweep small, so that the sweep's own cost shows. */
    static final Map<String, String> SMALL_RUN = new TreeMap<>(Map.of(
            "network.retina", "[10,10]",
            "stimuli", "{kind: shapes, moves: king, familiar: 2000, novel: 50}",
            "training.frames", "2e5",
            "test", "{controls: [], curve-points: 1}"));

    static final Path CONFIG = Inputs.shipped("configs/line-shapes.yaml");

    private static final String SHOWN = " --at " + Inputs.SHOWN_AT;

    static final List<Feature> ALL = List.of(
            new Feature(
                    "train",
                    "frames",
                    tenfold(2_000_000),
                    (in, n) -> tessera(
                            "train {} --seed {} --set training.frames={} --out {}",
                            CONFIG,
                            Inputs.SEED.value(),
                            n,
                            in.fresh(".tessera")),
                    Api::train),
            new Feature(
                    "teach",
                    "shapes",
                    tenfold(1000),
                    (in, n) -> tessera(
                            "teach {} {} --at {} --out {}",
                            in.trained(),
                            in.shapes(n),
                            Inputs.TAUGHT_AT,
                            in.fresh(".tessera")),
                    Api::teach),
            new Feature(
                    "recognize",
                    "shapes",
                    tenfold(1000),
                    (in, n) -> tessera("recognize {} {}" + SHOWN, in.taught(), in.probes(n)),
                    Api.recognize(new Units.Rate())),
            new Feature(
                    "recognize-spiking",
                    "shapes",
                    tenfold(100),
                    (in, n) -> tessera("recognize {} {} --units spiking" + SHOWN, in.taught(), in.probes(n)),
                    Api.recognize(Units.Spiking.DEFAULT)),
            new Feature(
                    "encode",
                    "shapes",
                    tenfold(1000),
                    (in, n) -> tessera("encode {} {} --out {}" + SHOWN, in.taught(), in.probes(n), in.fresh(".npy")),
                    Api::encode),
            new Feature(
                    "map",
                    "shapes",
                    tenfold(2),
                    (in, n) -> tessera("map {} {} --out {}", in.taught(), in.probes(n), in.fresh("")),
                    Api::map),
            new Feature(
                    "find",
                    "scenes",
                    tenfold(100),
                    (in, n) -> tessera("find {} {}", in.taught(), in.scenes(n)),
                    Api::find),
            new Feature(
                    "detect",
                    "scenes",
                    tenfold(2),
                    (in, n) -> tessera("detect {} {}", in.classes(), in.pictures(n)),
                    Api::detect),
            new Feature(
                    "explain",
                    "shapes",
                    tenfold(100),
                    (in, n) -> tessera("explain {} {}" + SHOWN, in.taught(), in.probes(n)),
                    Api::explain),
            new Feature(
                    "trials",
                    "trials",
                    tenfold(1000),
                    (in, n) -> tessera("trials {} {} --stimuli {}", in.trained(), in.trials(n), in.shapes(1000)),
                    Api::trials),
            new Feature(
                    "census",
                    "patterns",
                    List.of(1 << 20, 1 << 24),
                    (in, n) -> tessera("census patches --size {} --parts 3x3", Api.patchWith(n)),
                    Api::census),
            new Feature(
                    "reconstruct",
                    "shapes",
                    tenfold(1000),
                    (in, n) -> tessera("reconstruct {} --grid 3", in.shapes(n)),
                    Api::reconstruct),
            new Feature("sweep", "runs", tenfold(2), Features::sweep, Api::sweep),
            new Feature(
                    "plot",
                    "maps",
                    tenfold(2),
                    (in, n) -> tessera("plot {} --out {}", in.maps(n), in.fresh("")),
                    Api::plot),
            new Feature(
                    "export",
                    "taught shapes",
                    tenfold(1000),
                    (in, n) -> tessera("export {} --out {}", in.taught(n), in.fresh(".npz")),
                    Api::export),
            new Feature(
                    "inspect",
                    "taught shapes",
                    tenfold(1000),
                    (in, n) -> tessera("inspect {}", in.taught(n)),
                    Api::inspect),
            new Feature(
                    "explore", "answers", tenfold(100), (in, n) -> tessera("explore {}", in.taught()), Api::explore));

    /** The exit status of a JVM that is asked to stop. */
    private static final int TERMINATED = 143;

    private Features() {}

    static Section section(Meter meter, Inputs inputs) {
        return new Section(
                "Every feature",
                List.of("command, s", "CPU s", "MB", "API call, s", "CPU s", "MB", "outcome"),
                ALL.stream()
                        .map(feature -> new Section.Row(
                                feature.name, feature.unit, feature.sizes, size -> cells(feature, size, meter, inputs)))
                        .toList());
    }

    private static List<String> cells(Feature feature, int size, Meter meter, Inputs inputs) throws Exception {
        List<String> command = feature.command.apply(inputs, size);
        Cost whole = feature.name.equals("explore") ? explore(command, size, meter, inputs) : meter.run(command);
        Cost call = meter.call(feature.name, size);
        return Stream.of(whole.cells(), call.cells(), List.of(call.printed()))
                .flatMap(List::stream)
                .toList();
    }

    private static List<String> sweep(Inputs inputs, int runs) {
        List<String> command = new ArrayList<>(
                tessera("sweep {} --seed {} --seeds {} --out {}", CONFIG, Inputs.SEED.value(), runs, inputs.fresh("")));
        SMALL_RUN.forEach((key, value) -> command.add("--set=" + key + "=" + value));
        return command;
    }

    /** The explorer runs until it is stopped, so it is asked its questions and then stopped. */
    private static Cost explore(List<String> command, int answers, Meter meter, Inputs inputs) throws Exception {
        List<Stimulus> shapes = StimulusFiles.read(inputs.probes(answers));
        return meter.run(command, TERMINATED, process -> {
            String outcome = Api.ask(URI.create(process.inputReader(UTF_8).readLine()), shapes);
            process.children().forEach(ProcessHandle::destroy);
            return outcome;
        });
    }
}
