package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tessera.conjunction.Conjunctions;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Misframing;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

/**
 * Makes the retina a window for classes: every picture is stretched to fill it, wherever it is said to be, and a
 * {@link SceneScan} moves it over scenes. Each crop is taught with some altered copies.
 *
 * @param mirror whether its mirror image is an example too
 * @param distortions how many distorted copies are examples too
 * @param amount of distortion; at 1, a copy may be 15% wider or taller, slanted by 12° and bent as much
 * @param misframed how many badly framed copies of each background crop are examples of no label
 */
public record Crops(boolean mirror, int distortions, double amount, int misframed) {
    private static final int MOST_COPIES = 20;

    public Crops {
        require(
                Math.min(distortions, misframed) >= 0 && Math.max(distortions, misframed) <= MOST_COPIES,
                "distortions and misframed must each be from 0 to %d",
                MOST_COPIES);
        require(amount >= 0 && amount <= 2, "amount must be from 0 to 2, not %s", amount);
    }

    static Crops from(Settings settings) {
        return new Crops(
                settings.flag("mirror", false),
                settings.integer("distortions", 1),
                settings.number("amount", 0.5),
                settings.integer("misframed", 1));
    }

    Map<String, Object> settings() {
        return Settings.map("mirror", mirror, "distortions", distortions, "amount", amount, "misframed", misframed);
    }

    /** A stimulus that fills a retina. */
    public static Stimulus fitted(Stimulus crop, Size retina) {
        return crop.showing(Warp.resized(Picture.of(crop.pattern()), retina));
    }

    /** A drift whose pictures fill the retina, if the network is one of crops. */
    static Drift fitted(Drift drift, Description network) {
        return network.crops().isEmpty()
                ? drift
                : drift.showing(pattern -> Warp.resized(Picture.of(pattern), network.retina()));
    }

    /** The lessons that fragments are chosen by. Counter-examples are among them only for want of a second label. */
    static List<Stimulus> studied(List<Stimulus> lessons) {
        List<Stimulus> named = lessons.stream()
                .filter(lesson -> !lesson.label().equals(Conjunctions.NONE))
                .toList();
        return named.stream().map(Stimulus::label).distinct().count() > 1 ? named : lessons;
    }

    /** The fitted crops, then their copies. A counter-example's label is {@link Conjunctions#NONE}. */
    public List<Stimulus> lessons(List<Stimulus> crops, Size retina, Seed seed) {
        List<Stimulus> originals = new ArrayList<>(
                crops.parallelStream().map(crop -> fitted(crop, retina)).toList());
        for (int k = 0; mirror && k < crops.size(); k++) {
            originals.add(originals.get(k).showing(Warp.turned(picture(originals, k), 1)));
        }
        List<Stimulus> lessons = new ArrayList<>(originals);
        for (int k = 0; k < distortions * originals.size(); k++) {
            Seed own = seed.derive("distorted").derive(k);
            lessons.add(
                    originals.get(k % originals.size()).showing(Warp.distorted(picture(originals, k), amount, own)));
        }
        List<String> classes = Stimulus.classesAmong(
                crops.stream().map(Stimulus::label).distinct().toList());
        List<Stimulus> background = originals.stream()
                .filter(crop -> !classes.contains(crop.label()))
                .toList();
        // Misframed members of a class teach against its own parts, so they are used only for want of anything else.
        List<Stimulus> sources = background.isEmpty() ? originals : background;
        for (int k = 0; k < misframed * sources.size(); k++) {
            Seed own = seed.derive("misframed").derive(k);
            Picture behind = picture(sources, own.derive("behind").random().nextInt(sources.size()));
            lessons.add(new Stimulus("misframed", Conjunctions.NONE, Misframing.of(picture(sources, k), behind, own)));
        }
        return lessons;
    }

    private static Picture picture(List<Stimulus> all, int index) {
        return Picture.of(all.get(index % all.size()).pattern());
    }
}
