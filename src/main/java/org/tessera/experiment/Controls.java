package org.tessera.experiment;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.tessera.core.Cores;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.measure.Answer;
import org.tessera.measure.Jumbles;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.network.Unit;

/**
 * Runs controls on the stimuli and trials of a main network, which has been trained by a protocol and taught.
 *
 * @param rounds the task, once for each set of lessons
 * @param afterDrift what else a twin learns before it is taught, as the main network did
 * @param curve the totals of frames at which a twin is tested as it learns; none, if there is no learning curve
 */
public record Controls(
        Network main, Protocol protocol, List<TransferTask> rounds, Consumer<Network> afterDrift, List<Long> curve) {
    /** The names of those that are a twin, trained otherwise. */
    public static final List<String> TWINS = Control.ofPosition(Region.of(new Size(1, 1))).stream()
            .map(Control::name)
            .toList();

    /** The name of pixels that are stored at the taught place. */
    public static final String TEMPLATE = "template";

    /** With those that change the test: where it is, and what the choice is between. */
    static final List<String> ALL = ListUtils.union(TWINS, List.of(TEMPLATE, "region", "rearranged"));

    static final String REARRANGED = "rearranged-rejected";

    /** The conditions of some controls. If any is tested apart from the taught place, so is the main network. */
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

    /** The conditions of a control: none if these stimuli leave no room for it. */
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
        String means = "the same, only at places apart from the taught one, as are the controls given pools there";
        // With one round it holds the right lessons already.
        return rounds.size() == 1
                ? new Condition(
                        "main-apart",
                        means,
                        rounds.get(0).answers(main, apart().get(0).trials()),
                        rounds.get(0).answers(main, rounds.get(0).trialsAtTaughtPlace()))
                : Condition.of("main-apart", means, main, apart());
    }

    /** Where the main drift was confined already, the rest of the retina is tested. Otherwise a twin's is confined. */
    private List<Condition> region(TransferTask test) {
        Size retina = main.retina();
        Region swept = protocol.drift().swept(retina);
        if (!swept.equals(Region.of(retina))) {
            return neverSwept(main, swept, test).stream().toList();
        }
        Size extent = test.stimuli().extent();
        Region half = new Region(0, 0, Math.max(1, retina.width() / 2), retina.height());
        if (half.placesFor(extent, test.step()).size() < 2) {
            return List.of();
        }
        Position at = new Position(
                Math.min(test.at().x(), half.width() - extent.width()),
                test.at().y());
        Control confined = new Control(
                "swept-half",
                "drift over half of the retina, tested there",
                all -> all.with(all.drift().within(half)));
        return confined.run(main, protocol, twin -> {
            Condition inside = new Condition(
                    confined.name(), confined.means(), test.moved(at, half).give(twin), List.of());
            return Stream.concat(Stream.of(inside), neverSwept(twin, half, test.moved(at, half)).stream())
                    .toList();
        });
    }

    /** Tests in the largest strip of the retina that lies outside a region, if the stimuli fit there. */
    private static Optional<Condition> neverSwept(Network network, Region swept, TransferTask test) {
        return swept.stripsAround(network.retina()).stream()
                .filter(strip -> !strip.placesFor(test.stimuli().extent()).isEmpty())
                .max(Comparator.comparingInt(strip -> strip.width() * strip.height()))
                .map(strip -> new Condition(
                        "never-swept",
                        "tested where nothing drifted",
                        test.answers(network, test.moved(test.at(), strip).trials()),
                        List.of()));
    }

    private Condition template() {
        List<Answer> answers = new ArrayList<>();
        List<Answer> atTaughtPlace = new ArrayList<>();
        for (TransferTask round : rounds) {
            answers.addAll(round.byTemplates(main.layers().lens(), round.trials()));
            atTaughtPlace.addAll(round.byTemplates(main.layers().lens(), round.trialsAtTaughtPlace()));
        }
        return new Condition(TEMPLATE, "pixels stored at the taught place", answers, atTaughtPlace)
                .followed(answers, new TreeMap<>());
    }

    private List<Condition> rearranged(TransferTask test) {
        List<Answer> answers = Jumbles.of(
                        test.trials(), Jumbles.USUAL_TILES, test.seed().derive(REARRANGED))
                .choices(trials -> ownUnit(test, trials));
        return answers.isEmpty()
                ? List.of()
                : List.of(new Condition(
                        REARRANGED, "the stimulus against its own parts, rearranged", answers, List.of()));
    }

    private double[] ownUnit(TransferTask test, List<Trial> trials) {
        Iterator<String> labels =
                trials.stream().map(trial -> trial.stimulus().label()).iterator();
        return test
                .units()
                .show(main, trials, activity -> activity.responseOf(new Unit.Conjunction(labels.next())))
                .stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
    }
}
