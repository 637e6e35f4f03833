package org.tessera.network;

import static org.apache.commons.collections4.map.AbstractReferenceMap.ReferenceStrength.HARD;
import static org.apache.commons.collections4.map.AbstractReferenceMap.ReferenceStrength.WEAK;
import static org.tessera.core.InputException.require;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.collections4.map.ReferenceIdentityMap;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Looming;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

/**
 * Converts stimuli and places from pixels to F1's positions; the result is called their <i>image</i>. A picture is
 * shrunk by the network's scale, and its corner goes to the position that contains it. A crop is stretched to fill the
 * retina.
 */
public final class Lens {
    private final Size retina;
    private final int scale;
    private final Optional<Crops> crops;

    /** Caches images by the identity of their patterns, so that each is searched for fragments only once. */
    private final Map<Pattern, Pattern> images = Collections.synchronizedMap(new ReferenceIdentityMap<>(WEAK, HARD));

    Lens(Description description) {
        retina = description.retina();
        scale = description.scale();
        crops = description.crops();
    }

    /** Whether a network with another description would have the same lens. */
    boolean fits(Description other) {
        return retina.equals(other.retina()) && scale == other.scale() && crops.equals(other.crops());
    }

    /** The pattern as F1 sees it. */
    public Pattern image(Pattern pattern) {
        if (crops.isEmpty() && scale == 1) {
            return pattern;
        }
        require(
                crops.isPresent() || pattern instanceof Picture,
                "a 'scale' shrinks pictures, and these stimuli are line shapes; leave it out");
        Pattern known = images.get(pattern);
        if (known != null) {
            return known;
        }
        Size size = crops.isPresent() ? retina : pattern.size().scaled(1.0 / scale, 1.0 / scale);
        Pattern image = Warp.resized(Picture.of(pattern), size);
        return size.equals(pattern.size())
                ? image
                : Objects.requireNonNullElse(images.putIfAbsent(pattern, image), image);
    }

    /** The position that a pixel falls in. */
    public Position image(Position pixel) {
        return new Position(Math.floorDiv(pixel.x(), scale), Math.floorDiv(pixel.y(), scale));
    }

    /** The positions that some pixels fall in. */
    public Region image(Region pixels) {
        Position first = image(pixels.corner());
        Position last = image(new Position(pixels.x() + pixels.width() - 1, pixels.y() + pixels.height() - 1));
        return new Region(first.x(), first.y(), last.x() - first.x() + 1, last.y() - first.y() + 1);
    }

    /** The trial as F1 sees it. A stimulus that misses the retina is refused. */
    public Trial image(Trial trial) {
        if (crops.isEmpty()) {
            trial.requireOn(retina);
        }
        trial.window()
                .ifPresent(window -> require(
                        Region.of(retina).contains(window),
                        "the window %s is not inside the %s retina",
                        window,
                        retina));
        return new Trial(
                trial.stimulus().showing(image(trial.stimulus().pattern())),
                crops.isPresent() ? new Position(0, 0) : image(trial.at()),
                trial.window().map(this::image));
    }

    /** The trials as F1 sees them. */
    public List<Trial> images(List<Trial> trials) {
        prepare(trials.stream().map(trial -> trial.stimulus().pattern()).toList());
        return trials.stream().map(this::image).toList();
    }

    /** The drift as F1 sees it. Looming pictures are not shrunk here, since each size is drawn from the original. */
    Drift image(Drift drift) {
        Drift placed = drift.within(image(drift.swept(retina)));
        return drift.looming()
                .map(sizes -> placed.looming(new Looming(sizes.smallest() / scale, sizes.largest() / scale)))
                .orElseGet(() -> {
                    prepare(drift.patterns());
                    return placed.showing(this::image);
                });
    }

    /** Prepares an example for choosing fragments: its image, with an empty label if it is background. */
    Stimulus studied(Stimulus example) {
        boolean member = crops.map(given -> given.isClass(example.label())).orElse(true);
        return new Stimulus(example.name(), member ? example.label() : "", image(example.pattern()));
    }

    /** The top-left pixel of a position. */
    public Position pixel(Position position) {
        return new Position(position.x() * scale, position.y() * scale);
    }

    /** The pixels that some positions cover, clipped to the retina. */
    Region pixels(Region positions) {
        Position first = pixel(positions.corner());
        return new Region(
                first.x(),
                first.y(),
                Math.min(positions.width() * scale, retina.width() - first.x()),
                Math.min(positions.height() * scale, retina.height() - first.y()));
    }

    /** Fills the cache of images in parallel. */
    private void prepare(List<Pattern> patterns) {
        if (scale > 1 || crops.isPresent()) {
            patterns.parallelStream().forEach(this::image);
        }
    }
}
