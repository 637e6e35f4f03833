package org.tessera.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tessera.core.Progress;

/** The shipped experiments on attention and psychophysics, made small. */
class AttentionExperimentsTest {
    private static final String SMALL =
            "network.retina=[12,12] stimuli.moves=king stimuli.familiar=2000 stimuli.novel=100 training.frames=6e5";

    private static Config config(String name, String changes) {
        Config config = Config.load(Path.of("configs", name + ".yaml"));
        for (String change : changes.split(" ", -1)) {
            String[] parts = change.split("=", 2);
            config = config.set(parts[0], parts[1]);
        }
        return config;
    }

    private static Result run(String name, String changes) {
        Config.Resolved config = config(name, changes).resolve();
        return config.experiment().run(config.seed(), Progress.SILENT);
    }

    private static double metric(Result result, String name) {
        return Objects.requireNonNull(result.metrics().get(name), name).doubleValue();
    }

    @Test
    void learnedPoolsFindFiveShapesWithAttentionAndOneWithout(@TempDir Path folder) throws IOException {
        Result result = run(
                "attention",
                SMALL + " scenes=30 curves.clutter=[] curves.overlay=[]"
                        + " curves.window=[3,12] curves.window-clutter=5 curves.occlusion=[]");
        assertTrue(metric(result, "accuracy") >= 0.95, result.metrics().toString());
        assertTrue(metric(result, "no_attention_named") <= 0.2);
        // It finds only the shapes that happen to lie at the taught place.
        assertTrue(metric(result, "untrained_accuracy") <= 0.15);
        result.save(folder);
        // Six conditions, and three searchers at each of two windows.
        assertEquals(
                1 + 30 * (6 + 3 * 2),
                Files.readAllLines(folder.resolve("trials.csv")).size());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"jumbling|" + SMALL, "jumbling-pictures|stimuli.familiar=100 stimuli.novel=40 training.rule=wired"
            })
    void jumblesFoolDisjointFragmentsButNotOverlappingOnes(String name, String changes) {
        Result result = run(name, changes);
        assertEquals(1, metric(result, "disjoint_jumbled_accepted"));
        assertTrue(metric(result, "jumbled_accepted") <= 0.05, result.metrics().toString());
        assertTrue(metric(result, "whole_accepted") >= 0.95);
    }

    @Test
    void practiceHelpsANovelFamilyOnlyWhereItWasHad() {
        Result result = run(
                "psychophysics",
                "stimuli.familiar=300 stimuli.novel=300 training.frames=150000 protocol.observers=2"
                        + " protocol.families=[drawings,checkerboards] protocol.displacements=[0,9]"
                        + " protocol.places=[12] protocol.practice-frames=20000");
        String all = result.metrics().toString();
        assertEquals(metric(result, "drawings_before_trained_accuracy"), metric(result, "accuracy"), 0.05, all);
        double before = metric(result, "checkerboards_before_new_accuracy");
        assertTrue(before > 0.6, all);
        assertEquals(before, metric(result, "checkerboards_one_place_new_accuracy"), 0.06, all);
        assertTrue(metric(result, "checkerboards_one_place_trained_accuracy") > before + 0.06, all);
        assertTrue(metric(result, "checkerboards_many_places_new_accuracy") > before + 0.06, all);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "attention | scenes=1e9 | scenes must be from 2",
                "attention | criterion=0 | criterion must be above 0",
                "attention | curves.window=[25] | curves: a window must be from 1 to 24",
                "attention | curves.occlusion=[1] | curves: occlusion must be",
                "attention | curves.clutter=[-1] | curves: clutter must",
                "jumbling | network.stages.lines.f1={kind: parts} | parts cannot be laid side by side",
                "jumbling | criterion=2 | criterion must be",
                "psychophysics | protocol.displacements=[0,10] | does not fit on the 27x27 retina",
                "psychophysics | protocol.families=[dot-clouds] | must include the familiar one",
                "psychophysics | protocol.noise=-1 | protocol: noise must be",
                "psychophysics | stimuli.novel=100000 | at most about",
                "psychophysics | stimuli={kind: bars} | must be pictures"
            })
    void aMistakeIsRefusedBeforeAnyWork(String name, String change, String complaint) {
        String[] parts = change.split("=", 2);
        assertRefused(() -> config(name, "seed=1").set(parts[0], parts[1]).resolve(), complaint);
    }
}
