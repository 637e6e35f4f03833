package org.tessera.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.tessera.ambiguity.Census;
import org.tessera.ambiguity.LineCoding;
import org.tessera.ambiguity.Repeats;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Size;
import org.tessera.experiment.Config;
import org.tessera.experiment.sweep.Runner;
import org.tessera.experiment.sweep.Shard;
import org.tessera.experiment.sweep.Sweep;
import org.tessera.experiment.sweep.SweepFolder;
import org.tessera.experiment.trials.Coordinates;
import org.tessera.experiment.trials.Criterion;
import org.tessera.experiment.trials.Layout;
import org.tessera.experiment.trials.Subject;
import org.tessera.experiment.trials.TrialTable;
import org.tessera.fragment.Joints;
import org.tessera.io.NetworkArrays;
import org.tessera.io.NetworkFacts;
import org.tessera.io.NetworkFile;
import org.tessera.io.Output;
import org.tessera.io.StimulusFiles;
import org.tessera.io.Table;
import org.tessera.network.Attention;
import org.tessera.network.ClassFinder;
import org.tessera.network.Explanation;
import org.tessera.network.Lesion;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.network.Units;
import org.tessera.plot.Print;
import org.tessera.recording.GridRecording;
import org.tessera.report.ResultFolder;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.study.paper.Reconstructions;
import org.tessera.web.Explorer;
import org.tessera.web.ExplorerServer;
import org.tessera.workbench.MapReport;

/** Each of the {@link Features} through the Java API. Networks and stimuli are in memory before the clock starts. */
final class Api {
    static final Position PICTURES_AT = new Position(9, 9);

    private Api() {}

    static String teach(Inputs inputs, int count, Call call) throws Exception {
        Network network = NetworkFile.load(inputs.trained());
        List<Stimulus> shapes = StimulusFiles.read(inputs.shapes(count));
        call.time(() -> network.teach(shapes, Inputs.TAUGHT_AT));
        return counted(network.layers().conjunctions().labels().size(), "units");
    }

    static Call.Work recognize(Units units) {
        return (inputs, count, call) -> {
            Network network = NetworkFile.load(inputs.taught());
            List<Trial> trials = probes(inputs, count);
            List<Recognition> answers = call.time(() -> units.recognize(network, trials));
            List<String> labels = network.layers().conjunctions().labels();
            return Naming.share(answers, k -> labels.get(k % labels.size()));
        };
    }

    static String encode(Inputs inputs, int count, Call call) throws Exception {
        Network network = NetworkFile.load(inputs.taught());
        List<Stimulus> shapes = StimulusFiles.read(inputs.probes(count));
        return counted(call.time(() -> network.encode(shapes, Inputs.SHOWN_AT)).length(), "responses");
    }

    static String recognizePictures(Inputs inputs, int count, Call call) throws Exception {
        Network network = NetworkFile.load(inputs.taughtDrawings());
        List<Trial> trials = Trial.of(StimulusFiles.read(inputs.drawings(count)), List.of(PICTURES_AT));
        List<Recognition> answers = call.time(() -> network.recognize(trials));
        List<String> taught = network.layers().conjunctions().labels();
        return Naming.share(answers.subList(0, taught.size()), taught::get);
    }

    static String record(Inputs inputs, int count, Call call) throws Exception {
        Network network = NetworkFile.load(inputs.taught());
        List<Stimulus> shapes = StimulusFiles.read(inputs.probes(count));
        int step = GridRecording.defaultStep(network, shapes);
        float[] responses = call.time(
                () -> GridRecording.of(network, shapes, step, 1, 0, Inputs.SEED).pools());
        return counted(responses.length, "responses");
    }

    static String lesion(Inputs inputs, int count, Call call) throws Exception {
        Network network = NetworkFile.load(inputs.taught(count));
        return counted(call.time(() -> network.lesion(Lesion.ofShare(0.5))).synapses(), "synapses cut");
    }

    static String map(Inputs inputs, int count, Call call) throws Exception {
        Network network = NetworkFile.load(inputs.taught());
        List<Stimulus> shapes = StimulusFiles.read(inputs.probes(count));
        Path out = inputs.fresh("");
        call.during(() -> Output.folder(out, false)
                .write(MapReport.of(network, new Units.Rate(), shapes, Progress.SILENT)::save));
        return files(out);
    }

    static String find(Inputs inputs, int count, Call call) throws Exception {
        Network network = NetworkFile.load(inputs.taught());
        List<Trial> scenes = Trial.of(StimulusFiles.read(inputs.scenes(count)), List.of(new Position(0, 0)));
        return counted(total(call.time(() -> network.find(scenes, Attention.DEFAULT))), "shapes found");
    }

    static String detect(Inputs inputs, int count, Call call) throws Exception {
        ClassFinder finder = new ClassFinder(NetworkFile.load(inputs.classes()), Inputs.CLASS);
        List<Stimulus> scenes = StimulusFiles.read(inputs.pictures(count));
        return counted(
                total(call.time(() -> scenes.stream()
                        .map(scene -> finder.find(Picture.of(scene.pattern())))
                        .toList())),
                "boxes");
    }

    static String explain(Inputs inputs, int count, Call call) throws Exception {
        Network network = NetworkFile.load(inputs.taught());
        List<Trial> trials = probes(inputs, count);
        return counted(
                total(call.time(() -> trials.stream()
                        .map(trial -> Explanation.of(network, trial).supports())
                        .toList())),
                "fragments");
    }

