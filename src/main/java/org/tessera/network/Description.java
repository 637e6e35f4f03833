package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tessera.conjunction.Readout;
import org.tessera.core.Key;
import org.tessera.core.Parameters;
import org.tessera.core.Size;
import org.tessera.fragment.F1;
import org.tessera.fragment.Fragments;
import org.tessera.pooling.Joins;
import org.tessera.stimulus.Pyramid;

/**
 * A network's design, before it learns anything: its retina, its stages and its conjunction units. A file in {@code
 * networks} holds one. In Java, start with {@link #of} and pass the result to {@link Network#build}.
 */
public record Description(
        @Key(means = "the retina's width and height, in pixels")
        Size retina,

        @Key(or = "1", in = "[1, 256]", means = "pictures are shrunk by this factor before F1 sees them")
        int scale,

        @Key(or = "1", in = "[1, 24]", means = "at how many sizes F1 is repeated, each a third of an octave coarser")
        int levels,

        @Key(means = "the stages, under names that you choose. Each is an F1 and its pools")
        List<Stage.Plan> stages,

        @Key(name = "conjunctions", means = "the units that name stimuli, from the pools of every stage")
        Readout readout,

        @Key(
                means = "whether pooling over position is learned or built in. By default it is `wired` for"
                        + " subimages and relations, and otherwise `learned`")
        Optional<PositionPooling> position,

        @Key(or = "false", means = "a control that shuffles the numbering of each position's F1 units")
        boolean scrambled,

        @Key(means = "for finding classes in scenes: every picture is stretched to fill the retina")
        Optional<Crops> crops) {
    /** If a picture spans more F1 positions than this, the default fragments see its texture and not its shape. */
    public static final int MOST_ACROSS = 80;

    private static final int USUAL_ACROSS = 32;

    /** How each pool gets its synapses from all over the retina. */
    public enum PositionPooling {
        /** They are learned from drift, by the rule that the network is trained with. */
        LEARNED,
        /** They are built in, so the network can be taught without any drift. */
        WIRED
    }

    public Description {
        Parameters.check(Description.class, retina, scale, levels, stages, readout, position, scrambled, crops);
        stages = List.copyOf(stages);
        require(
                crops.isEmpty() || (scale == 1 && levels == 1),
                "crops are stretched to the retina, so a network of crops has no 'scale' or 'levels'");
        require(
                levels == 1 || stages.stream().noneMatch(Stage.Plan::isStacked),
                "a network with several 'levels' cannot stack one stage on another");
        require(!stages.isEmpty(), "a network needs at least one stage");
        require(!stages.get(0).isStacked(), "the first stage has none below it to take its fragments from");
        require(stages.stream().map(Stage.Plan::name).distinct().count() == stages.size(), "two stages share a name");
        for (Stage.Plan stage : stages) {
            F1.requireWithinLimit(
                    new Pyramid(positions(retina, scale), levels).sheet(),
                    Math.max(stage.fragments().mostTypes(), stage.pools().orElse(1)));
            require(
                    crops.isPresent() || !stage.fragments().hasReach(),
                    "the stage '%s' has a reach, which needs a 'crops' section to fix where things lie",
                    stage.name());
        }
    }

    /** A description with the default scale (1) and levels (1), and no crops. */
    public Description(Size retina, List<Stage.Plan> stages, Readout readout, boolean scrambled) {
        this(retina, 1, 1, stages, readout, Optional.empty(), scrambled, Optional.empty());
    }

    /** A description with one stage for each kind of fragment, a pool for each type, and default conjunction units. */
    public static Description of(Size retina, Fragments... kinds) {
        List<Stage.Plan> stages = IntStream.range(0, kinds.length)
                .mapToObj(k -> Stage.Plan.of("stage-" + (k + 1), kinds[k]))
                .toList();
        return new Description(retina, stages, Readout.DEFAULT, false);
    }

    /** A copy with another {@link #scale} (pixels to each F1 position) and number of {@link #levels} (sizes). */
    public Description sampled(int pixels, int sizes) {
        return new Description(retina, pixels, sizes, stages, readout, position, scrambled, crops);
    }

    /** The layout of F1's positions at every level. */
    public Pyramid pyramid() {
        return new Pyramid(positions(retina, scale), levels);
    }

    private static Size positions(Size retina, int scale) {
        return new Size((retina.width() + scale - 1) / scale, (retina.height() + scale - 1) / scale);
    }

    /** Advice, for a message, on the settings that would make room for stimuli of this size without adding F1 units. */
    public String roomFor(Size stimuli) {
        Size room = stimuli.scaled(2, 2).union(retina);
        Size grid = positions(retina, scale);
        int coarser = Math.max((room.width() - 1) / grid.width(), (room.height() - 1) / grid.height()) + 1;
        return remedy(room, seesPictures() ? coarser : scale);
    }

    /** Advice, for a message, if pictures of this size span more than {@link #MOST_ACROSS} positions. */
    public Optional<String> tooFineFor(Size pictures) {
        int side = pictures.longerSide();
        return side <= MOST_ACROSS * scale || crops.isPresent() || levels > 1 || !seesPictures()
                ? Optional.empty()
                : Optional.of(remedy(pictures.scaled(2, 2).union(retina), (side - 1) / USUAL_ACROSS + 1));
    }

    private boolean seesPictures() {
        return stages.get(0).fragments().suited() == Fragments.Suited.PICTURES;
    }

    private String remedy(Size room, int pixels) {
        return "set " + (pixels == scale ? "" : "network.scale=" + pixels + " and ") + "network.retina=[" + room.width()
                + "," + room.height() + "], or give --stimuli with no config, and tessera chooses";
    }

    /** A copy with the scrambled control on or off. */
    public Description scrambled(boolean scramble) {
        return new Description(retina, scale, levels, stages, readout, position, scramble, crops);
    }

    /** A copy with other settings for the conjunction units. */
    public Description with(Readout other) {
        return new Description(retina, scale, levels, stages, other, position, scrambled, crops);
    }

    /** A copy with other stages. */
    public Description with(List<Stage.Plan> others) {
        return new Description(retina, scale, levels, others, readout, position, scrambled, crops);
    }

    /** A copy whose pooling over position is learned, or wired. */
    public Description with(PositionPooling how) {
        return new Description(retina, scale, levels, stages, readout, Optional.of(how), scrambled, crops);
    }

    /** A copy for a control, in which equivalent fragments are left in separate pools or are grouped at random. */
    public Description with(Joins joins) {
        return with(stages.stream().map(stage -> stage.with(joins)).toList());
    }

    /** A copy for a control, whose fragments are picked at random. */
    public Description atRandom() {
        return with(stages.stream().map(Stage.Plan::atRandom).toList());
    }

    /** A copy in which crops with these labels count as background. */
    public Description withBackground(List<String> labels) {
        require(crops.isPresent(), "only a network with a 'crops' section has background");
        Optional<Crops> changed = crops.map(given -> Parameters.with(given, "background", labels));
        return new Description(retina, scale, levels, stages, readout, position, scrambled, changed);
    }

    /** Whether pooling over position is built in at every stage, so that the network needs no drift. */
    public boolean isWired() {
        return stages.stream().allMatch(this::isWired);
    }

    /** Whether a stage's pooling over position is built in, rather than learned by a rule. */
    public boolean isWired(Stage.Plan stage) {
        return position.map(PositionPooling.WIRED::equals)
                .orElse(stage.fragments().isUsuallyWired());
    }
}
