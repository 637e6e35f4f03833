package org.tessera.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.tessera.Samples.assertRefused;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tessera.core.Key.Placing;
import org.tessera.io.Trees;
import org.tessera.pooling.Contiguity;
import org.tessera.pooling.Foldiak;
import org.tessera.pooling.Rule;

class ParametersTest {
    enum Colour {
        RED,
        DEEP_BLUE
    }

    record Inner(@Key(or = "0.5", in = "(0, 1]", means = "") double sharedBy) {}

    record Outer(
            @Key(or = "[5, 7]", in = "[3, 1000]", means = "")
            List<Integer> sizes,

            @Key(or = "deep-blue", means = "") Colour colour,
            @Key(or = "all", in = "[1, )", means = "") Optional<Integer> most,
            @Key(means = "") Optional<Path> file,
            @Key(or = "[2, 3]", means = "") Position at,
            @Key(means = "") Inner inner,
            @Key(means = "") Optional<Inner> extra,
            @Key(means = "") Map<String, Inner> named,
            @Key(or = "[]", means = "") List<Inner> listed,

            @Key(or = "contiguity", placing = Placing.BESIDE, means = "")
            Rule rule,

            @Key(or = "foldiak", means = "") Rule other) {}

    private static Outer read(String yaml) {
        return Parameters.read(Settings.asMap(Trees.parseYaml(yaml)), Outer.class);
    }

    @Test
    void aSectionMayGiveItsKeysOtherDefaults() {
        record Pair(
                @Key(or = "{shared-by: 0.25}", means = "") Inner first,
                @Key(means = "") Inner second) {}
        assertEquals(new Pair(new Inner(0.25), new Inner(0.5)), Parameters.defaults(Pair.class));
        assertEquals(
                new Inner(1),
                Parameters.read(Map.of("first", Map.of("shared-by", 1)), Pair.class)
                        .first());
    }

    @Test
    void keysLeftOutTakeTheirDefaults() {
        Outer expected = new Outer(
                List.of(5, 7),
                Colour.DEEP_BLUE,
                Optional.empty(),
                Optional.empty(),
                new Position(2, 3),
                new Inner(0.5),
                Optional.empty(),
                Map.of(),
                List.of(),
                new Contiguity(0.12, 0.01, 0.1),
                new Foldiak(0.02, 0.2));
        assertEquals(expected, Parameters.defaults(Outer.class));
        assertEquals("all", Parameters.write(expected).get("most"));
    }

    @Test
    void whatIsWrittenReadsBackTheSame() {
        Outer given = read("{sizes: [9], colour: RED, most: 1e3, file: a.png, extra: {}, named: {b: {shared-by: 1}},"
                + " listed: [{shared-by: 0.25}], rule: foldiak, foldiak: {delta: 1}, other: {kind: wired}}");
        assertEquals(Optional.of(1000), given.most());
        assertEquals(new Foldiak(0.02, 1), given.rule());
        assertEquals(List.of(new Inner(0.25)), given.listed());
        assertEquals(given, read(Trees.json(Parameters.write(given))));
    }

    @Test
    void aCopyDiffersOnlyInTheKeysGiven() {
        assertEquals(read("{most: 4, colour: red}"), Parameters.with(read("{most: 4}"), "colour", "red"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{sizes: [5, 2000]}|sizes must be from 3 to 1,000, not 2,000",
                "{most: 0}|most must be at least 1, not 0",
                "{inner: {shared-by: 0}}|inner: shared-by must be above 0 and at most 1, not 0",
                "{inner: {sharedby: 1}}|inner.sharedby: unknown key; did you mean 'inner.shared-by'?",
                "{at: [1]}|at: expected [x, y], not [1]",
                "{foldiak: {alpha: 1}}|foldiak: alpha must be above 0 and below 1, not 1"
            })
    void aComplaintNamesTheKeyAndTheCause(String yaml, String message) {
        assertEquals(
                message, assertThrows(InputException.class, () -> read(yaml)).getMessage());
    }

    @Test
    void aConstructorChecksTheSameRange() {
        assertThrows(InputException.class, () -> new Contiguity(Double.NaN, 0, 0.1));
    }

    @Test
    void aMistakeInADeclarationIsNamed() {
        record Floating(@Key(or = "0.5", means = "") float rate) {}
        record Dotted(
                @Key(or = "1", in = "0..5", means = "") int count) {}
        assertRefused(() -> Parameters.defaults(Floating.class), "rate: a key cannot be declared as float");
        assertRefused(() -> Parameters.defaults(Dotted.class), "has the range '0..5'");
    }
}
