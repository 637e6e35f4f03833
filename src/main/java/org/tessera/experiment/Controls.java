package org.tessera.experiment;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.collections4.ListUtils;
import org.tessera.core.Cores;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.measure.Answer;
import org.tessera.measure.Jumbles;
import org.tessera.network.Activity;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.network.Unit;

/**
 * Runs the controls of a trained and taught network, on the same stimuli and trials.
 *
 * @param rounds the task, once for each set of lessons
 * @param afterDrift what else a twin learns before it is taught, as the main network did
 * @param curve the numbers of frames after which a twin is tested as it learns; empty for no learning curve
 */
public record Controls(
        Network main, Protocol protocol, List<TransferTask> rounds, Consumer<Network> afterDrift, List<Long> curve) {
    /** The names of the controls that train a twin network. */
    public static final List<String> TWINS = Control.ofPosition(Region.of(new Size(1, 1))).stream()
            .map(Control::name)
            .toList();

    /** The name of the control that matches pixel templates. */
    public static final String TEMPLATE = "template";

    /** The names of all the controls. The last two change the test and not the training. */
    static final List<String> ALL = ListUtils.union(TWINS, List.of(TEMPLATE, "region", "rearranged"));

    static final String REARRANGED = "rearranged-rejected";

    /** Runs the named controls. If some are tested away from the taught place, the main network is tested there too. */
    public List<Condition> run(List<String> asked, Progress progress) {
        // No rule is applied to a wired network, so a change to its training would only repeat the main result.
        List<String> names =
                main.description().isWired() ? ListUtils.retainAll(asked, List.of(TEMPLATE, "rearranged")) : asked;
        List<Condition> conditions = new ArrayList<>();
        if (names.stream().flatMap(name -> twin(name).stream()).anyMatch(this::isLocal)) {
            conditions.add(mainApart());
        }
        Cores.map(names, this::run, "Controls", progress).forEach(conditions::addAll);
        return conditions;
    }

    /** Trains a control's twin and tests it: apart from the taught place, if it was given pools there. */
    public Condition run(Control control) {
        Protocol changed = control.beside(main, protocol);
        List<TransferTask> taken = isLocal(control) ? apart() : rounds;
        try (Network twin = changed.twinOf(main)) {
            LearningCurve followed = new LearningCurve(twin, taken.get(0));
            boolean gradual = changed.rule().needsMotion() && !curve.isEmpty();
            for (long total : gradual ? curve : List.of(changed.drift().frames())) {
                followed.measure();
                changed.with(changed.drift().frames(total - twin.history().asked()))
                        .train(twin);
            }
            afterDrift.accept(twin);
            Condition condition = Condition.of(control.name(), control.means(), twin, taken);
            return curve.isEmpty() ? condition : followed.end(condition);
        }
    }

    /** Runs one control. It gives no condition if the stimuli do not allow it. */
    private List<Condition> run(String name) {
        return switch (name) {
            case TEMPLATE -> List.of(template());
            case "region" -> region(rounds.get(0));
            case "rearranged" -> rearranged(rounds.get(0));
            default -> List.of(run(twin(name).orElseThrow()));
        };
    }

    private Optional<Control> twin(String name) {
        return Control.ofPosition(rounds.get(0).taughtPlace()).stream()
                .filter(control -> control.name().equals(name))
                .findFirst();
    }

    private boolean isLocal(Control control) {
        return control.beside(main, protocol).given().isPresent();
    }

    private List<TransferTask> apart() {
        return rounds.stream().map(TransferTask::apart).toList();
    }

    private Condition mainApart() {
        String means = "the trained network, tested only away from the taught place, as its controls are";
        if (rounds.size() > 1) {
            return Condition.of("main-apart", means, main, apart());
        }
        // With one round, the network still holds that round's lessons.
        TransferTask test = apart().get(0);
        List<Answer> moved = test.answers(main, test.trials());
        return new Condition("main-apart", means, moved, test.answers(main, test.trialsAtTaughtPlace()));
    }

    /** Tests where nothing drifted. If the main drift covered the whole retina, a twin is trained on half of it. */
    private List<Condition> region(TransferTask test) {
        Size retina = main.retina();
        Region swept = protocol.drift().swept(retina);
        if (!swept.equals(Region.of(retina))) {
            return neverSwept(main, swept, test);
        }
        Size extent = test.stimuli().extent();
        Region half = new Region(0, 0, Math.max(1, retina.width() / 2), retina.height());
        if (half.placesFor(extent, test.step()).size() < 2) {
            return List.of();
        }
        int x = Math.min(test.at().x(), half.width() - extent.width());
        TransferTask inside = test.moved(new Position(x, test.at().y()), half);
        String means = "drift covers half of the retina, and the test is in that half";
        Control confined =
                new Control("swept-half", means, all -> all.with(all.drift().within(half)));
        return confined.run(main, protocol, twin -> {
            Condition within = new Condition(confined.name(), means, inside.give(twin), List.of());
            return ListUtils.union(List.of(within), neverSwept(twin, half, inside));
        });
    }

    /** Tests in the largest strip of the retina outside the swept region, if the stimuli fit there. */
    private static List<Condition> neverSwept(Network network, Region swept, TransferTask test) {
        return swept.stripsAround(network.retina()).stream()
                .filter(strip -> !strip.placesFor(test.stimuli().extent()).isEmpty())
                .max(Comparator.comparingInt(strip -> strip.width() * strip.height()))
                .map(strip -> test.answers(network, test.moved(test.at(), strip).trials()))
                .map(said -> List.of(new Condition("never-swept", "tested where nothing drifted", said, List.of())))
                .orElse(List.of());
    }

    private Condition template() {
        List<Answer> answers = new ArrayList<>();
        List<Answer> atTaughtPlace = new ArrayList<>();
        for (TransferTask round : rounds) {
            answers.addAll(round.byTemplates(main.layers().lens(), round.trials()));
            atTaughtPlace.addAll(round.byTemplates(main.layers().lens(), round.trialsAtTaughtPlace()));
        }
        return new Condition(TEMPLATE, "pixel templates, stored at the taught place", answers, atTaughtPlace)
                .followed(answers, new TreeMap<>());
    }

    private List<Condition> rearranged(TransferTask test) {
        Jumbles jumbles =
                Jumbles.of(test.trials(), Jumbles.USUAL_TILES, test.seed().derive(REARRANGED));
        List<Answer> answers = jumbles.choices(trials -> ownUnit(test, trials));
        String means = "each stimulus is told from a jumble of its own parts";
        return answers.isEmpty() ? List.of() : List.of(new Condition(REARRANGED, means, answers, List.of()));
    }

    /** The response, in each trial, of the conjunction unit for the stimulus's own label. */
    private double[] ownUnit(TransferTask test, List<Trial> trials) {
        Iterator<Trial> shown = trials.iterator();
        Function<Activity, Double> response = activity ->
                activity.responseOf(new Unit.Conjunction(shown.next().stimulus().label()));
        return test.units().show(main, trials, response).stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
    }
}
