package org.tessera.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.tessera.bench.Meter.tessera;
import static org.tessera.bench.Section.tenfold;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    private static final String FRAMES = "training.frames=";
    private static final String SMALL_RETINA = "network.retina=[12,12]";
    private static final String FEW_SHAPES = "stimuli={kind: shapes, familiar: 4000}";
    private static final String LOOMING = "training.looming=[17,34]";
    private static final String SMALL_TEST = "test={at: [0, 0], size: 17, sizes: [17, 34]}";
    private static final String SMALL_LEVELS =
            "network={retina: [48, 48], scale: 1, levels: 4, stages: {patches: {f1: {kind: patches, count: 128}}}}";

    /** The commands whose work the Python package has a call for. */
    private static final Set<String> IN_PYTHON =
            Set.of("train", "run", "teach", "recognize", "encode", "map", "record");

    static final List<Feature> ALL = List.of(
            configured("train", "frames", 1_000_000, (in, n) -> Configured.of("train", "line-shapes", FRAMES + n)),
            configured(
                    "train-video",
                    "seconds",
                    6,
                    (in, n) -> Configured.of("train", "video").on(in.video(n))),
            configured("train-no-config", "drawings", 100, (in, n) -> Configured.chosenFor("train", in.drawings(n))),
            configured(
                    "train-looming",
                    "frames",
                    100_000,
                    (in, n) -> Configured.of("train", "looming", SMALL_LEVELS, LOOMING, SMALL_TEST, FRAMES + n)
                            .on(in.drawings(200))),
            configured(
                    "train-spikes",
                    "frames",
                    400_000,
                    (in, n) -> Configured.of("train", "spiking-learning", SMALL_RETINA, FEW_SHAPES, FRAMES + n)),
            configured(
                    "run-no-config",
                    "drawings",
                    20,
                    (in, n) -> Configured.chosenFor("run", in.drawings(n), "test.controls=[]")),
            configured(
                    "exposures",
                    "exposures",
                    10_000,
                    (in, n) -> Configured.of(
                            "run", "exposures", FEW_SHAPES, FRAMES + 1_000_000, "table=" + in.exposures(n))),
            configured("swap", "pairs", 2, (in, n) -> Configured.of("run", "swap", "seeds=1", "swap.pairs=" + n)),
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
                    "recognize-pictures",
                    "drawings",
                    tenfold(1000),
                    (in, n) -> tessera("recognize {} {} --at {}", in.taughtDrawings(), in.drawings(n), Api.PICTURES_AT),
                    Api::recognizePictures),
            new Feature(
                    "record",
                    "shapes",
                    tenfold(10),
                    (in, n) -> tessera("record {} {} --out {}", in.taught(), in.probes(n), in.fresh("")),
                    Api::record),
            new Feature(
                    "lesion",
                    "taught shapes",
                    tenfold(1000),
                    (in, n) -> tessera("lesion {} --share 0.5 --out {}", in.taught(n), in.fresh(".tessera")),
                    Api::lesion),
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
                    "plot-for-print",
                    "maps",
                    tenfold(1),
                    (in, n) -> tessera("plot {} --width 85 --out {}", in.maps(n), in.fresh("")),
                    Api::print),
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

    private static Feature configured(
            String name, String unit, int usual, BiFunction<Inputs, Integer, Configured> work) {
        return new Feature(
                name,
                unit,
                tenfold(usual),
                (in, n) -> work.apply(in, n).command(in),
                (in, n, call) -> call.time(work.apply(in, n)::call));
    }

    static Section section(Meter meter, Inputs inputs, Tools tools) {
        return new Section(
                "features",
                "Every feature",
                List.of(
                        "input",
                        "command, s",
                        "CPU s",
                        "MB",
                        "Java call, s",
                        "CPU s",
                        "MB",
                        "Python call, s",
                        "CPU s",
                        "MB",
                        "outcome"),
                ALL.stream()
                        .flatMap(feature -> Section.Row.sized(
                                feature.name,
                                feature.unit,
                                feature.sizes,
                                size -> cells(feature, size, meter, inputs, tools)))
                        .toList());
    }

    private static List<String> cells(Feature feature, int size, Meter meter, Inputs inputs, Tools tools)
            throws Exception {
        List<String> command = feature.command.apply(inputs, size);
        Cost whole = feature.name.equals("explore") ? explore(command, size, meter, inputs) : meter.run(command);
        Cost call = meter.call(feature.name, size, Inputs.SEED).timedPart();
        List<String> python = List.of("", "", "");
        if (tools.hasPython() && IN_PYTHON.contains(command.get(1))) {
            Object[] words = command.stream().skip(1).toArray();
            python = meter.run(tools.python("python_calls.py", words))
                    .timedPart()
                    .cells();
        }
        return Stream.of(whole.cells(), call.cells(), python, List.of(call.printed()))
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