    static String trials(Inputs inputs, int count, Call call) throws Exception {
        Subject subject = new Subject(NetworkFile.load(inputs.trained()), 0, Criterion.DEFAULT, Inputs.SEED);
        Layout usual = Layout.DEFAULT;
        Layout layout = new Layout(
                Coordinates.PIXELS,
                Map.of(),
                List.of(),
                Optional.of(inputs.shapes(1000)),
                usual.encoding(),
                usual.prefix());
        TrialTable table = TrialTable.read(inputs.trials(count), layout);
        TrialTable.Answered answered = call.time(() -> table.putTo(subject, Progress.SILENT));
        Path out = inputs.fresh(".csv");
        Output.file(out, false).write(answered.sheet()::write);
        return counted(
                Files.readAllLines(out).stream()
                        .filter(line -> line.contains(",same,"))
                        .count(),
                "the same");
    }

    /** The binary patch, four high, that has so many patterns. */
    static Size patchWith(int patterns) {
        return new Size(Integer.numberOfTrailingZeros(patterns) / 4, 4);
    }

    static String census(Inputs inputs, int patterns, Call call) throws Exception {
        Census census = call.time(
                () -> Census.ofPatches(patchWith(patterns), List.of(new Size(3, 3)), Repeats.COUNTED, Progress.SILENT));
        return counted(census.ambiguous(), "ambiguous");
    }

    static String reconstruct(Inputs inputs, int count, Call call) throws Exception {
        List<Stimulus> shapes = StimulusFiles.read(inputs.shapes(count));
        Reconstructions.Method method = new Reconstructions.Method(
                new LineCoding(Joints.TWO, Repeats.COUNTED, 3),
                List.of(new Size(3, 3)),
                Optional.empty(),
                OptionalLong.empty());
        Table counts = call.time(() -> new Reconstructions(shapes, method, Progress.SILENT))
                .counts();
        return counted(counts.where("patterns", "1").rows().size(), "unique");
    }

    static String sweep(Inputs inputs, int runs, Call call) throws Exception {
        Sweep sweep =
                Sweep.of(Config.load(Features.CONFIG).seed(Inputs.SEED.value())).seeds(runs);
        for (Map.Entry<String, String> change : Features.SMALL_RUN.entrySet()) {
            sweep = sweep.set(change.getKey(), change.getValue());
        }
        SweepFolder folder = sweep.in(inputs.fresh(""), false);
        return counted(
                call.time(() -> folder.run(Shard.WHOLE, Runner.IN_THIS_PROCESS, Progress.SILENT, news -> {}))
                        .finished(),
                "finished");
    }

    static String plot(Inputs inputs, int count, Call call) throws Exception {
        Path maps = inputs.maps(count);
        Path out = inputs.fresh("");
        call.during(() ->
                Output.folder(out, false).write(draft -> ResultFolder.open(maps).draw(draft, Progress.SILENT)));
        return files(out);
    }

    static String print(Inputs inputs, int count, Call call) throws Exception {
        Path maps = inputs.maps(count);
        Path out = inputs.fresh("");
        call.during(() -> Output.folder(out, false)
                .write(draft -> ResultFolder.open(maps).print(draft, Print.COLUMN, Progress.SILENT)));
        return files(out);
    }

    static String export(Inputs inputs, int count, Call call) throws Exception {
        Network network = NetworkFile.load(inputs.taught(count));
        return counted(
                call.time(() -> NetworkArrays.write(network, inputs.fresh(".npz")))
                        .rows()
                        .size(),
                "arrays");
    }

    static String inspect(Inputs inputs, int count, Call call) throws Exception {
        Path file = inputs.taught(count);
        return counted(call.time(() -> NetworkFacts.of(file)).size(), "headings");
    }

    static String explore(Inputs inputs, int answers, Call call) throws Exception {
        List<Stimulus> shapes = StimulusFiles.read(inputs.probes(answers));
        Network network = NetworkFile.load(inputs.taught());
        try (Explorer explorer = new Explorer(network, "taught", Optional.empty(), inputs.folder(), news -> {});
                ExplorerServer server = new ExplorerServer(explorer, 0)) {
            explorer.warmUp();
            return call.time(() -> ask(server.address(), shapes));
        }
    }

    /** Shows each shape to an explorer, as its page would. */
    static String ask(URI explorer, List<Stimulus> shapes) throws IOException {
        URL show = explorer.resolve("show").toURL();
        DescriptiveStatistics milliseconds = new DescriptiveStatistics();
        for (Stimulus shape : shapes) {
            String form = ((LineShape) shape.pattern())
                    .segments().stream()
                            .map(line -> line.x1() + "," + line.y1() + "," + line.x2() + "," + line.y2())
                            .collect(Collectors.joining(
                                    ",", "x=" + Inputs.SHOWN_AT.x() + "&y=" + Inputs.SHOWN_AT.y() + "&segments=", ""));
            long start = System.nanoTime();
            URLConnection request = show.openConnection(Proxy.NO_PROXY);
            request.setDoOutput(true);
            request.getOutputStream().write(form.getBytes(UTF_8));
            try (InputStream reply = request.getInputStream()) {
                reply.readAllBytes();
            }
            milliseconds.addValue((System.nanoTime() - start) / 1e6);
        }
        return String.format("median %.1f ms", milliseconds.getPercentile(50));
    }

    static String counted(long count, String what) {
        return String.format("%,d %s", count, what);
    }

    private static List<Trial> probes(Inputs inputs, int count) {
        return Trial.of(StimulusFiles.read(inputs.probes(count)), List.of(Inputs.SHOWN_AT));
    }

    private static long total(List<? extends List<?>> lists) {
        return lists.stream().mapToLong(List::size).sum();
    }

    private static String files(Path folder) {
        return counted(FileUtils.listFiles(folder.toFile(), null, true).size(), "files");
    }
}
