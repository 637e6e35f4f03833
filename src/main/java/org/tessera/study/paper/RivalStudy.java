package org.tessera.study.paper;

import static org.tessera.ambiguity.Repeats.COUNTED;
import static org.tessera.study.paper.NaturalPatches.square;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tessera.ambiguity.Bag;
import org.tessera.ambiguity.Budget;
import org.tessera.ambiguity.Coding;
import org.tessera.ambiguity.Confusion;
import org.tessera.ambiguity.IncrementalLearning;
import org.tessera.ambiguity.LineCoding;
import org.tessera.ambiguity.Patch;
import org.tessera.ambiguity.PatchCoding;
import org.tessera.ambiguity.PatchParts;
import org.tessera.ambiguity.Reconstruction;
import org.tessera.ambiguity.Samples;
import org.tessera.ambiguity.Subshapes;
import org.tessera.ambiguity.Tally;
import org.tessera.core.Size;
import org.tessera.fragment.Joints;
import org.tessera.io.Table;
import org.tessera.measure.Estimate;
import org.tessera.plot.Chart;
import org.tessera.stimulus.ShapeFamily;

/** How alike the patterns are that share a code (rivals), and how few larger fragments it takes to part them. */
final class RivalStudy {
    private static final int SHAPES = 80_000;
    private static final int PATCHES = 20_000;

    private final Report report;
    private final NaturalPatches patches;
    private final Curves learning;
    private final Table similarity;

    RivalStudy(Report report, NaturalPatches patches) {
        this.report = report;
        this.patches = patches;
        learning = new Curves(report.result(), "incremental", "fragments_added");
        similarity = report.result().tableOf("similarity", "comparison", "similarity", "low", "high", "pairs");
    }

    void run() {
        new Domain<>(
                        "Line shapes",
                        Samples.shapes(ShapeFamily.DEFAULT, report.sample(SHAPES), report.seed("rivals")),
                        new LineCoding(Joints.TWO, COUNTED, LineCoding.ANY_GRID),
                        shape -> new Bag<>(Subshapes.of(shape, 3, 4), COUNTED))
                .study("segments", Subshapes::sharedSegments);

        List<Patch> natural = patches.different(5, report.sample(PATCHES));
        // Common patches tend to be drawn first, so shuffle to make the two halves of the sample alike.
        List<Patch> shuffled = IntStream.of(report.seed("halves").permutation(natural.size()))
                .mapToObj(natural::get)
                .toList();
        PatchCoding larger = new PatchCoding(PatchParts.all(square(5), new Size(4, 3), new Size(3, 4)), COUNTED);
        new Domain<>("5×5 patches", shuffled, new PatchCoding(PatchTables.microPatterns(5), COUNTED), larger::codeOf)
                .study("pixels", Patch::agreement);

        String source = " (patches: " + patches.name() + ")";
        Chart chart = learning.chart(
                "Incremental learning" + source, "larger fragments added", "fresh patterns ambiguous (%)");
        report.figure("incremental", chart.wholeX(), "Larger fragments are added in turn, and tested on new patterns.");
        Chart bars = Chart.bars("How alike two patterns are" + source, similarity, "comparison");
        String caption = "Patterns that have the same code, against pairs taken at random.";
        report.figure("similarity", bars.y("similarity", "share in common").yRange(0, 1), caption);
    }

    /** A sample of patterns of type {@code P} with all their rivals, and larger fragments of type {@code L}. */
    private final class Domain<P, F, L> {
        private final String name;
        private final List<P> sample;
        private final Coding<P, F> coding;
        private final Function<P, Bag<L>> larger;
        private final List<Reconstruction<P>> searches;

        Domain(String name, List<P> sample, Coding<P, F> coding, Function<P, Bag<L>> larger) {
            this.name = name;
            this.sample = sample;
            this.coding = coding;
            this.larger = larger;
            searches = sample.parallelStream()
                    .map(pattern -> coding.patternsLike(pattern, Budget.TO_LIST))
                    .toList();
        }

        void study(String elements, ToDoubleBiFunction<P, P> elementwise) {
            compare("fragments", (one, other) -> coding.codeOf(one).overlap(coding.codeOf(other)));
            compare("larger fragments", (one, other) -> larger.apply(one).overlap(larger.apply(other)));
            compare(elements, elementwise);
            learn();
        }

        private List<P> rivals(int index) {
            return searches.get(index).rivalsOf(sample.get(index));
        }

        private Confusion<L> confusion(int index) {
            return Confusion.of(sample.get(index), rivals(index), larger);
        }

        /** Pairs each ambiguous pattern with a rival, and with another pattern of the sample. */
        private void compare(String measure, ToDoubleBiFunction<P, P> alike) {
            SplittableRandom random = report.seed("pairs").random();
            int[] ambiguous = IntStream.range(0, sample.size())
                    .filter(k -> searches.get(k).ambiguous())
                    .toArray();
            double[] withRival = new double[ambiguous.length];
            double[] withOther = new double[ambiguous.length];
            for (int k = 0; k < ambiguous.length; k++) {
                P pattern = sample.get(ambiguous[k]);
                List<P> rivals = rivals(ambiguous[k]);
                withRival[k] = alike.applyAsDouble(pattern, rivals.get(random.nextInt(rivals.size())));
                int other = (ambiguous[k] + random.nextInt(1, sample.size())) % sample.size();
                withOther[k] = alike.applyAsDouble(pattern, sample.get(other));
            }
            similarity.add(name + ", " + measure + ": ambiguous pairs", Estimate.mean(withRival), ambiguous.length);
            similarity.add(name + ", " + measure + ": random pairs", Estimate.mean(withOther), ambiguous.length);
        }

        /** Learns from the first half of the sample, and tests on those of the rest that were never met as rivals. */
        private void learn() {
            int familiar = sample.size() / 2;
            IncrementalLearning<L> learner = new IncrementalLearning<>();
            Set<P> met = new HashSet<>();
            for (int k = 0; k < familiar; k++) {
                if (searches.get(k).ambiguous()) {
                    learner.meet(confusion(k));
                    met.addAll(rivals(k));
                }
            }
            List<Integer> fresh = IntStream.range(familiar, sample.size())
                    .filter(k -> !met.contains(sample.get(k)))
                    .boxed()
                    .toList();
            test("chosen to resolve ambiguities", learner.added(), fresh);
            test("chosen at random", atRandom(familiar, learner.added().size()), fresh);
        }

        /** The control: larger fragments of familiar patterns, ambiguous or not. */
        private List<L> atRandom(int familiar, int count) {
            SplittableRandom random = report.seed("control").random();
            Stream<L> pieces = random.split()
                    .ints(0, familiar)
                    .mapToObj(k ->
                            List.copyOf(larger.apply(sample.get(k)).counts().keySet()))
                    .map(own -> own.get(random.nextInt(own.size())));
            return Samples.different(pieces, count);
        }

        private void test(String curve, List<L> added, List<Integer> fresh) {
            int[] resolvedAfter = fresh.stream()
                    .filter(k -> searches.get(k).complete() && searches.get(k).ambiguous())
                    .mapToInt(k -> confusion(k).resolvedAfter(added))
                    .toArray();
            int undecided = (int)
                    fresh.stream().filter(k -> !searches.get(k).complete()).count();
            for (int count = 0; count <= added.size(); count++) {
                int soFar = count;
                long left =
                        Arrays.stream(resolvedAfter).filter(at -> at > soFar).count();
                learning.add(name, curve, count, new Tally(fresh.size(), (int) left, undecided));
            }
        }
    }
}
