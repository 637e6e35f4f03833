package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.search.Field;
import org.tessera.search.Footprints;
import org.tessera.search.Spotlight;
import org.tessera.stimulus.Contrast;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;

/**
 * The settings for searching a scene with a window of attention (§2.2, §3.1).
 *
 * @param window the largest area that pools gather from at once; if empty, it is fitted to the taught shapes
 * @param criterion the lowest score at which a shape is reported; if empty, the default for the kind of scene
 */
public record Attention(Optional<Size> window, Optional<Double> criterion) {
    /** A window fitted to the taught shapes, and the default criterion. */
    public static final Attention DEFAULT = new Attention(Optional.empty(), Optional.empty());

    /** The default criterion for pictures. It is low, because no two pictures match exactly. */
    public static final double FOR_PICTURES = 0.6;

    /** The default for line shapes. It is high, because different shapes may share most of their fragments. */
    public static final double FOR_LINES = 0.8;

    public Attention {
        criterion.ifPresent(least ->
                require(least > 0 && least <= 1, "the criterion must be above 0 and at most 1, not %s", least));
    }

    public Attention window(Size size) {
        return new Attention(Optional.of(size), criterion);
    }

    public Attention criterion(double least) {
        return new Attention(window, Optional.of(least));
    }

    /** The criterion that applies to this scene. */
    public double criterionFor(Pattern scene) {
        return criterion.orElse(scene instanceof LineShape ? FOR_LINES : FOR_PICTURES);
    }

    /** Finds the shapes in each scene, highest score first. It searches F1's positions, and answers in pixels. */
    List<List<Sighting>> search(List<Trial> scenes, Layers layers) {
        Size pixels = layers.description.retina();
        window.ifPresent(size ->
                require(pixels.union(size).equals(pixels), "a %s window is larger than the %s retina", size, pixels));
        Lens lens = layers.lens();
        Hierarchy hierarchy = layers.hierarchy;
        Size retina = layers.f1().retina();
        Spotlight spotlight = new Spotlight(
                window.map(size -> lens.image(Region.of(size)).size()),
                retina,
                layers.conjunctions(),
                new Footprints(layers.tensors));
        Spotlight.Reporter<Sighting> inPixels =
                (label, score, at, heeded) -> new Sighting(label, score, lens.pixel(at), lens.pixels(heeded));
        scenes.forEach(scene -> scene.requireWhollyOn(pixels));
        List<Trial> images = lens.images(scenes).stream().map(Attention::evened).toList();
        Iterator<Trial> shown = images.iterator();
        return hierarchy.show(
                images,
                frames -> {
                    Trial scene = shown.next();
                    Pattern pattern = scene.stimulus().pattern();
                    List<Field.ActiveUnit> active = new ArrayList<>();
                    hierarchy.inputs(frames, active::add);
                    Field field = new Field(retina, pattern, scene.at(), frames, active, heeded -> {
                        hierarchy.restack(heeded);
                        return hierarchy.code(heeded);
                    });
                    return spotlight.search(field, criterionFor(pattern), inPixels).stream()
                            .sorted(Comparator.comparingDouble(Sighting::score).reversed())
                            .toList();
                },
                layers.progress);
    }

    /** Raises each faint figure in a scene to the contrast of the boldest. */
    private static Trial evened(Trial scene) {
        return scene.stimulus().pattern() instanceof Picture picture
                ? new Trial(scene.stimulus().showing(Contrast.evened(picture)), scene.at(), scene.window())
                : scene;
    }
}
