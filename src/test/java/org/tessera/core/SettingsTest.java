package org.tessera.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tessera.Samples.assertRefused;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    @ParameterizedTest
    @ValueSource(strings = {"16e6", "16_000_000", "1.6E7", "16000000"})
    void aCountMayBeWrittenAsPeopleWriteIt(String text) {
        assertEquals(16_000_000, Settings.asLong(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.5", "1,000", "many", "1e99", "1e999999999", ""})
    void anythingElseIsNotACount(String text) {
        assertRefused(() -> Settings.asLong(text), text);
    }

    @Test
    void anUnknownKeyNamesItsSectionAndTheNearestKey() {
        Map<?, ?> tree = Map.of("training", Map.of("frmes", 3));
        assertRefused(
                () -> Settings.read(
                        tree,
                        all -> all.section(
                                "training",
                                s -> s.get("frames", 1, Settings::asInt) + s.get("rule", 1, Settings::asInt))),
                "training.frmes: unknown key; did you mean 'training.frames'?");
    }

    @Test
    void aMisspeltNeededKeyIsReportedAsTheSlipThatItIs() {
        assertRefused(
                () -> Settings.read(Map.of("retnia", List.of(3, 3)), s -> s.get("retina", Settings::asSize)),
                "did you mean 'retina'?");
    }

    @Test
    void defaultsAreAmongTheResolvedSettings() {
        Map<String, Object> resolved = Settings.read(Map.of("a", 2), s -> {
            s.get("a", 1, Settings::asInt);
            s.section("b", b -> b.flag("c", true));
            return s.resolved();
        });
        assertEquals(Map.of("a", 2, "b", Map.of("c", true)), resolved);
    }
}
