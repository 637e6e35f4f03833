package org.tessera.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.core.InputException;

class SchemaTest {
    private static final Schema SCHEMA = new Schema(List.of("name", "value"), List.of("value"));

    @TempDir
    private Path folder;

    private Table read(String text) throws IOException {
        return SCHEMA.read(Files.writeString(folder.resolve("t.csv"), text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,value\n007,0.25\n'=1+1,\nc,1.125\n",
                "\uFEFFName;Value\r\n007;0.25\r\n'=1+1;\r\n;\r\nc;1.125\r\n",
                "\"\",\"value\",\"name\"\n\"1\",2.5e-01,\"007\"\n\"2\",NA,\"'=1+1\"\n\"3\",1.125,\"c\"\n"
            })
    void aTableReadsAlikeFromASpreadsheetAndFromR(String text) throws IOException {
        assertEquals(
                List.of(List.of("007", 0.25), List.of("=1+1", Double.NaN), List.of("c", 1.125)),
                read(text).rows());
    }

    @ParameterizedTest
    @ValueSource(strings = {"a;1\nb;1,234", "a;1\nb;0,5", "a;1\nb;95%", "a;1\nb;1e999", "a;1\nb;much"})
    void aNumberThatIsInDoubtIsRefusedWithItsPlace(String rows) {
        String message = assertThrows(InputException.class, () -> read("name;value\n" + rows))
                .getMessage();
        assertTrue(String.valueOf(message).contains("t.csv: line 3, column value: "), message);
    }

    @Test
    void aTableInMemoryIsDrawnAsItsFileWouldBe() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        Table table = Table.of("name", "float", "double", "whole", "flag");
        for (int k = 0; k < 500; k++) {
            double value = k % 9 == 0 ? Double.NaN : random.nextDouble(-1, 1) * Math.pow(10, random.nextInt(-12, 12));
            table.add("0" + k, k / 10f, value, random.nextLong(), k % 2 == 0);
        }
        CsvWriter.write(table, folder.resolve("t.csv"));
        Schema schema = Schema.of(table);
        assertEquals(
                schema.read(folder.resolve("t.csv")).rows(),
                schema.asSaved(table).rows());
    }
}
