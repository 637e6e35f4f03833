package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.tessera.core.Names;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.pooling.Film;
import org.tessera.pooling.NoLearning;
import org.tessera.pooling.Rule;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Segment;

/**
 * How a network was made: each spell of drift and each lesson, in order. It holds no date or path, so the same work
 * gives the same record.
 *
 * @param seed the source of the randomness in whatever the network does next
 * @param asked how many frames of drift have been asked for
 * @param marks where each stage's drift goes on from, by its name
 */
public record History(Seed seed, long asked, Map<String, Film.Mark> marks, List<Map<?, ?>> steps) {
    private static final String STEP = "step";
    private static final String RULE = "rule";
    private static final String FRAMES = "frames";

    /** Why stimuli were shown at one place. Saved networks hold these names. */
    enum Purpose {
        TEACH,
        PRACTISE,
        STUDY,
        SIMILARITY
    }

    public History {
        marks = Map.copyOf(marks);
        steps = List.copyOf(steps);
    }

    static History start(Seed seed) {
        return new History(seed, 0, Map.of(), List.of());
    }

    /** Reads the record that was saved with a network. */
    public static History from(Settings settings) {
        return new History(
                Seed.of(settings.get("seed", Settings::asLong)),
                settings.get("asked", Settings::asLong),
                settings.section(
                        "marks",
                        all -> all.keys().stream()
                                .collect(Collectors.toMap(
                                        stage -> stage, stage -> all.section(stage, Film.Mark::from)))),
                settings.get("steps", steps -> Settings.asList(steps, Settings::asMap)));
    }

    /** What {@link #from} reads back as this. */
    public Map<String, Object> settings() {
        Map<String, Object> byStage = new TreeMap<>();
        marks.forEach((stage, mark) -> byStage.put(stage, mark.settings()));
        return Settings.map("seed", seed.value(), "asked", asked, "marks", byStage, "steps", steps);
    }

    Film.Mark mark(String stage) {
        return marks.getOrDefault(stage, Film.Mark.START);
    }

    History seed(Seed other) {
        return new History(other, asked, marks, steps);
    }

    Optional<Object> lastRule() {
        return steps.stream()
                .filter(step -> step.containsKey(RULE))
                .reduce((earlier, later) -> later)
                .map(step -> step.get(RULE));
    }

    /** Refuses a rule that would throw away the pools that another has learned. */
    void requireCanGoOnBy(Rule rule) {
        String none = new NoLearning().name();
        boolean hasPools = steps.stream().anyMatch(step -> step.containsKey(RULE) && !none.equals(step.get(RULE)));
        require(
                !rule.startsAfresh() || !hasPools || lastRule().equals(Optional.of(rule.name())),
                "the rule '%s' starts from random weights, and would lose the pools that this network has learned; go"
                        + " on with the rule '%s', or train a new network",
                rule.name(),
                lastRule().orElse(none));
    }

    /** A spell that only goes on with the last one is added to it, so training in parts leaves the same record. */
    History afterDrift(Drift drift, String fingerprint, Region swept, Rule rule, Map<String, Film.Mark> reached) {
        Map<String, Object> step = Settings.map(
                STEP,
                "drift",
                "seed",
                seed.value(),
                "stimuli",
                drift.patterns().size(),
                "sha256",
                fingerprint,
                RULE,
                rule.name(),
                "parameters",
                rule.settings(),
                "path",
                Names.of(drift.path()),
                "region",
                List.of(swept.x(), swept.y(), swept.width(), swept.height()));
        Arrays.stream(Disruption.values()).forEach(kind -> step.put(Names.of(kind), drift.has(kind)));
        List<Map<?, ?>> all = new ArrayList<>(steps);
        long frames = drift.frames();
        if (!all.isEmpty()) {
            Map<?, ?> last = new LinkedHashMap<>(all.get(all.size() - 1));
            Object earlier = last.remove(FRAMES);
            // As text, because a number that was read from a file may have another type.
            if (earlier != null && last.toString().equals(step.toString())) {
                frames += Settings.asLong(earlier);
                all.remove(all.size() - 1);
            }
        }
        step.put(FRAMES, frames);
        all.add(step);
        Map<String, Film.Mark> moved = new HashMap<>(marks);
        moved.putAll(reached);
        return new History(seed, asked + drift.frames(), moved, all);
    }

    /** How many frames the last step, which must be drift, has asked for. */
    long framesOfLastSpell() {
        return Settings.asLong(
                Objects.requireNonNull(steps.get(steps.size() - 1).get(FRAMES)));
    }

    /** After stimuli were shown at one place. */
    History after(Purpose purpose, List<Pattern> patterns, Position at) {
        List<Map<?, ?>> all = new ArrayList<>(steps);
        all.add(Settings.map(
                STEP,
                Names.of(purpose),
                "seed",
                seed.value(),
                "stimuli",
                patterns.size(),
                "sha256",
                fingerprint(patterns),
                "at",
                List.of(at.x(), at.y())));
        return new History(seed, asked, marks, all);
    }

    /** Whether just these patterns were a lesson. */
    public boolean hasLesson(List<Pattern> patterns) {
        String digest = fingerprint(patterns);
        return steps.stream().anyMatch(step -> isLesson(step) && digest.equals(step.get("sha256")));
    }

    boolean hasLessons() {
        return steps.stream().anyMatch(History::isLesson);
    }

    private static boolean isLesson(Map<?, ?> step) {
        return Names.of(Purpose.TEACH).equals(step.get(STEP));
    }

    History withoutLessons() {
        return new History(
                seed,
                asked,
                marks,
                steps.stream().filter(step -> !isLesson(step)).toList());
    }

    /** A digest of what the patterns show, in order. */
    static String fingerprint(List<Pattern> patterns) {
        MessageDigest digest = DigestUtils.getSha256Digest();
        for (Pattern pattern : patterns) {
            digest.update(pattern instanceof LineShape shape ? bytes(shape) : bytes((Picture) pattern));
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private static byte[] bytes(LineShape shape) {
        ByteBuffer bytes =
                ByteBuffer.allocate(Integer.BYTES * (1 + 4 * shape.segments().size()));
        bytes.putInt(shape.segments().size());
        for (Segment line : shape.segments()) {
            bytes.putInt(line.x1()).putInt(line.y1()).putInt(line.x2()).putInt(line.y2());
        }
        return bytes.array();
    }

    private static byte[] bytes(Picture picture) {
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * (2 + picture.size().area()));
        bytes.putInt(picture.size().width()).putInt(picture.size().height());
        bytes.asFloatBuffer().put(picture.greys());
        return bytes.array();
    }
}
