package org.tessera.fragment;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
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
public final class LineLibrary implements PatternLibrary {
    /** A row for each fragment: dx, dy and end of each arm, then whether it is branching. */
    private static final String TENSOR = TENSORS + "lines";

    private static final int COLUMNS = 7;
    private static final List<End> ENDS = List.of(End.values());

    private static final Comparator<Placed> READING_ORDER = Comparator.comparingInt(
            placed -> placed.at().y() * Size.MAX_SIDE + placed.at().x());

    private final Tensors tensors;
    private final Function<LineShape, List<Placed>> extract;
    private final List<LineFragment> fragments = new ArrayList<>();
    private final Map<LineFragment, Integer> types = new HashMap<>();

    LineLibrary(Tensors tensors, Function<LineShape, List<Placed>> extract) {
        this.tensors = tensors;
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

    public LineFragment fragment(int type) {
        return fragments.get(type);
    }

    @Override
    public int size() {
        return fragments.size();
    }

    @Override
    public void learn(List<Pattern> patterns, Size retina, Seed seed, Progress progress) {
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

    private Detections detect(Pattern pattern) {
        List<Placed> found = new ArrayList<>(fragmentsOf(pattern));
        found.sort(READING_ORDER);
        Detections detections = new Detections(pattern.size(), found.size());
        List<Position> missed = loneSegments((LineShape) pattern, found);
        int known = 0;
        for (Placed placed : found) {
            Integer type = types.get(placed.fragment());
            if (type != null) {
                detections.set(known++, type, placed.at().x(), placed.at().y(), 1);
            } else {
                missed.add(placed.at());
            }
        }
        return detections.matched().missing(missed);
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
