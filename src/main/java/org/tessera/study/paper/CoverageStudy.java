package org.tessera.study.paper;

import java.util.List;
import org.tessera.ambiguity.Repertoire;
import org.tessera.ambiguity.Samples;
import org.tessera.fragment.Joints;
import org.tessera.io.Table;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.ShapeFamily;

/** How many first shapes a library needs before novel shapes are made of its fragments alone (§2.1). */
record CoverageStudy(Report report) {
    private static final List<Integer> FIRST_SHAPES = List.of(1, 3, 10, 20, 50, 100, 200, 500, 1_000, 3_000, 10_000);
    private static final int NOVEL_SHAPES = 5_000;

    void run() {
        int novel = report.sample(NOVEL_SHAPES);
        int most = report.sample(FIRST_SHAPES.get(FIRST_SHAPES.size() - 1));
        List<LineShape> shapes = Samples.shapes(ShapeFamily.DEFAULT, novel + most, report.seed("coverage"));
        Curves coverage = new Curves("first_shapes");
        Table sizes = Table.of("joint_types", "first_shapes", "fragments", "with_rotations");
        for (Joints joints : Joints.values()) {
            String panel = joints.count() + " joint types";
            for (int first :
                    FIRST_SHAPES.stream().filter(count -> count <= most).toList()) {
                Repertoire parts = Repertoire.of(shapes.subList(novel, novel + first), joints);
                Repertoire turned = parts.withRotations();
                coverage.add(
                        panel, "parts and their rotations", first, covered(shapes.subList(0, novel), turned), novel);
                coverage.add(panel, "parts alone", first, covered(shapes.subList(0, novel), parts), novel);
                sizes.add(
                        joints.count(),
                        first,
                        parts.fragments().size(),
                        turned.fragments().size());
            }
        }
        report.result().table("libraries", sizes);
        coverage.addTo(
                report.result(),
                "coverage",
                "Novel shapes whose every fragment is in the library",
                "shapes that the library was cut from",
                "novel shapes covered (%)",
                chart -> chart.logX()
                        .yRange(0, 100)
                        .captioned("How many first shapes a library needs before novel shapes are made of its fragments"
                                + " alone (§2.1)."));
    }

    private static long covered(List<LineShape> shapes, Repertoire library) {
        return shapes.parallelStream().filter(library::covers).count();
    }
}
