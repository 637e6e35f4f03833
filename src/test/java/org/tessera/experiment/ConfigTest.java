package org.tessera.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tessera.Samples.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tessera.core.Key;
import org.tessera.core.Parameters;
import org.tessera.core.Region;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.io.Trees;
import org.tessera.pooling.Foldiak;

class ConfigTest {
    private static final Config SHAPES = Config.load(Path.of("configs/line-shapes.yaml"));

    static List<Path> shipped() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("configs"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("shipped")
    void aResolvedConfigResolvesToItselfFromAnyFolder(Path config, @TempDir Path folder) throws IOException {
        String resolved = Trees.yaml(Config.load(config).data(folder).resolve().settings());
        Path copy = Files.writeString(folder.resolve("copy.yaml"), resolved);
        assertEquals(
                resolved, Trees.yaml(Config.load(copy).data(folder).resolve().settings()));
    }

    @Test
    void keysAreSetByPathAndNumbersMayHaveExponents() {
        Setup setup = SHAPES.set("training.rule", "Foldiak")
                .set("training.foldiak.alpha", "1e-3")
                .set("training.frames", "2.5e6")
                .set("training.region", "[0, 0, 010, 24]")
                .set("network.retina", "[32,24]")
                .resolve()
                .experiment()
                .setup();
        assertEquals(new Foldiak(0.001, 0.2), setup.training().rule());
        assertEquals(Optional.of(2_500_000L), setup.training().frames());
        assertEquals(new Region(0, 0, 10, 24), setup.swept());
        assertEquals(new Size(32, 24), setup.network().retina());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "training.frame | 1 | did you mean 'training.frames'?",
                "frames | 1 | did you mean 'training.frames'?",
                "training.frames | -1 | training: frames must be from 0",
                "training.rule | foldak | did you mean 'foldiak'?",
                "training.shuffled | maybe | training.shuffled: 'maybe' is not one of true, false",
                "training.region | [20,0,9,9] | is not inside the 24x24 retina",
                "training.region | [1,2] | expected [x, y, width, height]",
                "training.contiguity.alpha | 7 | training.contiguity: alpha must be",
                "network.stages.lines.f1.joints | 3 | line-shapes.yaml):"
                        + " network.stages.lines.f1.joints: '3' is not one",
                "network.retina | [9000,9000] | limit",
                "network | nowhere.yaml | nowhere.yaml: no such file",
                "test.controls | [wird] | did you mean 'wired'?",
                "training | 3 | training: expected keys with values"
            })
    void aMistakeNamesItsKeyAndItsCause(String key, String value, String complaint) {
        assertRefused(() -> SHAPES.set(key, value).resolve(), complaint);
    }

    @Test
    void aConfigReachedThroughALinkFindsItsNetwork(@TempDir Path folder) throws IOException {
        Path configs = Files.createSymbolicLink(
                folder.resolve("all"), Path.of("configs").toAbsolutePath());
        Path one = Files.createSymbolicLink(folder.resolve("one.yaml"), configs.resolve("line-shapes.yaml"));
        for (Path file : List.of(configs.resolve("line-shapes.yaml"), one)) {
            assertEquals(
                    SHAPES.resolve().settings(), Config.load(file).resolve().settings());
        }
        // JUnit warns of links that lead out of its folder.
        Files.delete(one);
        Files.delete(configs);
    }

    @Test
    void aFolderNamedWithANumberIsBesideItsConfig(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("c.yaml"),
                "network: {retina: [9, 9], stages: {s: {f1: {kind: lines}}}}\nstimuli: {kind: files, drifting: 2024}");
        StoredStimuli stimuli =
                (StoredStimuli) Config.load(file).resolve().experiment().setup().stimuli();
        assertEquals(folder.toRealPath().resolve("2024"), stimuli.drifting());
    }

    @Test
    void everyPathIsMadeAbsolute() {
        Config config = Config.load(Path.of("configs/omniglot.yaml")).data(Path.of("data"));
        Map<String, Object> settings =
                config.set("stimuli.validation", "mine").resolve().settings();
        assertEquals(
                Path.of("mine").toAbsolutePath(),
                Settings.asMap(settings.get("stimuli")).get("validation"));
    }

    record OwnKeys(
            @Key(means = "a path by a name of its own") Path atlas,
            @Key(means = "more of them") List<Path> plates,

            @Key(means = "a count, by the name of a path elsewhere")
            int tested) {}

    @Test
    void aPathIsWhateverAKeyOfThatTypeReadsFromWhereItWasGiven(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("c.yaml"), "{atlas: a, plates: [b, 'data:c'], tested: 5}");
        Config config = Config.load(file).data(Path.of("outside")).set("atlas", "b");
        assertEquals(
                new OwnKeys(
                        Path.of("b").toAbsolutePath(),
                        List.of(folder.toRealPath().resolve("b"), Path.of("outside/c")),
                        5),
                config.read(keys -> Parameters.read(keys, OwnKeys.class)));
    }

    @Test
    void filesAreNamedEvenByAConfigThatASweepHasYetToComplete(@TempDir Path folder) throws IOException {
        Path shapes = Files.createFile(folder.resolve("shapes.csv"));
        Config config = SHAPES.stimuli(shapes);
        assertEquals(List.of(shapes), config.files());
        assertEquals(
                List.of(shapes), SHAPES.stimuli(shapes).set("test.places", "0").files());
    }

    @Test
    void anAbsentSectionIsNamedAndNotAKeyInsideIt() {
        assertRefused(() -> SHAPES.set("network", "null").resolve(), "network: this key is needed");
    }

    @Test
    void aNetworkIsNotAConfig() {
        assertRefused(() -> Config.load(Path.of("networks/line-shapes.yaml")), "describes a network");
    }

    @Test
    void brokenYamlNamesItsLine(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("c.yaml"), "seed: 1\ntest: {}\nseed: 2\n");
        assertRefused(() -> Config.load(file), "c.yaml: line 3", "Duplicate");
    }

    @Test
    void outsideDataNeedsAFolderUnlessOtherStimuliAreGiven() {
        Config digits = Config.load(Path.of("configs/digits.yaml"));
        assertRefused(digits::resolve, "stimuli.drifting", "TESSERA_DATA");
        Stimuli own =
                digits.stimuli(Path.of("mine")).resolve().experiment().setup().stimuli();
        assertEquals(
                new StoredStimuli(Path.of("mine").toAbsolutePath(), Optional.empty(), Optional.empty(), 0.2, 0), own);
    }

    @Test
    void anotherNetworkKeepsNothingOfTheFirst() {
        Config config = Config.load(Path.of("configs/foldiak-1991.yaml"))
                .set("network", "{retina: [9, 9], stages: {s: {f1: {kind: lines}}}}");
        assertEquals(
                OptionalInt.empty(),
                config.resolve().experiment().setup().network().stages().get(0).pools());
    }

    @Test
    void whatTheUserSetsHoldsInEveryConditionOfAComparison() {
        FactorComparison.Crossed rules = (FactorComparison.Crossed) Config.load(Path.of("configs/rules.yaml"))
                .set("training.frames", "7")
                .resolve()
                .experiment();
        assertEquals(24, rules.design().conditions().size());
        rules.design()
                .conditions()
                .values()
                .forEach(setup -> assertEquals(Optional.of(7L), setup.training().frames()));
    }
}
