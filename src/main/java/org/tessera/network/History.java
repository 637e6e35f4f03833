package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.LongFunction;
import org.apache.commons.codec.digest.DigestUtils;
import org.tessera.core.Key;
import org.tessera.core.Parameters;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Seed;
import org.tessera.pooling.DriftFrames;
import org.tessera.pooling.NoLearning;
import org.tessera.pooling.Rule;
import org.tessera.stimulus.Disruption;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.DriftPath;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Looming;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Segment;

/**
 * The record of how a network was made: each period of drift, lesson and lesion, in order. It holds no date or path, so
 * the same work gives the same record.
 */
public record History(
        @Key(name = "seed", means = "the seed for the network's next random choices")
        long seedValue,

        @Key(means = "how many frames of drift have been asked for")
        long asked,

        @Key(means = "how far each stage has come through its drift")
        Map<String, DriftFrames.Mark> marks,

        @Key(means = "what has been done to the network") List<Step> steps) {
    /** The kinds of step, each of which records a call to a method of {@link Network}. */
    public enum Purpose {
        DRIFT,
        TEACH,
        PRACTISE,
        STUDY,
        SIMILARITY,
        EXPOSE,
        LESION
    }

    /** One entry in the record: a showing of stimuli, or a lesion. */
    public record Step(
            @Key(name = "step", means = "the kind of step") Purpose purpose,

            @Key(means = "the seed at the time") long seed,
            @Key(means = "how many stimuli were shown") int stimuli,
            @Key(means = "a digest of what they show") String sha256,

            @Key(means = "where they were shown, unless they drifted")
            Optional<Position> at,

            @Key(placing = Key.Placing.INLINE, means = "how they drifted")
            Optional<Spell> spell,

            @Key(means = "what was cut") Optional<Lesion> lesion) {}

    /** A <i>spell</i> is a period of drift with one rule and one set of settings. */
    public record Spell(
            @Key(means = "the rule's name") String rule,
            @Key(means = "the rule's parameters") Map<String, Object> parameters,
            @Key(means = "how the stimuli moved") DriftPath path,
            @Key(means = "where they moved") Region region,
            @Key(means = "the sizes that they went through") Optional<Looming> looming,

            @Key(or = "false", means = "the shuffled control")
            boolean shuffled,

            @Key(or = "false", means = "the isolated control")
            boolean isolated,

            @Key(or = "false", means = "the wrong-order control")
            boolean wrongOrder,

            @Key(or = "false", means = "the wrong-motion control")
            boolean wrongMotion,

            @Key(or = "false", means = "the no-looming control")
            boolean noLooming,

            @Key(means = "how many frames were asked for") long frames) {
        public Spell {
            parameters = comparable(parameters);
        }

        /** Turns all numbers into doubles, so that parameters read from a file equal those that were written. */
        private static Map<String, Object> comparable(Map<?, ?> given) {
            Map<String, Object> same = new LinkedHashMap<>();
            given.forEach((key, value) -> same.put(
                    key.toString(),
                    value instanceof Map<?, ?> section
                            ? comparable(section)
                            : value instanceof Number number ? (Object) number.doubleValue() : value));
            return Collections.unmodifiableMap(same);
        }

        private Spell lasting(long count) {
            return Parameters.with(this, "frames", count);
        }
    }

    public History {
        marks = Collections.unmodifiableMap(new TreeMap<>(marks));
        steps = List.copyOf(steps);
    }

    static History start(Seed seed) {
        return new History(seed.value(), 0, Map.of(), List.of());
    }

    /** The seed for the network's next random choices. */
    public Seed seed() {
        return Seed.of(seedValue);
    }

    public List<Spell> spells() {
        return steps.stream().flatMap(step -> step.spell.stream()).toList();
    }

    /** Whether exactly these patterns, in this order, have been taught as one lesson. */
    public boolean hasLesson(List<Pattern> patterns) {
        String digest = fingerprint(patterns);
        return steps.stream().anyMatch(step -> step.purpose == Purpose.TEACH && digest.equals(step.sha256));
    }

    DriftFrames.Mark mark(String stage) {
        return marks.getOrDefault(stage, DriftFrames.Mark.START);
    }

    History seed(Seed other) {
        return new History(other.value(), asked, marks, steps);
    }

    Optional<Spell> lastSpell() {
        return spells().stream().reduce((earlier, later) -> later);
    }

    /** Refuses a rule that would discard the pools that another rule has learned. */
    void requireCanGoOnBy(Rule rule) {
        String none = new NoLearning().name();
        String last = lastSpell().map(Spell::rule).orElse(none);
        require(
                !rule.startsAfresh()
                        || last.equals(rule.name())
                        || spells().stream().allMatch(spell -> spell.rule.equals(none)),
                "the rule '%s' starts from random weights, and would lose the pools that this network has learned; go"
                        + " on with the rule '%s', or train a new network",
                rule.name(),
                last);
    }

    /** Records drift. More of the last spell lengthens it, so training in parts leaves the same record. */
    History afterDrift(Drift drift, String digest, Region swept, Rule rule, Map<String, DriftFrames.Mark> reached) {
        Spell spell = new Spell(
                rule.name(),
                rule.settings(),
                drift.path(),
                swept,
                drift.looming(),
                drift.has(Disruption.SHUFFLED),
                drift.has(Disruption.ISOLATED),
                drift.has(Disruption.WRONG_ORDER),
                drift.has(Disruption.WRONG_MOTION),
                drift.has(Disruption.NO_LOOMING),
                0);
        LongFunction<Step> lasting = frames -> new Step(
                Purpose.DRIFT,
                seedValue,
                drift.patterns().size(),
                digest,
                Optional.empty(),
                Optional.of(spell.lasting(frames)),
                Optional.empty());
        List<Step> all = new ArrayList<>(steps);
        long before = lastSpell().map(Spell::frames).orElse(0L);
        if (!all.isEmpty() && all.get(all.size() - 1).equals(lasting.apply(before))) {
            all.set(all.size() - 1, lasting.apply(before + drift.frames()));
        } else {
            all.add(lasting.apply(drift.frames()));
        }
        Map<String, DriftFrames.Mark> moved = new HashMap<>(marks);
        moved.putAll(reached);
        return new History(seedValue, asked + drift.frames(), moved, all);
    }

    /** Records that stimuli were shown at one place. */
    History after(Purpose purpose, List<Pattern> patterns, Position at) {
        return after(purpose, patterns, Optional.of(at), Optional.empty());
    }

    History afterExposure(List<Pattern> patterns) {
        return after(Purpose.EXPOSE, patterns, Optional.empty(), Optional.empty());
    }

    History afterLesion(Lesion lesion) {
        return after(Purpose.LESION, List.of(), Optional.empty(), Optional.of(lesion));
    }

    private History after(Purpose purpose, List<Pattern> patterns, Optional<Position> at, Optional<Lesion> lesion) {
        List<Step> all = new ArrayList<>(steps);
        all.add(new Step(purpose, seedValue, patterns.size(), fingerprint(patterns), at, Optional.empty(), lesion));
        return new History(seedValue, asked, marks, all);
    }

    boolean hasLessons() {
        return steps.stream().anyMatch(step -> step.purpose == Purpose.TEACH);
    }

    History withoutLessons() {
        return new History(
                seedValue,
                asked,
                marks,
                steps.stream().filter(step -> step.purpose != Purpose.TEACH).toList());
    }

    /** The SHA-256 digest of the patterns, in order. */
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
