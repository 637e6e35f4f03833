package org.tessera.study;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.Emblems;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.experiment.Config;
import org.tessera.experiment.Result;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Viewpoint;
import org.tessera.stimulus.WireFrame;

class ObjectExperimentsTest {
    @TempDir
    Path folder;

    private Result run(Path file, String... changes) {
        Config config = Config.load(file).data(folder);
        for (String change : changes) {
            config = config.set(change.split("=", 2)[0], change.split("=", 2)[1]);
        }
        return config.resolve().experiment().run(Seed.of(1), Progress.SILENT);
    }

    private static void assertBetween(double low, double high, Result result, String metric) {
        double value = result.metrics().get(metric).doubleValue();
        assertTrue(value >= low && value <= high, metric + " in " + result.metrics());
    }

    /** Wire frames in folders of class, object and view. */
    private void writeTurntables() throws IOException {
        List<WireFrame> objects = WireFrame.draw(8, 12, Seed.of(1));
        Emblems.write(
                IntStream.range(0, 64)
                        .mapToObj(k -> Stimulus.named(
                                "class" + k / 32 + "/object" + k / 8 + "/" + k % 8 * 45 + ".png",
                                objects.get(k / 8).seen(Viewpoint.Change.DEPTH.of(k % 8 * 45), new Size(48, 48))))
                        .toList(),
                folder.resolve("eth80"));
    }

    @Test
    void poolsCarryNewObjectsAcrossATurnAndShuffledOnesDoNot() {
        Result result = run(
                Path.of("configs/pose.yaml"),
                "stimuli={pieces: 10, familiar: 25, novel: 20, tested-views: [-45, 45]}",
                "network.retina=[52, 44]",
                "network.stages.pieces.f1.count=100",
                "network.conjunctions.dimensions=50");
        assertBetween(0.85, 1, result, "accuracy");
        assertBetween(0.7, 1, result, "pools_alone_accuracy");
        assertBetween(0, 0.55, result, "plain_accuracy");
        assertBetween(0, 0.55, result, "shuffled_alone_accuracy");
        assertBetween(0.55, 0.9, result, "pixels_similarity_accuracy");
    }

    @Test
    void learnedPoolingOverPositionServesAsWellAsWiredInEveryCondition() throws IOException {
        writeTurntables();
        String small = "network={retina: [24, 24], stages: {one: {f1: {kind: subimages, choice: succession, count: 40,"
                + " appearances: 3, samples: 5}}}, conjunctions: {similarity: steady}}";
        Result wired = run(Path.of("configs/eth80.yaml"), small);
        Result learned = run(Path.of("configs/eth80.yaml"), small, "network.position=learned");
        Result untrained = run(Path.of("configs/eth80.yaml"), small, "network.position=learned", "training.rule=none");
        assertBetween(0, 0, wired, "frames");
        assertBetween(0.95, 1, learned, "reach");
        for (String metric : List.of("accuracy", "shuffled_accuracy", "plain_accuracy", "class_accuracy")) {
            double ceiling = wired.metrics().get(metric).doubleValue();
            assertBetween(ceiling - 0.1, ceiling + 0.1, learned, metric);
        }
        assertBetween(0, 0.05, untrained, "reach");
    }

    @Test
    void replacementCarriesNewPeopleAcrossExpressions() {
        Result result = run(
                Path.of("configs/expressions.yaml"),
                "stimuli={stock: 3, familiar: 20, families: 2, members: 9}",
                "network.stages.parts.f1.count=400");
        assertBetween(0.85, 1, result, "accuracy");
        assertBetween(0, 0.4, result, "plain_accuracy");
    }

    @Test
    void foldersOfViewsAreSplitByObject() throws IOException {
        writeTurntables();
        String small = "network={retina: [24, 24], stages: {one: {f1: {kind: subimages, count: 40}}},"
                + " conjunctions: {similarity: steady}}";
        Result result = run(Path.of("configs/eth80.yaml"), small, "test.controls=false");
        assertEquals(
                Set.of("class0/object1", "class0/object3", "class1/object5", "class1/object7"),
                Set.copyOf(result.tables().get("trials").texts("label")));
        assertEquals(4 * 8 * 2, result.tables().get("conditions").numbers("trials")[0]);
        assertEquals(4 * 8, result.tables().get("classes").numbers("trials")[0]);
        assertRefused(() -> run(Path.of("configs/eth80.yaml"), small, "stimuli.middle=2"), "middle must be");
        assertRefused(() -> run(Path.of("configs/eth80.yaml"), small, "stimuli.turns=[30]"), "whole number of steps");
        Result people = run(
                Path.of("configs/orl.yaml"),
                small,
                "stimuli={drifting: 'data:eth80', rounds: 2}",
                "test.controls=false");
        assertEquals(2 * 8 * 7, people.tables().get("conditions").numbers("trials")[0]);
    }

    @Test
    void aClassIsFoundInScenesAndItsJumblesAreRejected() throws IOException {
        Emblems.write(Emblems.crops(80, 0), folder.resolve("crops"));
        Files.writeString(folder.resolve("net.yaml"), Emblems.NETWORK);
        Path config = Files.writeString(
                folder.resolve("config.yaml"),
                "{experiment: detection, network: net.yaml, stimuli: {drifting: crops}}");
        Result found = run(config, "stimuli.scenes.near.widths=[24, 32]");
        assertBetween(0.9, 1, found, "recall_at_equal_error");
        assertEquals(
                List.of("main", "apart", "shuffled", "plain", "pixels"),
                found.tables().get("conditions").texts("condition"));
        Result told = run(config, "experiment=classification", "test.controls=[pixels]", """
                jumbling={stages: {related: [parts, relations]},
                  network: {retina: [20, 20], crops: {misframed: 0}, stages: {
                  parts: {f1: {kind: subimages, choice: informative, count: 20, samples: 5}},
                  relations: {f1: {kind: relations, count: 40}}}}}""");
        assertBetween(0.95, 1, told, "auc");
        assertBetween(0.95, 1, told, "pixels_kernel_auc");
        assertBetween(0.95, 1, told, "jumbled_auc");
        assertBetween(0.7, 1, told, "related_jumbled_auc");
    }
}
