package org.tessera.study.paper;

import java.util.List;
import org.tessera.core.Seed;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.ShapeFamily;

/** Line shapes without their names. */
final class Shapes {
    private Shapes() {}

    static List<LineShape> draw(ShapeFamily family, int count, Seed seed) {
        return family.draw(count, seed).stream()
                .map(stimulus -> (LineShape) stimulus.pattern())
                .toList();
    }
}
