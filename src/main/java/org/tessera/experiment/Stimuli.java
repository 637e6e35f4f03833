package org.tessera.experiment;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tessera.core.Names;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.io.StimulusFiles;
import org.tessera.stimulus.Bars;
import org.tessera.stimulus.ShapeFamily;
import org.tessera.stimulus.Stimulus;

/** A config's {@code stimuli} section: where the stimuli that drift, are taught and are tested come from. */
public interface Stimuli {
    static Stimuli from(Settings settings, Config config) {
        List<String> kinds = List.of("shapes", "bars", "pictures", "photographs", "files");
        return switch (settings.get("kind", kind -> Names.oneOf(Settings.asText(kind), kinds))) {
            case "shapes" -> Shapes.from(settings);
            case "bars" -> new Lines(settings.integer("length", 8), settings.integer("test-length", 3));
            case "pictures" -> RandomPictures.from(settings);
            case "photographs" -> PhotographPatches.from(settings, config);
            default -> Stored.from(settings, config);
        };
    }

    Material load(Seed seed);

    /** The stimuli to train on when nothing is to be tested. */
    default List<Stimulus> familiar(Seed seed) {
        return load(seed).familiar();
    }

    /** Random line shapes. The novel ones, which are taught and tested, are never among the familiar. */
    record Shapes(ShapeFamily family, int familiar, int novel) implements Stimuli {
        public Shapes {
            Material.requireCounts(familiar, novel);
        }

        static Shapes from(Settings settings) {
            ShapeFamily usual = ShapeFamily.DEFAULT;
            List<Integer> segments = settings.get(
                    "segments",
                    List.of(usual.fewest(), usual.most()),
                    range -> Settings.asInts(range, "fewest", "most"));
            ShapeFamily family = new ShapeFamily(
                    settings.integer("grid", usual.grid()),
                    settings.choice("moves", usual.moves()),
                    segments.get(0),
                    segments.get(1));
            return new Shapes(family, settings.integer("familiar", 40_000), settings.integer("novel", 1000));
        }

        @Override
        public Material load(Seed seed) {
            return Material.drawn(familiar, novel, count -> family.draw(count, seed.derive("shapes")));
        }
    }

    /** Földiák's lines in four orientations. Long ones drift, and short ones are taught and tested. */
    record Lines(int length, int testLength) implements Stimuli {
        public Lines {
            require(length >= 2 && testLength >= 2, "length and test-length must each be at least 2");
        }

        @Override
        public Material load(Seed seed) {
            return new Material(Bars.ofLength(length), Bars.ofLength(testLength), Bars.ofLength(testLength));
        }
    }

    /**
     * Stimuli in files. With only {@code drifting}, a share of them is held out for the test. With {@code taught} but
     * no {@code tested}, the taught ones are tested; the other way round, the drifting ones are taught.
     */
    record Stored(Path drifting, Optional<Path> taught, Optional<Path> tested, double heldOut, int distortions)
            implements Stimuli {
        public Stored {
            SharedKeys.requireHeldOut(heldOut);
            Material.requireDistortions(distortions);
        }

        static Stored from(Settings settings, Config config) {
            return new Stored(
                    settings.get("drifting", config::asPath),
                    settings.optional("taught", config::asPath),
                    settings.optional("tested", config::asPath),
                    settings.number("held-out", 0.2),
                    settings.integer("distortions", 0));
        }

        @Override
        public Material load(Seed seed) {
            return read(seed).withDistortions(distortions, seed.derive("distortions"));
        }

        private Material read(Seed seed) {
            if (taught.isEmpty() && tested.isEmpty()) {
                return Material.holdingOut(StimulusFiles.readLabelled(drifting), heldOut, seed.derive("held-out"));
            }
            List<Stimulus> lessons = StimulusFiles.readLabelled(taught.orElse(drifting));
            return new Material(taught.isPresent() ? familiar(seed) : lessons, lessons, testedAfter(lessons));
        }

        /** The stimuli to test, given those that were read to be taught. */
        List<Stimulus> testedAfter(List<Stimulus> lessons) {
            if (tested.isEmpty()) {
                return lessons;
            }
            List<Stimulus> test = StimulusFiles.readLabelled(tested.get());
            if (!test.equals(lessons)) {
                requireLabels(taught.orElse(drifting), lessons);
                requireLabels(tested.get(), test);
            }
            return test;
        }

        private static void requireLabels(Path source, List<Stimulus> stimuli) {
            require(
                    !StimulusFiles.isLabelledByIndex(source, stimuli),
                    "%s: has no labels, and its indices or file numbers do not name other stimuli; put pictures in a"
                            + " folder for each class, or save an .npz with an array called 'labels'",
                    source);
        }

        @Override
        public List<Stimulus> familiar(Seed seed) {
            return StimulusFiles.readIgnoringLabelFiles(drifting);
        }
    }
}
