package org.tessera.plot;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.network.Sighting;
import org.tessera.plot.SketchMark.MarkForm;
import org.tessera.search.Box;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Piece;
import org.tessera.stimulus.Scene;
import org.tessera.stimulus.Warp;

/** Scenes, with what was found in them. */
public final class SceneDrawing {
    private static final int LONGEST_SIDE = 640;

    private SceneDrawing() {}

    /** A scene on the retina, with a dashed box round each of its shapes and a solid one round each window that won. */
    public static Panel of(Scene scene, List<Sighting> found, Size retina, String caption) {
        RetinaSketch sketch = RetinaSketch.of(RetinaSketch.area(Region.of(retina)), caption);
        Piece image = scene.image();
        sketch = image.pattern() instanceof Picture picture
                ? sketch.picture(inkOnPaper(picture), image.bounds())
                : sketch.lines(((LineShape) image.pattern()).segments(), image.at(), Style.INK, 1.1);
        sketch = sketch.frame(Region.of(retina));
        for (Scene.Target target : scene.targets()) {
            sketch = sketch.with(MarkForm.DASHED_BOX, boundsOf(target), Color.GRAY, 0.8);
        }
        for (Sighting seen : found) {
            boolean present = scene.targets().stream()
                    .anyMatch(target -> target.stimulus().label().equals(seen.label())
                            && boundsOf(target).overlaps(seen.window()));
            sketch = sketch.with(MarkForm.BOX, seen.window(), Style.series(present ? 0 : 1), 1.4);
        }
        return sketch;
    }

    /** A picture with the boxes that were found in it, each under its label and score. */
    public static Panel of(Picture scene, List<Box> boxes) {
        Region whole = Region.of(scene.size());
        double kept = 2 * scale(scene.size());
        RetinaSketch sketch = RetinaSketch.of(RetinaSketch.area(whole), "")
                .picture(kept < 1 ? Warp.resized(scene, scene.size().scaled(kept, kept)) : scene, whole);
        List<String> labels = boxes.stream().map(Box::label).distinct().sorted().toList();
        List<SketchMark> tags = new ArrayList<>();
        for (Box box : boxes) {
            Rectangle2D outline = RetinaSketch.area(box.region()).createIntersection(RetinaSketch.area(whole));
            Color colour = Style.series(1 + labels.indexOf(box.label()));
            String text = String.format(Locale.ROOT, "%s %.2f", box.label(), box.score());
            sketch = sketch.with(SketchMark.of(MarkForm.BOX, outline, colour, 1.5, ""));
            tags.add(SketchMark.of(MarkForm.TAG, outline, colour, 0, text));
        }
        // Last, so that no box strikes through them.
        for (SketchMark tag : tags) {
            sketch = sketch.with(tag);
        }
        return sketch;
    }

    /** The same, as a figure of its own. */
    public static Figure figure(String title, Picture scene, List<Box> boxes) {
        Size drawn = scene.size().scaled(scale(scene.size()), scale(scene.size()));
        int border = 2 * RetinaSketch.MARGIN;
        return Figure.grid(
                title,
                List.of(of(scene, boxes)),
                1,
                drawn.width() + border,
                drawn.height() + border + RetinaSketch.CAPTION);
    }

    /** How many points wide a pixel is drawn, when a scene is a figure of its own. */
    private static double scale(Size scene) {
        return Math.min(3, (double) LONGEST_SIDE / scene.longerSide());
    }

    /** Redraws a picture as dark ink on white, so that the boxes stand out whatever its background was. */
    private static Picture inkOnPaper(Picture picture) {
        float background = picture.background();
        float[] greys = picture.greys().clone();
        for (int k = 0; k < greys.length; k++) {
            greys[k] = 1 - 0.85f * Math.min(1, Math.abs(greys[k] - background));
        }
        return new Picture(picture.size(), greys);
    }

    private static Region boundsOf(Scene.Target target) {
        return Region.of(target.at(), target.stimulus().pattern().size());
    }
}
