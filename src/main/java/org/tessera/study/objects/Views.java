package org.tessera.study.objects;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.tessera.conjunction.Similarity;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.experiment.Control;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Protocol;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.experiment.Training;
import org.tessera.measure.NearestPicture;
import org.tessera.measure.PixelClassifier;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.plot.ObjectFigures;
import org.tessera.pooling.Joins;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Stimulus;

/**
 * New objects in new views (§3.3). Pools and a similarity are learned from familiar objects, with no labels. New ones
 * are each taught in one view and tested in others. Every control has the very same fragments.
 */
@Kind(name = "views", means = "new objects are each taught in one view and tested in others")
record Views(
        @Key(means = "the network, or the path of a file that describes it")
        Description network,

        @Key(means = "the objects and their views") ViewedObjects stimuli,

        @Key(means = "how pooling over position is learned, unless it is wired")
        Training training,

        @Key(means = "how the network is tested") ViewTesting test)
        implements Experiment {
    record ViewTesting(
            @Key(or = "true", means = "whether the controls are run")
            boolean controls) {}

    private static final String PIXELS = "pixels";

    private static final Control MAIN = new Control("main", "the trained network", main -> main);
    private static final Control PLAIN = control("plain", "no pools over views, and no similarity", Joins.APART, false);
    private static final Control DEALT =
            control("shuffled", "fragments dealt among the pools at random", Joins.SHUFFLED, true);

    /** For a network that learns a similarity as well as pools. */
    private static final List<Control> OF_BOTH = List.of(
            control("pools-alone", "no learned similarity", Joins.JOINED, false),
            control("similarity-alone", "each fragment in a pool of its own", Joins.APART, true),
            DEALT,
            control("shuffled-alone", "fragments dealt at random, and no similarity", Joins.SHUFFLED, false),
            PLAIN);

    private static Control control(String name, String means, Joins joins, boolean learnsSimilarity) {
        return new Control(name, means, main -> {
            Protocol pooled =
                    joins == Joins.JOINED ? main : main.with(main.network().with(joins));
            return learnsSimilarity ? pooled : with(Similarity.CORRELATION, pooled);
        });
    }

    private static Protocol with(Similarity similarity, Protocol protocol) {
        return protocol.with(
                protocol.network().with(protocol.network().readout().with(similarity)));
    }

    @Override
    public Setup setup() {
        return Setup.drifting(network, seed -> stimuli.familiar(network.retina(), seed), training);
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        Result result = new Result(seed);
        result.describe(
                "New objects were each taught in one view and tested in others." + Showing.about(network, training));
        ViewAnswers identity = new ViewAnswers();
        ViewAnswers classes = new ViewAnswers();
        List<Course> courses = stimuli.load(network.retina(), seed);
        Result later = new Result(seed);
        for (Course course : courses) {
            Protocol protocol =
                    new Protocol(network, List.of(), training.drift(course.familiar(), seed), training.rule());
            try (Network main = Network.build(network, seed)) {
                boolean first = course.equals(courses.get(0));
                // The result keeps the first course's network, and says how its training went.
                protocol.train(main, first ? result : later, progress);
                identity.test(MAIN.name(), main, course.identity());
                if (first) {
                    illustrate(main, course, result);
                }
                for (Control control : controls()) {
                    control.run(main, protocol, twin -> identity.test(control.name(), twin, course.identity()));
                }
                for (Control control : test.controls ? List.of(MAIN, DEALT, PLAIN) : List.of(MAIN)) {
                    testClasses(control.name(), control.beside(main, protocol), main, course, classes);
                }
            }
            if (test.controls) {
                byPixels(course, identity, classes, seed);
            }
        }
        later.seconds().forEach(result::spent);
        identity.report(stimuli, result);
        classes.reportClasses(result);
        result.explain(OF_BOTH.stream().collect(Collectors.toMap(Control::name, Control::means)));
        return result;
    }

    private List<Control> controls() {
        if (!test.controls) {
            return List.of();
        }
        return network.readout().similarity() == Similarity.CORRELATION ? List.of(DEALT, PLAIN) : OF_BOTH;
    }

    /** A class's unit is the mean of its examples once they are decorrelated, which is a least-squares readout. */
    private void testClasses(String condition, Protocol protocol, Network main, Course course, ViewAnswers classes) {
        if (course.classes().isEmpty()) {
            return;
        }
        Protocol decorrelated = with(Similarity.DECORRELATED, protocol);
        try (Network twin = decorrelated.twinOf(main)) {
            for (Course.Round round : course.classes()) {
                decorrelated
                        .with(training.drift(round.taught(), main.history().seed()))
                        .train(twin);
                classes.test(condition, twin, List.of(round));
            }
        }
    }

    private void byPixels(Course course, ViewAnswers identity, ViewAnswers classes, Seed seed) {
        for (Course.Round round : course.identity()) {
            NearestPicture templates = new NearestPicture(round.taught(), network.retina());
            identity.add(PIXELS, round, templates::recognize);
        }
        if (network.readout().similarity() != Similarity.OVERLAP) {
            try (PixelClassifier pixels = PixelClassifier.withSimilarity(
                    Drift.of(course.familiar()), network.retina(), network.readout(), seed)) {
                for (Course.Round round : course.identity()) {
                    pixels.teachAfresh(round.taught());
                    identity.add(PIXELS + "-similarity", round, pixels::recognize);
                }
            }
        }
        for (Course.Round round : course.classes()) {
            try (PixelClassifier pixels =
                    new PixelClassifier(round.taught(), network.retina(), network.readout(), seed)) {
                classes.add(PIXELS, round, pixels::recognize);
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
        Showing.illustrate(main, furthest.get(0), result);
    }
}
