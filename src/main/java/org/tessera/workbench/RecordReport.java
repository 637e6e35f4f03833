package org.tessera.workbench;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.Precision;
import org.tessera.core.Interval;
import org.tessera.core.Names;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Settings;
import org.tessera.experiment.Result;
import org.tessera.io.Npy;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.measure.PopulationCodes;
import org.tessera.measure.UnitTuning;
import org.tessera.plot.Chart;
import org.tessera.pooling.Code;
import org.tessera.recording.Decoding;
import org.tessera.recording.GridRecording;
import org.tessera.recording.IsolatedUnits;
import org.tessera.recording.RecordedLayer;
import org.tessera.stimulus.Stimulus;

/** What {@code tessera record} reports about a {@link GridRecording}. Every layer is measured in the same way. */
public final class RecordReport {
    /** The file of the pools' responses. */
    public static final String RESPONSES = "responses.npy";

    private static final List<String> MEASURES =
            List.of("field_size", "rank_order", "rank_order_in_field", "separability");

    /** How many stimuli a matrix of similarities can show clearly. */
    private static final int COMPARED = 20;

    private static final int BINS = 20;

    private final GridRecording recording;
    private final Result result;
    private final Table layers = Table.of(
            "layer",
            "units",
            "accuracy",
            "low",
            "high",
            "at_trained_place",
            "isolated",
            "field_size",
            "rank_order",
            "separability");
    private final Table decoding = Table.of("layer", "x", "y", "accuracy", "low", "high");
    private final Table units = new Table(ListUtils.union(List.of("layer", "unit", "preferred"), MEASURES));
    private final Table tuning = Table.of("layer", "axis", "stimuli", "offset", "response", "low", "high");
    private final Table bins = Table.of("measure", "layer", "from", "to", "percent");
    private final Table similarity = Table.of("layer", "x", "y", "correlation");
    private final List<Integer> compared;

    /** Analyses a recording, which must have more than one place. */
    public RecordReport(GridRecording recording, Progress progress) {
        require(
                recording.grid().area() > 1,
                "with a step of %d these stimuli have only one place on the %s retina, and nothing to compare it with",
                recording.step(),
                recording.network().retina());
        this.recording = recording;
        result = new Result(recording.seed());
        List<Stimulus> stimuli = recording.stimuli();
        compared = IntStream.range(0, Math.min(COMPARED, stimuli.size()))
                .boxed()
                .sorted(Comparator.comparing(k -> stimuli.get(k).label()))
                .toList();
        describe();
        for (RecordedLayer layer : RecordedLayer.values()) {
            if (layer != RecordedLayer.CONJUNCTION || isTaught()) {
                result.timed("analysis", () -> measure(layer, progress));
            }
        }
        addTables();
        addFigures();
    }

    public Result result() {
        return result;
    }

    /** Saves the result, with the responses of the pools and of any conjunction units. The network must be open. */
    public void save(Path folder) throws IOException {
        result.save(folder);
        save(RecordedLayer.F2, folder.resolve(RESPONSES));
        if (isTaught()) {
            save(RecordedLayer.CONJUNCTION, folder.resolve("conjunctions.npy"));
        }
    }

    private void save(RecordedLayer layer, Path file) throws IOException {
        Npy.write(recording.shape(layer), recording.rows(layer), file);
    }

    private boolean isTaught() {
        return RecordedLayer.CONJUNCTION.units(recording.network()) > 0;
    }

    private long labels() {
        return Stimulus.labelsOf(recording.stimuli()).stream().distinct().count();
    }

    private void describe() {
        int trials = recording.stimuli().size() * recording.grid().area() * recording.repeats();
        result.describe(String.format(
                Locale.ROOT,
                "Stimuli (%,d) were shown at %s places, with a step of %d, in %,d trials with %s. %s",
                recording.stimuli().size(),
                recording.grid(),
                recording.step(),
                trials,
                recording.noise() == 0 ? "no noise" : "noise of " + Interval.plain(recording.noise()),
                labels() > 1
                        ? "Accuracy is that of a linear decoder that learned their labels at " + recording.middle()
                                + ", and was tested at the other places."
                        : "They all have one label, so there is nothing to decode."));
        result.explain(Map.of("F1", "the detectors, as the control", "F2", "the pools"));
        result.metric("trials", trials);
        result.metric("step", recording.step());
        result.metric("noise", recording.noise());
        result.metric("chance", labels() > 1 ? 1.0 / labels() : Double.NaN);
    }

    private void measure(RecordedLayer layer, Progress progress) {
        String prefix = layer == RecordedLayer.F2 ? "" : Names.of(layer) + "_";
        Estimate none = Estimate.mean();
        List<Estimate> decoded = labels() > 1 ? decode(layer, progress) : List.of(none, none);
        result.metric(prefix + "cross_position_decoding", decoded.get(0));
        result.metric(prefix + "same_position_decoding", decoded.get(1));
        follow(layer, new IsolatedUnits(recording, layer, progress));
        Table own = units.where("layer", layer.toString());

        for (String measure : MEASURES) {
            double[] values = defined(own, measure);
            Estimate mean = Estimate.mean(values);
            result.metric(prefix + measure, measure.equals("field_size") ? mean : mean.within(-1, 1));

            count(layer, measure, values);
        }
        layers.add(
                layer.toString(),
                layer.units(recording.network()),
                decoded.get(0).value(),
                decoded.get(0).low(),
                decoded.get(0).high(),
                decoded.get(1).value(),
                own.rows().size(),
                StatUtils.mean(defined(own, "field_size")),
                StatUtils.mean(defined(own, "rank_order")),
                StatUtils.mean(defined(own, "separability")));
        compare(layer);
    }

