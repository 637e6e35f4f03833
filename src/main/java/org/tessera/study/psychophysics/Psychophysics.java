package org.tessera.study.psychophysics;

import static java.util.stream.Collectors.toSet;
import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.tessera.core.Cores;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Names;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.experiment.Experiment;
import org.tessera.experiment.Pretraining;
import org.tessera.experiment.RandomPictures;
import org.tessera.experiment.Result;
import org.tessera.experiment.Setup;
import org.tessera.experiment.StimulusSets;
import org.tessera.network.Network;
import org.tessera.plot.Drawing;
import org.tessera.plot.Figure;
import org.tessera.plot.Panel;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.PictureFamily;
import org.tessera.stimulus.Stimulus;

/**
 * Fine discriminations across a displacement (§1.2.1), before and after practice. A network that has seen one family
 * drift everywhere is copied for each observer, and the two rival accounts of §1.1 take the same trials.
 */
@Kind(name = "psychophysics", means = "fine discriminations across a displacement, before and after practice")
public record Psychophysics(
        @Key(placing = Key.Placing.INLINE, means = "the network, its training, and the place of practice")
        Pretraining preparation,

        @Key(name = "protocol", means = "the observers, the displacements, and the amounts of practice")
        Schedule schedule)
        implements Experiment {
    private static final int MOST_TRIALS = 10_000_000;
    private static final int PAIRS_DRAWN = 4;

    public Psychophysics {
        require(preparation.stimuli() instanceof RandomPictures, "stimuli.kind: must be pictures here");
        RandomPictures pictures = (RandomPictures) preparation.stimuli();
        require(pictures.novel() >= 2, "stimuli.novel: a block needs at least 2 trials");
        require(
                schedule.families().contains(pictures.family()),
                "protocol.families: must include the familiar one, %s",
                Names.of(pictures.family()));
        Size retina = preparation.network().retina();
        Position at = preparation.taughtAt();
        long reach = schedule.farthest();
        require(
                Math.min(at.x(), at.y()) >= reach
                        && Math.min(retina.width() - at.x(), retina.height() - at.y()) >= reach + pictures.side(),
                "protocol.displacements: a picture moved by %d from %s does not fit on the %s retina",
                reach,
                at,
                retina);
        double blocks =
                (2.0 * schedule.displacements().size() + schedule.places().size())
                        * Task.values().length
                        * Block.Model.values().length;
        require(
                blocks * schedule.families().size() * schedule.observers() * pictures.novel() <= MOST_TRIALS,
                "an experiment may have at most about %,d trials",
                MOST_TRIALS);
    }

    @Override
    public Setup setup() {
        return preparation.setup();
    }

    @Override
    public Result run(Seed seed, Progress progress) {
        Result result = new Result(seed);
        StimulusSets sets = pictures().load(seed);
        Set<Pattern> met = sets.familiar().stream().map(Stimulus::pattern).collect(toSet());
        List<PracticeCourse> courses = new ArrayList<>();
        for (PictureFamily family : schedule.families()) {
            for (int k = 0; k < schedule.observers(); k++) {
                courses.add(new PracticeCourse(
                        this, family, met, k, seed.derive(Names.of(family)).derive(k)));
            }
        }
        try (Network network = Network.build(setup().network(), seed)) {
            preparation.protocol(sets, seed).train(network, result, progress);
            result.network(network);
            List<List<Block>> blocksByCourse = result.timed(
                    "observers", () -> Cores.map(courses, course -> course.run(network), "Observers", progress));
            new PsychophysicsReport(
                            this, blocksByCourse.stream().flatMap(List::stream).toList())
                    .report(result);
        }
        result.figure("stimuli", examples(seed.derive("figure")));
        return result;
    }

    private Figure examples(Seed seed) {
        List<Panel> drawings = new ArrayList<>();
        for (PictureFamily family : schedule.families()) {
            for (PictureFamily.Pair pair : family.draw(PAIRS_DRAWN, pictures().side(), seed)) {
                drawings.add(Drawing.of(pair.target().pattern(), Names.of(family)));
                drawings.add(Drawing.of(pair.foil().pattern(), "foil"));
            }
        }
        return Drawing.sheet("Targets, and foils in which one mark has moved", drawings, 2 * PAIRS_DRAWN)
                .captioned("A row for each family of patterns. The task is to tell a target from its foil.");
    }

    /** The familiar family. Its {@code novel} is the number of pairs in a block. */
    RandomPictures pictures() {
        return (RandomPictures) preparation.stimuli();
    }

    Position trainedAt() {
        return preparation.taughtAt();
    }
}
