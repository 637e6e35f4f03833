package org.tessera.fragment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.LineFragment.Arm;
import org.tessera.fragment.LineFragment.End;
import org.tessera.fragment.LineFragment.Placed;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Segment;
import org.tessera.tensor.IntTensor;
import org.tessera.tensor.Tensors;

/** Every line fragment that has been met in a familiar shape. Any other is noted as missed. */
final class LineLibrary implements PatternLibrary {
    /** A row for each fragment: dx, dy and end of each arm, then whether it is branching. */
    private static final String TENSOR = TENSORS + "lines";

    private static final int COLUMNS = 7;
    private static final List<End> ENDS = List.of(End.values());

    private final Tensors tensors;
    private final Size retina;
    private final Function<LineShape, List<Placed>> extract;
    private final List<LineFragment> fragments = new ArrayList<>();
    private final Map<LineFragment, Integer> types = new HashMap<>();

    LineLibrary(Tensors tensors, Size retina, Function<LineShape, List<Placed>> extract) {
        this.tensors = tensors;
        this.retina = retina;
        this.extract = extract;
        IntTensor rows = tensors.intRows(TENSOR, COLUMNS);
        for (int cell = 0; cell < rows.length(); cell += COLUMNS) {
            add(new LineFragment(arm(rows, cell), arm(rows, cell + 3), rows.get(cell + 6) != 0));
        }
    }

    /** A straight fragment at each point of a shape, for each orientation of the segments that touch it. */
    static List<Placed> orientations(LineShape shape) {
        Set<Placed> found = new LinkedHashSet<>();
        for (Segment segment : shape.segments()) {
            LineFragment straight = new LineFragment(
                    new Arm(-segment.dx(), -segment.dy(), End.JOINED),
                    new Arm(segment.dx(), segment.dy(), End.JOINED),
                    false);
            found.add(new Placed(straight, segment.start()));
            found.add(new Placed(straight, segment.end()));
        }
        return List.copyOf(found);
    }

    @Override
    public Optional<LineFragment> lines(int type) {
        return Optional.of(fragments.get(type));
    }

    @Override
    public int size() {
        return fragments.size();
    }

    @Override
    public void learn(List<Pattern> patterns, Seed seed, Progress progress) {
        Set<LineFragment> fresh = new LinkedHashSet<>();
        for (Pattern pattern : patterns) {
            fragmentsOf(pattern).stream()
                    .map(Placed::fragment)
                    .filter(fragment -> !types.containsKey(fragment))
                    .forEach(fresh::add);
            F1.requireWithinLimit(retina, size() + fresh.size());
        }
        IntTensor rows = tensors.ints(TENSOR, size() + fresh.size(), COLUMNS, zeros -> {});
        for (LineFragment fragment : fresh) {
            Arm a = fragment.first();
            Arm b = fragment.second();
            int branching = fragment.branching() ? 1 : 0;
            int[] row = {a.dx(), a.dy(), ENDS.indexOf(a.end()), b.dx(), b.dy(), ENDS.indexOf(b.end()), branching};
            rows.write(size() * COLUMNS, row, COLUMNS);
            add(fragment);
        }
    }

    @Override
    public List<Detections> detect(List<Pattern> patterns, Progress progress) {
        return patterns.stream().map(this::detect).toList();
    }

    @Override
    public List<Export> export(int firstPoolBelow) {
        int[] rows = tensors.intRows(TENSOR, COLUMNS).toArray();
        return List.of(
                new Export(
                        "",
                        IntTensor.of(columns(rows, 0, 1, 3, 4), size(), 2, 2),
                        "[type, arm, (dx, dy)] each arm's far end, from the point that the two share"),
                new Export(
                        "_ends",
                        IntTensor.of(columns(rows, 2, 5), size(), 2),
                        "[type, arm] its far end: 0 free, 1 joined, 2 straight, 3 corner, 4 junction"),
                new Export(
                        "_branching",
                        IntTensor.of(columns(rows, 6), size()),
                        "[type] 1 if more segments meet at the shared point"));
    }

    private int[] columns(int[] rows, int... wanted) {
        return IntStream.range(0, size())
                .flatMap(type -> Arrays.stream(wanted).map(column -> rows[type * COLUMNS + column]))
                .toArray();
    }

    private Detections detect(Pattern pattern) {
        List<Placed> found = fragmentsOf(pattern);
        Detections.Builder detections = new Detections.Builder(pattern.size());
        loneSegments((LineShape) pattern, found).forEach(detections::miss);
        for (Placed placed : found) {
            Integer type = types.get(placed.fragment());
            if (type != null) {
                detections.add(type, placed.at().x(), placed.at().y(), 1);
            } else {
                detections.miss(placed.at());
            }
        }
        return detections.build();
    }

    /** Where segments start that are in no fragment, because they join no other. */
    private static List<Position> loneSegments(LineShape shape, List<Placed> fragments) {
        Set<Position> joints = new HashSet<>();
        fragments.forEach(placed -> joints.add(placed.at()));
        List<Position> lone = new ArrayList<>();
        for (Segment segment : shape.segments()) {
            if (!joints.contains(segment.start()) && !joints.contains(segment.end())) {
                lone.add(segment.start());
            }
        }
        return lone;
    }

    private List<Placed> fragmentsOf(Pattern pattern) {
        if (pattern instanceof LineShape shape) {
            return extract.apply(shape);
        }
        throw new InputException("these stimuli are pictures, but the network's F1 detects line shapes");
    }

    private void add(LineFragment fragment) {
        types.put(fragment, fragments.size());
        fragments.add(fragment);
    }

    private static Arm arm(IntTensor rows, int cell) {
        return new Arm(rows.get(cell), rows.get(cell + 1), ENDS.get(rows.get(cell + 2)));
    }
}
