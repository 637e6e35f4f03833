package org.tessera.network;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.conjunction.Conjunctions;
import org.tessera.core.Key;
import org.tessera.core.Parameters;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.Misframing;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

/**
 * The settings of a network that finds classes in scenes. A <i>crop</i> is a picture cut closely round one example.
 * Each is stretched to fill the retina, whatever position is given, and is taught with some altered copies. A {@link
 * ClassFinder} then moves the retina over a scene like a window.
 */
public record Crops(
        @Key(or = "false", means = "whether each crop's mirror image is also taught")
        boolean mirror,

        @Key(or = "1", in = "[0, 20]", means = "how many distorted copies of each crop are also taught")
        int distortions,

        @Key(
                or = "0.5",
                in = "[0, 2]",
                means = "how strongly each distorted copy is changed; 1 stretches it by up to 15%, and slants or bends"
                        + " it by up to 12°")
        double amount,

        @Key(
                or = "1",
                in = "[0, 20]",
                means = "how many off-centre or wrongly sized copies of each background crop are also taught")
        int misframed,

        @Key(or = "[background]", means = "the labels, in any letter case, of crops that show none of the classes")
        List<String> background) {
    private static final int UPSIDE_DOWN = 2;

    public Crops {
        Parameters.check(Crops.class, mirror, distortions, amount, misframed, background);
        background = List.copyOf(background);
    }

    /** Whether a label names a class to search for, rather than background. */
    public boolean isClass(String label) {
        return !label.equals(Conjunctions.NONE) && background.stream().noneMatch(label::equalsIgnoreCase);
    }

    /** Stretches a crop to fill the retina. */
    static Stimulus fitted(Stimulus crop, Size retina) {
        return crop.showing(Warp.resized(Picture.of(crop.pattern()), retina));
    }

    /** The examples to choose fragments from. Made-up counter-examples are included only if there is just one label. */
    public static List<Stimulus> studied(List<Stimulus> lessons) {
        List<Stimulus> named = lessons.stream()
                .filter(lesson -> !lesson.label().equals(Conjunctions.NONE))
                .toList();
        return named.stream().map(Stimulus::label).distinct().count() > 1 ? named : lessons;
    }

    /**
     * The stimuli to teach: the crops stretched to the retina, followed by their altered copies.
     *
     * @param known the labels that have been taught before
     */
    public List<Stimulus> lessons(List<Stimulus> crops, List<String> known, Size retina, Seed seed) {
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
        lessons.addAll(counterExamples(originals, known, seed.derive("misframed")));
        return lessons;
    }

    /**
     * Makes more background examples by framing the background crops badly. If there are none, it uses the class's
     * crops upside down, labelled {@link Conjunctions#NONE}. Upright, they would teach a class to reject its own parts.
     */
    private List<Stimulus> counterExamples(List<Stimulus> crops, List<String> known, Seed seed) {
        List<Stimulus> sources = !Stimulus.labelsWith(known, crops).stream().allMatch(this::isClass)
                ? crops.stream().filter(crop -> !isClass(crop.label())).toList()
                : crops.stream()
                        .map(crop -> new Stimulus(
                                crop.name(), Conjunctions.NONE, Warp.turned(Picture.of(crop.pattern()), UPSIDE_DOWN)))
                        .toList();
        return IntStream.range(0, misframed * sources.size())
                .mapToObj(k -> {
                    Picture behind = picture(
                            sources, seed.derive(k).derive("behind").random().nextInt(sources.size()));
                    return sources.get(k % sources.size())
                            .showing(Misframing.of(picture(sources, k), behind, seed.derive(k)));
                })
                .toList();
    }

    private static Picture picture(List<Stimulus> all, int index) {
        return Picture.of(all.get(index % all.size()).pattern());
    }
}
