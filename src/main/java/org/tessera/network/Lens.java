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
 * Turns stimuli and places, which are in pixels, into what F1 is shown, which is in its positions. Pictures are shrunk
 * by the network's scale, and their corners go to the position that they fall in. Crops are stretched to fill the
 * retina.
 */
public final class Lens {
    private final Size retina;
    private final int scale;
    private final Optional<Crops> crops;

    /** A pattern has the same image while it is in use, so that it is searched for fragments only once. */
    private final Map<Pattern, Pattern> images = Collections.synchronizedMap(new ReferenceIdentityMap<>(WEAK, HARD));

    Lens(Description description) {
        retina = description.retina();
        scale = description.scale();
        crops = description.crops();
    }

    /** Whether it serves for a network. */
    boolean fits(Description other) {
        return retina.equals(other.retina()) && scale == other.scale() && crops.equals(other.crops());
    }

    /** What F1 is shown of a pattern. */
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

    /** What F1 is shown in a trial, which is refused if it misses the retina. */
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

    /** The same for many trials. */
    public List<Trial> images(List<Trial> trials) {
        prepare(trials.stream().map(trial -> trial.stimulus().pattern()).toList());
        return trials.stream().map(this::image).toList();
    }

    /** Pictures that loom are drawn at each size from their own pixels. */
    Drift image(Drift drift) {
        Drift placed = drift.within(image(drift.swept(retina)));
        return drift.looming()
                .map(sizes -> placed.looming(new Looming(sizes.smallest() / scale, sizes.largest() / scale)))
                .orElseGet(() -> {
                    prepare(drift.patterns());
                    return placed.showing(this::image);
                });
    }

    /** An example as fragments are chosen by it: on the retina, and with no label if it is background. */
    Stimulus studied(Stimulus example) {
        boolean member = crops.map(given -> given.isClass(example.label())).orElse(true);
        return new Stimulus(example.name(), member ? example.label() : "", image(example.pattern()));
    }

    /** The first pixel of a position. */
    public Position pixel(Position position) {
        return new Position(position.x() * scale, position.y() * scale);
    }

    /** The pixels of some positions, as far as they are on the retina. */
    Region pixels(Region positions) {
        Position first = pixel(positions.corner());
        return new Region(
                first.x(),
                first.y(),
                Math.min(positions.width() * scale, retina.width() - first.x()),
                Math.min(positions.height() * scale, retina.height() - first.y()));
    }

    /** Makes the images on all cores. */
    private void prepare(List<Pattern> patterns) {
        if (scale > 1 || crops.isPresent()) {
            patterns.parallelStream().forEach(this::image);
        }
    }
}
