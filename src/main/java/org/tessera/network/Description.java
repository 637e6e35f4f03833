package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.tessera.conjunction.Readout;
import org.tessera.core.Position;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.fragment.F1;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Subimages;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

/**
 * What a network is before it learns anything: the contents of a file in {@code networks}. The conjunction units read
 * the pools of every stage.
 *
 * @param scrambled the control in which each position numbers its F1 units in an order of its own
 */
public record Description(
        Size retina, List<Stage.Plan> stages, Readout readout, boolean scrambled, Optional<Crops> crops) {
    public Description {
        stages = List.copyOf(stages);
        require(!stages.isEmpty(), "a network needs at least one stage");
        require(!stages.get(0).isStacked(), "the first stage has none below it to take conjunctions of");
        require(stages.stream().map(Stage.Plan::name).distinct().count() == stages.size(), "two stages share a name");
        for (Stage.Plan stage : stages) {
            F1.requireWithinLimit(
                    retina,
                    Math.max(stage.fragments().mostTypes(), stage.pools().orElse(1)));
            require(
                    crops.isPresent() || !(stage.fragments() instanceof Subimages cut && cut.reach() > 0),
                    "the stage '%s' has a reach, which needs a 'crops' section to fix where things lie",
                    stage.name());
            require(
                    crops.isEmpty() || stage.isWired(),
                    "with a 'crops' section, stages must be of subimages or relations");
        }
        for (int k = 1; k < stages.size(); k++) {
            stages.get(k).requireCanFollow(stages.get(k - 1));
        }
    }

    /** A network that sees pictures as they are. */
    public Description(Size retina, List<Stage.Plan> stages, Readout readout, boolean scrambled) {
        this(retina, stages, readout, scrambled, Optional.empty());
    }

    /** A stage for each kind of fragment, with a pool for each type, and the usual conjunction units. */
    public static Description of(Size retina, Fragments... kinds) {
        List<Stage.Plan> stages = IntStream.range(0, kinds.length)
                .mapToObj(k -> Stage.Plan.of("stage-" + (k + 1), kinds[k]))
                .toList();
        return new Description(retina, stages, Readout.DEFAULT, false);
    }

    /** Reads the keys of a file in {@code networks}. */
    public static Description from(Settings settings) {
        return new Description(
                settings.get("retina", Settings::asSize),
                settings.section(
                        "stages",
                        all -> all.keys().stream()
                                .map(name -> all.section(name, stage -> Stage.Plan.from(name, stage)))
                                .toList()),
                settings.section("conjunctions", Readout::from),
                settings.flag("scrambled", false),
                settings.optionalSection("crops", Crops::from));
    }

    /** What {@link #from} reads back as this. */
    public Map<String, Object> settings() {
        Map<String, Object> plans = new LinkedHashMap<>();
        stages.forEach(stage -> plans.put(stage.name(), stage.settings()));
        Map<String, Object> all = Settings.map(
                "retina",
                List.of(retina.width(), retina.height()),
                "stages",
                plans,
                "conjunctions",
                readout.settings(),
                "scrambled",
                scrambled);
        crops.ifPresent(given -> all.put("crops", given.settings()));
        return all;
    }

    /** With the scrambled control on or off. */
    public Description scrambled(boolean scramble) {
        return new Description(retina, stages, readout, scramble, crops);
    }

    /** With other conjunction units. */
    public Description with(Readout other) {
        return new Description(retina, stages, other, scrambled, crops);
    }

    /** With other stages. */
    public Description with(List<Stage.Plan> others) {
        return new Description(retina, others, readout, scrambled, crops);
    }

    /** With these as the labels of the crops that show none of the classes. */
    public Description withBackground(List<String> labels) {
        require(crops.isPresent(), "only a network with a 'crops' section has background");
        return new Description(retina, stages, readout, scrambled, crops.map(given -> given.withBackground(labels)));
    }

    /** With a change to every stage of subimages. */
    public Description withSubimages(UnaryOperator<Subimages> change) {
        return with(stages.stream()
                .map(stage -> stage.fragments() instanceof Subimages cut
                        ? new Stage.Plan(stage.name(), change.apply(cut), stage.pools())
                        : stage)
                .toList());
    }

    /** Whether no stage needs drift to pool over position, so that teaching alone can make the network. */
    public boolean isWired() {
        return stages.stream().allMatch(Stage.Plan::isWired);
    }

    /** What the retina is shown in a trial. */
    public Trial onRetina(Trial trial) {
        return crops.isEmpty() ? trial : new Trial(onRetina(trial.stimulus()), new Position(0, 0), trial.window());
    }

    Stimulus onRetina(Stimulus stimulus) {
        return crops.isEmpty() ? stimulus : Crops.fitted(stimulus, retina);
    }

    /** An example as fragments are chosen by it: on the retina, and with no label if it is background. */
    Stimulus studied(Stimulus example) {
        boolean member = crops.map(given -> given.isClass(example.label())).orElse(true);
        return onRetina(member ? example : new Stimulus(example.name(), "", example.pattern()));
    }

    Drift onRetina(Drift drift) {
        return crops.isEmpty() ? drift : drift.showing(pattern -> Warp.resized(Picture.of(pattern), retina));
    }
}
