package org.tessera.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepCommandTest {
    private static final String SWEEP = "sweep configs/line-shapes.yaml --out %/out ";

    @Provide
    Arbitrary<List<String>> values() {
        return Arbitraries.of(
                        "1e6", "[24,24]", "[[1, 2], [3]]", "{a: 1, b: [2, ']']}", "'a,b'", "\"c,[\"", "Ann's", "[]")
                .list()
                .ofMinSize(1);
    }

    @Property(seed = "1")
    void valuesAreSplitWhereTheyWereJoined(@ForAll("values") List<String> values) {
        assertEquals(values, SweepCommand.values(String.join(",", values)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --vary training.frames               | --vary needs KEY=A,B,C
            --vary training.frames=1,,2          | one of its values is empty
            --vary network.retina=[8,8],[9,9     | brackets
            --vary training.rule=wired,foldak    | with training.rule=foldak
            --vary seed=1,2                      | --seeds
            --vary test.places=1 --vary test.places=2 | varied twice
            --seeds 0                            | at least 1 seed
            --shard 0/4                          | from 1 to N
            --shard 2                            | such as 1/4
            --jobs 0                             | at least 1
            --memory 8                           | such as 8G
            --memory 10M                         | at least 400M
            """)
    void badOptionsAreRefusedBeforeAnyWork(String options, String complaint, @TempDir Path folder) {
        Shell refused = Shell.run(folder, SWEEP + options);
        assertEquals(2, refused.status());
        assertTrue(refused.err().contains(complaint), refused.err());
        assertFalse(Files.exists(folder.resolve("out")));
    }

    @Test
    void aDryRunListsTheRunsAndWritesNothing(@TempDir Path folder) {
        String listed = Shell.run(folder, SWEEP + "--vary network.retina=[8,8],[9,9] --seed 7 --seeds 2 --dry-run")
                .succeeds()
                .out();
        assertEquals("""
                network.retina,seed,status,run,error
                "[8,8]",7,waiting,KEY,
                "[8,8]",8,waiting,KEY,
                "[9,9]",7,waiting,KEY,
                "[9,9]",8,waiting,KEY,
                """, listed.replaceAll("[0-9a-f]{16}", "KEY"));
        assertFalse(Files.exists(folder.resolve("out")));
    }
}
