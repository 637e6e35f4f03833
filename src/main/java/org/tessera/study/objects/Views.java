package org.tessera.study.objects;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.tessera.conjunction.Similarity;
import org.tessera.core.Names;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.experiment.Config;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.measure.NearestPicture;
import org.tessera.measure.PixelClassifier;
import org.tessera.measure.SimilarPixels;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.plot.ObjectFigures;
import org.tessera.pooling.Joins;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Stimulus;

/**
 * New objects in new views (§3.3). Joins and a similarity are learned from familiar objects, with no labels. New ones
 * are each taught in one view and tested in others. Every control has the very same fragments.
 */
public final class Views implements Experiment {
    /** A way to run the test. The first is the network as it is described. */
    private enum Condition {
        MAIN(Joins.JOINED, true),
        POOLS_ALONE(Joins.JOINED, false),
        SIMILARITY_ALONE(Joins.APART, true),
        SHUFFLED(Joins.SHUFFLED, true),
        SHUFFLED_ALONE(Joins.SHUFFLED, false),
        PLAIN(Joins.APART, false);

        private final Joins pools;
        private final boolean learnsSimilarity;

        Condition(Joins pools, boolean learnsSimilarity) {
            this.pools = pools;
            this.learnsSimilarity = learnsSimilarity;
        }

        /** Whether it has pools or a similarity, but not the other. Where there is no similarity, it adds nothing. */
        boolean isAlone() {
            return learnsSimilarity == (pools == Joins.APART);
        }

        Description of(Description main) {
            Description pooled = pools == Joins.JOINED ? main : main.with(pools);
            return learnsSimilarity ? pooled : pooled.with(main.readout().with(Similarity.CORRELATION));
        }
    }

    private static final String PIXELS = "pixels";

    private final Description description;
    private final ViewedObjects stimuli;
    private final boolean controls;

    public Views(Settings settings, Config config) {
        description = WiredNetwork.from(settings);
        stimuli = settings.section("stimuli", keys -> ViewedObjects.from(keys, config));
        controls = settings.section("test", keys -> keys.flag("controls", true));
    }

    @Override
    public Setup setup() {
        return WiredNetwork.setup(description, seed -> stimuli.familiar(description.retina(), seed));
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        Result result = new Result(seed);
        result.describe(
                "New objects were each taught in one view and tested in others. Pooling over position is wired.");
        ViewScores identity = new ViewScores();
        ViewScores classes = new ViewScores();
        List<Course> courses = stimuli.load(description.retina(), seed);
        for (Course course : courses) {

            try (Network main = Network.build(description, seed)) {
                main.reportTo(progress);
                result.timed("training", () -> WiredNetwork.watching(main, course.familiar()));
                test(main, course.identity(), Names.of(Condition.MAIN), identity);
                if (course.equals(courses.get(0))) {
                    illustrate(main, course, result);
                }
                main.reportTo(Progress.SILENT);
                for (Condition condition : conditions()) {
                    if (condition != Condition.MAIN) {
                        runControl(condition, main, course, identity);
                    }
                    if (!course.classes().isEmpty() && !condition.isAlone()) {
                        testClasses(condition, main, course, classes);
                    }
                }
            }
            if (controls) {
                byPixels(course, identity, classes, seed);
            }
        }
        identity.report(stimuli, result);
        classes.reportClasses(result);
        return result;
    }

    private List<Condition> conditions() {
        boolean learnsSimilarity = description.readout().similarity() != Similarity.CORRELATION;
        return Arrays.stream(Condition.values())
                .filter(condition -> controls || condition == Condition.MAIN)
                .filter(condition -> learnsSimilarity || !condition.isAlone())
                .toList();
    }

    private static void runControl(Condition condition, Network main, Course course, ViewScores identity) {
        try (Network twin = main.twin(condition.of(main.description()))) {
            test(WiredNetwork.watching(twin, course.familiar()), course.identity(), Names.of(condition), identity);
        }
    }

    /** A class's unit is the mean of its examples once they are decorrelated, which is a least-squares readout. */
    private void testClasses(Condition condition, Network main, Course course, ViewScores classes) {
        Description decorrelated =
                condition.of(description).with(description.readout().with(Similarity.DECORRELATED));
        try (Network twin = main.twin(decorrelated)) {
            for (Course.Round round : course.classes()) {
                test(WiredNetwork.watching(twin, round.taught()), List.of(round), Names.of(condition), classes);
            }
        }
    }

    private static void test(Network network, List<Course.Round> rounds, String condition, ViewScores scores) {
        for (Course.Round round : rounds) {
            network.forgetLessons();
            network.teach(round.taught(), WiredNetwork.CORNER);
            scores.add(condition, round, network::recognize);
        }
    }

    private void byPixels(Course course, ViewScores identity, ViewScores classes, Seed seed) {
        for (Course.Round round : course.identity()) {
            NearestPicture templates = new NearestPicture(round.taught(), description.retina());
            identity.add(
                    PIXELS,
                    round,
                    trials -> trials.stream().map(templates::recognize).toList());
        }
        if (description.readout().similarity() != Similarity.OVERLAP) {
            try (SimilarPixels pixels =
                    new SimilarPixels(Drift.of(course.familiar()), description.retina(), description.readout(), seed)) {
                for (Course.Round round : course.identity()) {
                    pixels.teachAfresh(round.taught());
                    identity.add(
                            PIXELS + "-similarity",
                            round,
                            trials -> trials.stream().map(pixels::recognize).toList());
                }
            }
        }
        for (Course.Round round : course.classes()) {
            try (PixelClassifier pixels =
                    new PixelClassifier(round.taught(), description.retina(), description.readout(), seed)) {
                classes.add(
                        PIXELS,
                        round,
                        trials -> trials.stream()
                                .map(trial -> pixels.recognize(trial.stimulus().pattern()))
                                .toList());
            }
        }
    }

    /** The network holds the last round's lessons. */
    private static void illustrate(Network main, Course course, Result result) {
        Course.Round round = course.identity().get(course.identity().size() - 1);
        List<Stimulus> furthest =
                Objects.requireNonNull(round.tested().get(round.tested().lastKey()));
        List<Stimulus> views = new ArrayList<>();
        for (Stimulus taught : round.taught().subList(0, Math.min(round.taught().size(), ObjectFigures.ROWS))) {
            views.add(taught);
            round.tested().values().stream()
                    .flatMap(List::stream)
                    .filter(view -> view.label().equals(taught.label()))
                    .limit(ObjectFigures.COLUMNS - 1)
                    .forEach(views::add);
        }
        result.figure("stimuli", ObjectFigures.views(views));
        WiredNetwork.illustrate(main, furthest.get(0), result);
    }
}
