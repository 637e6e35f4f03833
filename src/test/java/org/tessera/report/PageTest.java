package org.tessera.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tessera.core.Seed;
import org.tessera.experiment.Result;
import org.tessera.io.Table;
import org.tessera.plot.Chart;

class PageTest {
    @TempDir
    private Path folder;

    private String page(Result result) throws Exception {
        result.save(folder);
        return Files.readString(folder.resolve("report.html"));
    }

    @Test
    void usersTextStaysTextWhereverItGoes() throws Exception {
        String text = "<i x=\"{}\" y='$1'>&amp;";
        Table table = Table.of(text, "accuracy", "low", "high");
        table.add(text, 0.5, 0.4, 0.6);
        table.add("=1+1", 0.5, 0.4, 0.6);
        Result result = new Result(Seed.of(1));
        result.table("conditions", table);
        result.figure("bars", Chart.bars(text, table, text).y("accuracy", text).captioned(text));
        result.describe(text);
        result.explain(Map.of(text, text));
        result.origin(text, List.of("tessera", text));
        result.config(Map.of("key", text));
        result.metric(text, 1);

        String page = page(result);
        assertFalse(page.contains("<i "), "a tag got through");
        assertTrue(page.contains("<h1>&lt;i x=&quot;{}&quot; y=&#39;$1&#39;&gt;&amp;amp;</h1>"));
        assertTrue(page.contains(">=1+1</td>"));
        assertFalse(Pattern.compile("<script|<link|href=|url\\(|@import|src=\"(?!data:)")
                .matcher(page)
                .find());
    }

    @Test
    void anIntervalStandsBesideItsValueAndItsCountOfTrials() throws Exception {
        Table table =
                Table.of("condition", "accuracy", "low", "high", "trials", "d_prime", "d_prime_low", "d_prime_high");
        table.add("main", 0.975, 0.9312, 0.99, 5000, 3.14159, 2.5, 4.0);
        table.add("untrained", 0.0, 0.0, 0.02, 5000, Double.NaN, Double.NaN, Double.NaN);
        Result result = new Result(Seed.of(1));
        result.table("conditions", table);
        result.explain(Map.of("untrained", "no drift"));

        String words = page(result).replaceAll("(<[^>]*>|\\s)+", "|");
        assertTrue(words.contains("|main|97.5%|93.1|to|99.0|5,000|3.14|2.5|to|4|"), words);
        assertTrue(words.contains("|untrained|no|drift|0.0%|0.0|to|2.0|5,000|–|–|"), words);
    }

    @Test
    void aChartsOwnTableIsSavedAndReplacesNoOther() throws Exception {
        Table named = Table.of("a");
        named.add(1);
        Table own = Table.of("x", "y");
        own.add(2, 3);
        Result result = new Result(Seed.of(1));
        result.figure("curve", Chart.lines("", own).x("x", "").y("y", ""));
        result.table("curve", named);
        result.save(folder);
        assertEquals("a\n1\n", Files.readString(folder.resolve("curve.csv")));
        assertEquals("x,y\n2,3\n", Files.readString(folder.resolve("curve-2.csv")));
    }

    @Test
    void aChartOfACopyIsDrawnFromTheTableThatWasCopied() throws Exception {
        Table named = Table.of("kind", "x", "y");
        named.add("all", 2, 3);
        Result result = new Result(Seed.of(1));
        result.table("points", named);
        result.figure(
                "curve", Chart.lines("", named.where("kind", "all")).x("x", "").y("y", ""));
        assertTrue(page(result).contains("plots/curve.svg, from points.csv"));
        assertFalse(Files.exists(folder.resolve("curve.csv")));
    }

    @ParameterizedTest
    @CsvSource({
        "1,100.0,1",
        "0,0.0,0",
        "0.9996,99.96,0.9996",
        "0.99996,99.996,0.99996",
        "0.0002,0.02,0.0002",
        "0.12345,12.3,0.123"
    })
    void aShareIsNotRoundedToAllOrNone(double share, String percent, String number) {
        assertEquals(percent, Headline.percent(share));
        assertEquals(number, Headline.number(share));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aShellReadsTheCommandBackWordForWord() throws Exception {
        String letters = "ab =~'\"\\$`*?[]{}!#&;|<>()\n-,";
        SplittableRandom random = new SplittableRandom(1);
        List<String> words = IntStream.range(0, 300)
                .mapToObj(k -> new String(
                        random.ints(k % 5, 0, letters.length())
                                .map(letters::charAt)
                                .toArray(),
                        0,
                        k % 5))
                .toList();
        Process shell = new ProcessBuilder(
                        "sh", "-c", "printf '%s\\0' " + new Preface("", words, "", Map.of()).commandLine())
                .directory(folder.toFile())
                .start();
        assertEquals(
                String.join("\0", words) + "\0",
                new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
    }
}
