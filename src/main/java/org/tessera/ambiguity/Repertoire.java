package org.tessera.ambiguity;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tessera.fragment.Joints;
import org.tessera.fragment.LineFragment;
import org.tessera.stimulus.LineShape;

/** A library built as in §2.1: the parts of a first set of shapes. */
public record Repertoire(Joints joints, Set<LineFragment> fragments) {

    public Repertoire {
        fragments = Set.copyOf(fragments);
    }

    public static Repertoire of(List<LineShape> shapes, Joints joints) {
        Set<LineFragment> fragments = new LinkedHashSet<>();
        for (LineShape shape : shapes) {
            LineFragment.in(shape, joints).forEach(placed -> fragments.add(placed.fragment()));
        }
        return new Repertoire(joints, fragments);
    }

    /** These parts and their rotations by quarter turns, which are the ones that keep to the grid. */
    public Repertoire withRotations() {
        Set<LineFragment> all = new HashSet<>();
        fragments.forEach(fragment ->
                Stream.iterate(fragment, LineFragment::rotated).limit(4).forEach(all::add));
        return new Repertoire(joints, all);
    }

    /** Whether every fragment of a shape is in the library. */
    public boolean covers(LineShape shape) {
        return LineFragment.in(shape, joints).stream().allMatch(placed -> fragments.contains(placed.fragment()));
    }
}
