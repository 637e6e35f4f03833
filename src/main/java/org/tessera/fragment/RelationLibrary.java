package org.tessera.fragment;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.IntTensor;
import org.tessera.tensor.Tensors;

/**
 * Units that respond, midway between two fragments and as strongly as the weaker, when one lies above the other or to
 * its left. A pool is taken to be where its strongest input is. Neither the distance nor the place matters.
 */
final class RelationLibrary implements StackedLibrary {
    /** One pool's lying above another, or else to its left: within 45° of that direction. */
    private record Relation(int first, int second, boolean above) {}

    private static final String TENSOR = TENSORS + "relations";
    private static final int CANDIDATES = 4000;

    private final Tensors tensors;
    private final Relations description;
    private final List<Relation> relations = new ArrayList<>();

    /** A pool's strongest input. */
    private record Peak(int x, int y, float strength) {}

    RelationLibrary(Tensors tensors, Relations description) {
        this.tensors = tensors;
        this.description = description;
        int[] cells = tensors.intRows(TENSOR, 3).toArray();
        for (int row = 0; row < cells.length; row += 3) {
            relations.add(new Relation(cells[row], cells[row + 1], cells[row + 2] == 1));
        }
    }

    @Override
    public int size() {
        return relations.size();
    }

    @Override
    public List<Export> export(int firstPoolBelow) {
        return List.of(new Export(
                "", rows(firstPoolBelow), "[type, (a, b, above)] pool a lies above pool b, or if 0, left of it"));
    }

    @Override
    public int[] parts(int type) {
        return new int[] {relations.get(type).first, relations.get(type).second};
    }

    @Override
    public String link(int type) {
        return relations.get(type).above ? "is above this" : "is left of this";
    }

    @Override
    public boolean needsLabels() {
        return relations.isEmpty();
    }

    /** Chooses among the relations that hold in some labelled examples. */
    @Override
    public void study(
            List<Stimulus> examples, Function<List<Stimulus>, List<Frame>> below, IntUnaryOperator poolOf, Seed seed) {
        Studied studied = Studied.of(examples, seed);
        List<Map<Integer, Peak>> seen = below.apply(studied.examples()).stream()
                .map(frame -> peaks(frame, poolOf))
                .toList();
        List<Relation> candidates = IntStream.range(0, 4 * CANDIDATES)
                .mapToObj(k -> anyIn(seen.get(k % seen.size()), seed.derive(k).random()))
                .flatMap(Optional::stream)
                .distinct()
                .limit(CANDIDATES)
                .toList();
        float[][] responses = new float[candidates.size()][seen.size()];
        IntStream.range(0, seen.size()).parallel().forEach(example -> {
            for (int k = 0; k < responses.length; k++) {
                Peak response = response(candidates.get(k), seen.get(example));
                responses[k][example] = response == null ? 0 : response.strength;
            }
        });
        new InformativeChoice(responses, studied.classes())
                .choose(description.count())
                .forEach(choice -> relations.add(candidates.get(choice.index())));
        require(!relations.isEmpty(), "no relation between fragments tells the labels apart");
        tensors.put(TENSOR, rows(0));
    }

    private IntTensor rows(int firstPool) {
        int[] cells = relations.stream()
                .flatMapToInt(pair -> IntStream.of(firstPool + pair.first, firstPool + pair.second, pair.above ? 1 : 0))
                .toArray();
        return IntTensor.of(cells, size(), 3);
    }

    @Override
    public void respond(Frame below, IntUnaryOperator poolOf, F1 f1, Frame into) {
        Map<Integer, Peak> peaks = peaks(below, poolOf);
        for (int type = 0; type < relations.size(); type++) {
            Peak seen = response(relations.get(type), peaks);
            if (seen != null) {
                into.add(f1.unit(type, new Position(seen.x, seen.y)), seen.x, seen.y, seen.strength);
            }
        }
    }

    private @Nullable Peak response(Relation relation, Map<Integer, Peak> peaks) {
        Peak first = peaks.get(relation.first);
        Peak second = peaks.get(relation.second);
        if (first == null || second == null) {
            return null;
        }
        int along = relation.above ? second.y - first.y : second.x - first.x;
        int aside = relation.above ? second.x - first.x : second.y - first.y;
        return along >= description.gap() && along >= Math.abs(aside)
                ? new Peak(
                        (first.x + second.x) / 2, (first.y + second.y) / 2, Math.min(first.strength, second.strength))
                : null;
    }

    /** A relation that holds between two pools drawn at random, if one does. */
    private Optional<Relation> anyIn(Map<Integer, Peak> peaks, SplittableRandom random) {
        List<Integer> active = peaks.keySet().stream().sorted().toList();
        if (active.isEmpty()) {
            return Optional.empty();
        }
        int first = active.get(random.nextInt(active.size()));
        int second = active.get(random.nextInt(active.size()));
        return Stream.of(true, false)
                .map(above -> new Relation(first, second, above))
                .filter(relation -> response(relation, peaks) != null)
                .findFirst();
    }

    private static Map<Integer, Peak> peaks(Frame frame, IntUnaryOperator poolOf) {
        Map<Integer, Peak> peaks = new HashMap<>();
        for (int k = 0; k < frame.size(); k++) {
            int pool = poolOf.applyAsInt(frame.unit(k));
            if (pool >= 0) {
                peaks.merge(
                        pool,
                        new Peak(frame.x(k), frame.y(k), frame.strength(k)),
                        (old, fresh) -> fresh.strength > old.strength ? fresh : old);
            }
        }
        return peaks;
    }
}
