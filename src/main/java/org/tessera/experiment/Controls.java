package org.tessera.experiment;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tessera.conjunction.Recognition;
import org.tessera.core.Names;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.measure.Answer;
import org.tessera.network.Network;
import org.tessera.network.Trial;
import org.tessera.network.Unit;
import org.tessera.pooling.Rule;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Rearrangement;
import org.tessera.stimulus.Stimulus;

/** Runs each {@link Control} on the stimuli and trials of a main network, which has been trained and taught. */
record Controls(Network main, Drift drift, Rule rule, TransferTask test, List<Long> curve) {
    static final String REARRANGED = "rearranged-rejected";

    static final String APART = "main-apart";

    /** The conditions of some controls. If any is tested apart from the taught place, so is the main network. */
    List<Condition> run(List<Control> controls, Progress progress) {
        List<Condition> conditions = new ArrayList<>();
        if (controls.stream().anyMatch(Control::startsAtTaughtPlace)) {
            conditions.add(Condition.of(APART, test.answers(main, test.apart().trials())));
        }
        Cores.map(controls, this::run, "Controls", progress).forEach(conditions::addAll);
        return conditions;
    }

    /** The conditions of a control: none if these stimuli leave no room for it. */
    private List<Condition> run(Control control) {
        String name = Names.of(control);
        return switch (control) {
            case UNTRAINED, WIRED -> List.of(fixed(control));
            case SHUFFLED, NO_TRACE, WRONG_ORDER, WRONG_MOTION, SCRAMBLED -> List.of(learning(control));
            case REGION -> region();
            case TEMPLATE -> List.of(template(name));
            case REARRANGED -> rearranged();
        };
    }

    private Condition fixed(Control control) {
        try (Network twin = control.twinOf(main, test.taughtPlace(), drift, rule)) {
            return Condition.of(Names.of(control), twin, control.take(test));
        }
    }

    private Condition learning(Control control) {
        try (Network twin = control.untrainedTwinOf(main, test.taughtPlace())) {
            LearningCurve followed = new LearningCurve(twin, control.take(test));
            for (long total : curve) {
                followed.measure();
                control.train(twin, drift.frames(total - twin.history().asked()), rule);
            }
            return followed.end(Names.of(control));
        }
    }

    /** Where the main drift was confined already, the rest of the retina is tested. Otherwise a twin's is confined. */
    private List<Condition> region() {
        Size retina = main.retina();
        Region swept = drift.swept(retina);
        if (!swept.equals(Region.of(retina))) {
            return neverSwept(main, swept, test.at()).stream().toList();
        }
        Size extent = test.material().extent();
        Region half = new Region(0, 0, Math.max(1, retina.width() / 2), retina.height());
        if (half.placesFor(extent).size() < 2) {
            return List.of();
        }
        Position at = new Position(
                Math.min(test.at().x(), half.width() - extent.width()),
                test.at().y());
        try (Network twin = main.twin(false)) {
            twin.learn(drift.within(half), rule);
            Condition inside = Condition.of("swept-half", test.moved(at, half).give(twin));
            return Stream.concat(Stream.of(inside), neverSwept(twin, half, at).stream())
                    .toList();
        }
    }

    /** Tests in the largest strip of the retina that lies outside a region, if the stimuli fit there. */
    private Optional<Condition> neverSwept(Network network, Region swept, Position taughtAt) {
        return swept.stripsAround(network.retina()).stream()
                .filter(strip -> !strip.placesFor(test.material().extent()).isEmpty())
                .max(Comparator.comparingInt(strip -> strip.width() * strip.height()))
                .map(strip -> Condition.of(
                        "never-swept",
                        test.answers(network, test.moved(taughtAt, strip).trials())));
    }

    private Condition template(String name) {
        return Condition.of(name, test.byTemplates(test.trials()), test.byTemplates(test.trialsAtTaughtPlace()));
    }

    /** A forced choice: an answer is the target unit's response to the distractor, and right if that is the lower. */
    private List<Condition> rearranged() {
        List<Trial> targets = new ArrayList<>();
        List<Trial> distractors = new ArrayList<>();
        for (int k = 0; k < test.trials().size(); k++) {
            Trial trial = test.trials().get(k);
            Stimulus target = trial.stimulus();
            Rearrangement.of(target.pattern(), test.seed().derive(REARRANGED).derive(k))
                    .ifPresent(jumble -> {
                        targets.add(trial);
                        distractors.add(new Trial(target.showing(jumble), trial.at()));
                    });
        }
        List<Recognition> intact = ownUnit(targets);
        List<Recognition> jumbled = ownUnit(distractors);
        List<Answer> answers = IntStream.range(0, targets.size())
                .mapToObj(k -> new Answer(
                        distractors.get(k),
                        jumbled.get(k),
                        jumbled.get(k).score() < intact.get(k).score()))
                .toList();
        return answers.isEmpty() ? List.of() : List.of(Condition.of(REARRANGED, answers));
    }

    private List<Recognition> ownUnit(List<Trial> trials) {
        Iterator<Trial> shown = trials.iterator();
        return test.units().show(main, trials, activity -> {
            String label = shown.next().stimulus().label();
            return new Recognition(label, activity.responseOf(new Unit.Conjunction(label)));
        });
    }
}
