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
import org.tessera.plot.Sheets;
import org.tessera.pooling.Joins;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Stimulus;
import org.tessera.study.objects.ViewedObjects.Round;
import org.tessera.study.objects.ViewedObjects.ViewSets;

/**
 * New objects in new views (§3.3). Pools and a similarity are learned from familiar objects, with no labels. New ones
 * are each taught in one view and tested in others. Every control has the very same fragments.
 */
@Kind(name = "views", means = "new objects are each taught in one view and tested in others")
record NewViews(
        @Key(means = "the network, or the path of a file that describes it")
        Description network,

        @Key(means = "the objects and their views") ViewedObjects stimuli,

        @Key(means = "how pooling over position is learned, if the network's `position` is `learned`")
        Training training,

        @Key(means = "how the network is tested") ViewTesting test)
        implements Experiment {
    record ViewTesting(
            @Key(or = "true", means = "whether the controls are run")
            boolean controls) {}

    private static final String PIXELS = "pixels";

    private static final Control PLAIN = Control.ofNetwork(
            "plain", "no pooling over views, and no learned similarity", main -> alone(main.with(Joins.APART)));

    /** The controls of a network that learns a similarity as well as pools. */
    private static final List<Control> OF_BOTH = List.of(
            Control.ofNetwork("pools-alone", "no learned similarity", NewViews::alone),
            Control.ofNetwork("similarity-alone", "each fragment in a pool of its own", main -> main.with(Joins.APART)),
            Control.DEALT,
            Control.ofNetwork(
                    "shuffled-alone",
                    "random pools, and no learned similarity",
                    main -> alone(main.with(Joins.SHUFFLED))),
            PLAIN);

    private static Description alone(Description pools) {
        return pools.with(pools.readout().with(Similarity.CORRELATION));
    }

    @Override
    public Setup setup() {
        return Setup.drifting(network, seed -> stimuli.familiar(network.retina(), seed), training);
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        Result result = new Result(seed);
        result.describe("New objects were each taught in one view and tested in others.");
        ViewAnswers identity = new ViewAnswers();
        ViewAnswers classes = new ViewAnswers();
        List<ViewSets> all = stimuli.load(network.retina(), seed);
        Result later = new Result(seed);
        for (ViewSets sets : all) {
            Protocol protocol =
                    new Protocol(network, List.of(), training.drift(sets.familiar(), seed), training.rule());
            try (Network main = Network.build(network, seed)) {
                boolean first = sets.equals(all.get(0));
                // The result keeps the first network, and says how its training went.
                protocol.train(main, first ? result : later, progress);
                identity.test("main", main, sets.identity());
                if (first) {
                    illustrate(main, sets, result);
                }
                testClasses("main", protocol, main, sets, classes);
                for (Control control : controls()) {
                    Protocol changed = control.beside(main, protocol);
                    try (Network twin = changed.variantOf(main)) {
                        identity.test(control.name(), twin, sets.identity());
                    }
                    if (List.of(Control.DEALT, PLAIN).contains(control)) {
                        testClasses(control.name(), changed, main, sets, classes);
                    }
                }
            }
            if (test.controls) {
                byPixels(sets, identity, classes, seed);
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
        return network.readout().similarity() == Similarity.CORRELATION ? List.of(Control.DEALT, PLAIN) : OF_BOTH;
    }

    /** Tests classes by a least-squares readout: each class's unit is the mean of its decorrelated examples. */
    private void testClasses(String condition, Protocol protocol, Network main, ViewSets sets, ViewAnswers classes) {
        Description pools = protocol.network();
        Protocol decorrelated = protocol.with(pools.with(pools.readout().with(Similarity.DECORRELATED)));
        for (Round round : sets.classes()) {
            Drift examples = training.drift(round.taught(), main.history().seed());
            try (Network twin = decorrelated.with(examples).variantOf(main)) {
                classes.test(condition, twin, List.of(round));
            }
        }
    }

    private void byPixels(ViewSets sets, ViewAnswers identity, ViewAnswers classes, Seed seed) {
        for (Round round : sets.identity()) {
            NearestPicture templates = new NearestPicture(round.taught(), network.retina());
            identity.add(PIXELS, round, templates::recognize);
        }
        if (network.readout().similarity() != Similarity.OVERLAP) {
            try (PixelClassifier pixels = PixelClassifier.withSimilarity(
                    Drift.of(sets.familiar()), network.retina(), network.readout(), seed)) {
                for (Round round : sets.identity()) {
                    pixels.teachAfresh(round.taught());
                    identity.add(PIXELS + "-similarity", round, pixels::recognize);
                }
            }
        }
        for (Round round : sets.classes()) {
            try (PixelClassifier pixels =
                    new PixelClassifier(round.taught(), network.retina(), network.readout(), seed)) {
                classes.add(PIXELS, round, pixels::recognize);
            }
        }
    }

    /** Draws the stimuli and an answer of the last round, whose lessons the network still holds. */
    private static void illustrate(Network main, ViewSets sets, Result result) {
        Round round = sets.identity().get(sets.identity().size() - 1);
        List<Stimulus> furthest =
                Objects.requireNonNull(round.tested().get(round.tested().lastKey()));
        List<Stimulus> views = new ArrayList<>();
        for (Stimulus taught : round.taught().subList(0, Math.min(round.taught().size(), Sheets.ROWS))) {
            views.add(taught);
            round.tested().values().stream()
                    .flatMap(List::stream)
                    .filter(view -> view.label().equals(taught.label()))
                    .limit(Sheets.COLUMNS - 1)
                    .forEach(views::add);
        }
        result.figure("stimuli", Sheets.views(views));
        Illustrations.add(main, furthest.get(0), result);
    }
}