    private static double[] defined(Table units, String measure) {
        return Arrays.stream(units.numbers(measure)).filter(Double::isFinite).toArray();
    }

    /** The accuracy at the other places, and at the trained one. */
    private List<Estimate> decode(RecordedLayer layer, Progress progress) {
        Decoding decoder = new Decoding(recording, layer);
        double[] accuracy = decoder.test(progress);
        List<Position> places = recording.places();
        for (int k = 0; k < accuracy.length; k++) {
            Estimate there = decoder.estimate(accuracy[k]);
            decoding.add(
                    layer.toString(), places.get(k).x(), places.get(k).y(), there.value(), there.low(), there.high());
        }
        int trained = places.indexOf(recording.middle());
        return List.of(
                decoder.estimate(StatUtils.mean(ArrayUtils.remove(accuracy, trained))),
                decoder.estimate(accuracy[trained]));
    }

    /** Measures each unit, and averages their tuning along the row and the column through the middle. */
    private void follow(RecordedLayer layer, IsolatedUnits isolated) {
        List<Position> places = recording.places();
        Position middle = recording.middle();
        Map<List<Object>, List<Double>> curves = new LinkedHashMap<>();
        for (int k = 0; k < isolated.size(); k++) {
            UnitTuning unit = isolated.tuning(k);
            units.add(
                    layer.toString(),
                    isolated.unit(k),
                    recording.stimuli().get(unit.preferred()).name(),
                    unit.fieldSize(recording.step()),
                    unit.rankOrder(),
                    unit.rankOrder(IntStream.of(unit.field())),
                    isolated.separability(k));
            for (int place = 0; place < places.size(); place++) {
                int right = places.get(place).x() - middle.x();
                int down = places.get(place).y() - middle.y();
                for (String axis : List.of("x", "y")) {
                    if ((axis.equals("x") ? down : right) == 0) {
                        curves.computeIfAbsent(List.of(axis, "preferred", right + down), key -> new ArrayList<>())
                                .add(unit.toPreferred(place));
                        curves.computeIfAbsent(List.of(axis, "others", right + down), key -> new ArrayList<>())
                                .add(unit.toOthers(place));
                    }
                }
            }
        }
        curves.forEach((point, responses) -> {
            Estimate mean = Estimate.mean(
                    responses.stream().mapToDouble(response -> response).toArray());
            tuning.add(
                    layer.toString(), point.get(0), point.get(1), point.get(2), mean.value(), mean.low(), mean.high());
        });
    }

    /** Adds a histogram of a measure, with bins that span all its possible values. */
    private void count(RecordedLayer layer, String measure, double[] values) {
        boolean size = measure.equals("field_size");
        double least = size ? 0 : -1;
        double width = ((size ? wholeGrid() : 1) - least) / BINS;
        int[] counts = new int[BINS];
        Arrays.stream(values).forEach(value -> counts[Math.min(BINS - 1, (int) ((value - least) / width))]++);
        for (int bin = 0; bin < BINS; bin++) {
            double from = least + bin * width;
            bins.add(measure, layer.toString(), from, from + width, 100.0 * counts[bin] / Math.max(1, values.length));
        }
    }

    /** The size of a field that fills the grid. */
    private double wholeGrid() {
        return recording.step() * Math.sqrt(recording.grid().area());
    }

    private void compare(RecordedLayer layer) {
        List<Code> codes = Stream.of(recording.middle(), new Position(0, 0))
                .flatMap(at -> compared.stream().map(k -> PopulationCodes.mean(recording.responses(layer, k, at))))
                .toList();
        int size = layer.units(recording.network());
        for (int y = 0; y < codes.size(); y++) {
            for (int x = 0; x < codes.size(); x++) {
                similarity.add(layer.toString(), x, y, PopulationCodes.correlation(codes.get(x), codes.get(y), size));
            }
        }
    }

    private void addTables() {
        Table stimuli = Table.of("index", "stimulus", "label", "similarity_row");
        for (int k = 0; k < recording.stimuli().size(); k++) {
            Stimulus stimulus = recording.stimuli().get(k);
            stimuli.add(k, stimulus.name(), stimulus.label(), k < COMPARED ? compared.indexOf(k) : "");
        }
        result.table("layers", layers);
        result.table("decoding", decoding);
        result.table("units", units);
        result.table("tuning", tuning);
        result.table("histograms", bins);
        result.table("similarity", similarity);
        result.table("stimuli", stimuli);
        if (isTaught()) {
            List<String> taught = recording.network().layers().conjunctions().labels();
            Table labels = Table.of("unit", "label");
            IntStream.range(0, taught.size()).forEach(unit -> labels.add(unit, taught.get(unit)));
            result.table("conjunctions", labels);
        }
    }

    private void addFigures() {
        if (labels() > 1) {
            figure("decoding", layers, "chance", 1.0 / labels());
            figure("decoding-by-place", decoding, "trained", recording.middle().toString());
        }
        if (!tuning.rows().isEmpty()) {
            result.figure("tuning", Chart.named("position-tuning", Map.of(), tuning));
        }
        figure("field-sizes", bins, "whole", Interval.plain(Precision.round(wholeGrid(), 1)));
        figure("rank-order", bins);
        figure("separability", bins);
        figure("similarity", similarity, "count", compared.size());
    }

    /** Adds the chart of this name in {@code charts.yaml}, with any of its settings given as keys and values. */
    private void figure(String name, Table table, Object... settings) {
        result.figure(name, Chart.named(name, Settings.map(settings), table));
    }
}
