package org.tessera.python;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.tessera.core.InputException;
import org.tessera.core.Names;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.io.NetworkFile;
import org.tessera.io.Output;
import org.tessera.io.Product;
import org.tessera.io.Trees;
import org.tessera.measure.Layer;
import org.tessera.network.Network;
import org.tessera.network.Unit;
import org.tessera.network.Units;
import org.tessera.recording.GridRecording;
import org.tessera.recording.RecordedLayer;
import org.tessera.recording.ResponseMaps;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.FloatTensor;
import org.tessera.workbench.MapReport;
import org.tessera.workbench.Showing;

/** The network behind a Python {@code Network}. Any thread may call it, and a call that fails changes nothing. */
public final class OpenNetwork implements AutoCloseable {
    private @Nullable Network network;

    /** Opens a saved network, or a description that needs no drift. */
    public OpenNetwork(Path file) {
        network = NetworkFile.loadOrBuild(file, List.of());
    }

    /** Its retina, its scale, its number of pools and its labels, as JSON. */
    public synchronized String facts() {
        Network open = open();
        return Trees.json(Map.of(
                "retina",
                List.of(open.retina().width(), open.retina().height()),
                "scale",
                open.description().scale(),
                "pools",
                open.layers().pools(),
                "labels",
                open.layers().conjunctions().labels()));
    }

    /** Teaches a copy, which takes its place once the lesson is whole. */
    public synchronized void teach(Given stimuli, Position at, List<String> news) {
        Network pupil = open().copy();
        try {
            Showing shown = stimuli.to(pupil, news::add);
            stimuli.requireLabels(shown);
            shown.teach(at);
            Network old = open();
            network = pupil;
            pupil = old;
        } finally {
            pupil.close();
        }
    }

    /** The answers, as JSON. A seed serves for this call's noise alone. */
    public synchronized String recognize(
            Given stimuli, Position[] places, double criterion, Units kind, @Nullable Long seed, List<String> news) {
        Network open = open();
        Seed own = open.history().seed();
        try {
            open.reseed(seedOr(seed));
            return Json.of(stimuli.to(open, news::add).recognize(List.of(places), criterion, kind, kind::recognize));
        } finally {
            open.reseed(own);
        }
    }

    /** A layer's responses. The caller closes the tensor. */
    public synchronized FloatTensor encode(Given stimuli, Position at, String layer, List<String> news) {
        Layer named = InputException.at("layer", () -> Names.constant(layer, Layer.class));
        return stimuli.to(open(), news::add).encode(named, at);
    }

    /** Responses over a grid of places. With no step or seed, they are the command's. */
    public synchronized Grid record(
            Given stimuli, @Nullable Integer step, int repeats, double noise, @Nullable Long seed, List<String> news) {
        Network open = open();
        Showing shown = stimuli.to(open, news::add);
        GridRecording recording = shown.naming(() -> GridRecording.of(
                open,
                shown.stimuli(),
                step == null ? GridRecording.defaultStep(open, shown.stimuli()) : step,
                repeats,
                noise,
                seedOr(seed)));
        return new Grid(
                recording.step(),
                recording.shape(RecordedLayer.F2),
                recording.pools(),
                recording.shape(RecordedLayer.CONJUNCTION),
                recording.conjunctions());
    }

    /** The cells of a recording, with the sides of each array. */
    @SuppressWarnings("ArrayRecordComponent") // NumPy takes an array in one call.
    public record Grid(int step, int[] poolSides, float[] pools, int[] conjunctionSides, float[] conjunctions) {}

    /** A unit's map of each stimulus. With no unit, it is the conjunction unit that {@code tessera map} chooses. */
    public synchronized List<float[][]> responseMaps(Given stimuli, @Nullable Unit unit, List<String> news) {
        Network open = open();
        MapReport.requireUnits(open, Stream.ofNullable(unit).toList());
        Showing shown = stimuli.to(open, news::add);
        return shown.naming(() -> shown.stimuli().stream()
                .map(stimulus -> stimuli.isUnlabelled() ? stimulus.labelled("") : stimulus)
                .map(stimulus -> {
                    try (INDArray map = open.responseMap(unit == null ? unitFor(stimulus) : unit, stimulus)) {
                        return map.toFloatMatrix();
                    }
                })
                .toList());
    }

    /** Saves it. Even if forced, it replaces only a network. */
    public synchronized void save(Path file, boolean force) {
        Output output = Output.file(file, force);
        Product.NETWORK.requireReplaceable(file);
        NetworkFile.save(open(), output);
    }

    @Override
    public synchronized void close() {
        if (network != null) {
            network.close();
            network = null;
        }
    }

    private Unit unitFor(Stimulus stimulus) {
        Unit unit = ResponseMaps.unitsFor(open(), stimulus, List.of()).get(ResponseMaps.CONJUNCTION);
        if (unit == null) {
            throw new InputException("no conjunction unit answers '" + stimulus.name() + "'; choose a label or a pool");
        }
        return unit;
    }

    private Seed seedOr(@Nullable Long seed) {
        return seed == null ? open().history().seed() : Seed.of(seed);
    }

    private Network open() {
        if (network == null) {
            throw new InputException("the network is closed");
        }
        return network;
    }
}
