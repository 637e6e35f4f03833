package org.tessera.web;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.core.Settings;
import org.tessera.experiment.Stimuli;
import org.tessera.fragment.Library;
import org.tessera.network.Layers;
import org.tessera.network.Network;
import org.tessera.network.Stage;
import org.tessera.network.Trial;
import org.tessera.network.Units;
import org.tessera.recording.PoolMap;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Pyramid;
import org.tessera.stimulus.Stimulus;
import org.tessera.workbench.Replay;

/** Answers the page's requests, with a method for each. A request is a {@link Form}, and its answer is sent as JSON. */
public final class Explorer implements AutoCloseable {
    private static final int EXAMPLES = 8;
    private static final int LONGEST_LABEL = 200;
    private static final int WARM_UP_TRIALS = 30;

    private final String name;
    private final Drops drops;
    private final List<Stimulus> examples;
    private final List<Map<String, Object>> shelf;
    private final PageLessons lessons;
    private final GrowthFeed growth;
    private @Nullable RecordedCells cells;

    /** The last pattern shown. Holding on to it keeps its fragments in the network's cache while it is dragged. */
    private @Nullable Pattern held;

    /**
     * Explores a network without changing it. The network must stay open until this is closed.
     *
     * @param name the name of the network's file
     * @param stimuli for the examples and the replay of training; with none, some are generated
     * @param keepUnder where to make a folder for saving the taught network
     * @param notices receives messages for the terminal
     */
    public Explorer(Network network, String name, Optional<Stimuli> stimuli, Path keepUnder, Consumer<String> notices) {
        this.name = name;
        Library library = network.layers().f1().library();
        drops = new Drops(
                network.retina(), library.size() > 0 && library.lines(0).isPresent());
        Replay replay = new Replay(network, stimuli);
        examples = replay.examples().stream().limit(EXAMPLES).toList();
        shelf = examples.stream().map(drops::fitted).toList();
        lessons = new PageLessons(network, keepUnder, FilenameUtils.getBaseName(name) + "-taught.tessera", notices);
        growth = new GrowthFeed(replay);
    }

    /** Runs a few trials so that Java compiles their code, and the first real answer is quick. */
    public synchronized void warmUp() {
        for (int k = 0; k < WARM_UP_TRIALS; k++) {
            Trial trial = new Trial(examples.get(k % examples.size()), new Position(0, 0));
            Reply.json(respond(trial, new Units.Rate()));
            Reply.json(respond(trial, Units.Spiking.DEFAULT));
        }
    }

    synchronized Map<String, Object> describe() {
        Network network = lessons.network();
        Layers layers = network.layers();
        Pyramid pyramid = network.description().pyramid();
        Map<String, Object> facts = Settings.map("name", name, "download", lessons.fileName(), "lines", drops.lines());
        facts.put("retina", network.retina());
        facts.put("scale", network.description().scale());
        facts.put(
                "levels",
                IntStream.range(0, pyramid.levels()).mapToObj(pyramid::level).toList());
        facts.put("mostSide", Patterns.MAX_SIDE);
        facts.put("mostFileBytes", ExplorerServer.MAX_FILE_BYTES);
        facts.put(
                "f1Units",
                layers.stages().stream().mapToLong(stage -> stage.f1().units()).sum());
        facts.put("pools", layers.pools());
        facts.put("frames", layers.frames());
        facts.put("labels", List.copyOf(layers.conjunctions().labels()));
        facts.put("examples", shelf);
        facts.put("edition", lessons.edition());
        facts.put("lessons", lessons.given().stream().map(Explorer::lesson).toList());
        return facts;
    }

    synchronized Map<String, Object> show(String form) {
        record Request(Trial trial, Units units) {}
        Request request = Form.read(form, fields -> new Request(trial(fields, "the stimulus"), units(fields)));
        Map<String, Object> response = respond(request.trial, request.units);
        response.put("edition", lessons.edition());
        return response;
    }

    synchronized Map<String, Object> teach(String form) {
        Trial lesson = Form.read(form, fields -> trial(fields, fields.get("label", Explorer::asLabel)));
        String cause =
                String.valueOf(LayerActivity.ofRates(lessons.network(), lesson).get("cause"));
        require(cause.isEmpty(), "This drives no pool at %s, so it cannot be taught. %s", lesson.at(), cause);
        closeCells();
        lessons.teach(lesson);
        return describe();
    }

    synchronized Map<String, Object> undo(String form) {
        int seen = Form.read(form, fields -> fields.get("edition", Settings::asInt));
        closeCells();
        lessons.undo(seen);
        return describe();
    }

    /** Where a pool, numbered through the stages, has its synapses. */
    synchronized Map<String, Object> pool(String form) {
        int number = Form.read(form, fields -> fields.get("pool", Settings::asInt));
        for (Stage stage : lessons.network().layers().stages()) {
            int within = number - stage.firstPool();
            if (within >= 0 && within < stage.f2().pools()) {
                return Glyphs.pool(stage, PoolMap.of(stage, List.of(within)).get(0));
            }
        }
        throw new InputException("there is no pool " + number);
    }

    Map<String, Object> growth(String form) {
        return growth.since(Form.read(form, fields -> fields.get("from", 0, Settings::asInt)));
    }

    Map<String, Object> drop(String form, byte[] file) {
        return drops.read(Form.read(form, fields -> fields.get("name", Settings::asText)), file);
    }

    byte[] download() {
        return lessons.bytes();
    }

    @Override
    public synchronized void close() {
        growth.close();
        closeCells();
        lessons.close();
    }

    private Map<String, Object> respond(Trial trial, Units units) {
        if (!(units instanceof Units.Spiking spiking)) {
            return LayerActivity.ofRates(lessons.network(), trial);
        }
        if (cells == null || !cells.units().equals(spiking)) {
            closeCells();
            cells = new RecordedCells(lessons.network(), spiking);
        }
        return cells.show(trial);
    }

    private void closeCells() {
        if (cells != null) {
            cells.close();
            cells = null;
        }
    }

    private Trial trial(Settings fields, String label) {
        Pattern sent = Patterns.read(fields);
        Pattern pattern = held != null && sent.equals(held) ? held : sent;
        held = pattern;
        Position at = new Position(fields.get("x", Settings::asInt), fields.get("y", Settings::asInt));
        return new Trial(Stimulus.named(label, pattern), at);
    }

    private static Units units(Settings fields) {
        Units.Spiking spiking = Units.Spiking.DEFAULT.withNoise(fields.number("jitter", 0), fields.number("loss", 0));
        return fields.choice("units", Units.Signal.RATE) == Units.Signal.SPIKING ? spiking : new Units.Rate();
    }

    private static String asLabel(Object value) {
        String label = Settings.asText(value).strip();
        require(!label.isEmpty() && label.length() <= LONGEST_LABEL, "it needs 1 to %d characters", LONGEST_LABEL);
        return label;
    }

    private static Map<String, Object> lesson(Trial lesson) {
        return Settings.map(
                "label", lesson.stimulus().label(),
                "x", lesson.at().x(),
                "y", lesson.at().y(),
                "pattern", Patterns.write(lesson.stimulus().pattern()));
    }
}
