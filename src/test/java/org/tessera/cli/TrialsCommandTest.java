package org.tessera.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.Samples;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.io.CsvWriter;
import org.tessera.io.NetworkFile;
import org.tessera.io.ShapeTable;
import org.tessera.network.Network;
import org.tessera.stimulus.Stimulus;

class TrialsCommandTest {
    private static final String PAIR = "sample,sample_x,sample_y,probe,probe_x,probe_y";

    @TempDir
    static Path folder;

    @BeforeAll
    static void train() throws IOException {
        List<String> names = List.of("a", "b", "c", "=1+1", "<b>", "ö");
        List<Stimulus> shapes = IntStream.range(0, names.size())
                .mapToObj(k -> Stimulus.named(names.get(k), Samples.NOVEL.get(k).pattern()))
                .toList();
        CsvWriter.write(ShapeTable.of(shapes), folder.resolve("shapes.csv"));
        Files.createDirectory(folder.resolve("in"));
        CsvWriter.write(ShapeTable.of(shapes.subList(0, 1)), folder.resolve("in/a.csv"));
        CsvWriter.write(ShapeTable.of(shapes.subList(1, 2)), folder.resolve("in/b.csv"));
        try (Network network = Samples.trained()) {
            network.teach(shapes, new Position(1, 1));
            NetworkFile.save(network, folder.resolve("net"));
        }
    }

    /** Runs a table in which {@code /} ends a line. */
    private static Shell run(String table, String options) throws IOException {
        Files.writeString(folder.resolve("t.csv"), table.replace('/', '\n'));
        return Shell.run(folder, "trials %/net %/t.csv -q --stimuli %/shapes.csv " + options);
    }

    private static List<String> column(Shell shell, String name) {
        List<List<String>> rows = shell.succeeds()
                .out()
                .replaceAll("\"[^\"]*\"", "quoted")
                .lines()
                .map(line -> Arrays.asList(line.split("[,;\t ]", -1)))
                .toList();
        int index = rows.get(0).indexOf(name);
        return rows.stream().skip(1).map(row -> row.get(index)).toList();
    }

    @Test
    void everyOtherColumnComesBackAsItWasTyped() throws IOException {
        List<String> lines = List.of(
                "id,response," + PAIR + ",note,note",
                "007,different,a,0,0,a,6,5,\"x, \"\"y\"\"\",-1e-3",
                "008,,,,,,,,a pause,",
                "009,same,a,0,0,b,6,5, spaced ,0.50");
        Shell shell = run(String.join("/", lines), "").succeeds();
        List<String> out = shell.out().lines().toList();
        assertEquals(lines.get(0) + ",model_response,model_evidence,model_mismatch", out.get(0));
        assertTrue(out.get(1).startsWith(lines.get(1) + ",same,-") && out.get(1).endsWith(",0"), out.get(1));
        assertEquals(lines.get(2) + ",,,", out.get(2));
        assertTrue(out.get(3).startsWith(lines.get(3) + ",different,"), out.get(3));
        assertTrue(shell.err().contains("on line 3, no stimulus is named"), shell.err());
    }

    /** As saved by PsychoPy, German Excel, and R's write.csv, write.csv2 and write.table. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFsample,probe,probePos,key.rt,/,,,2.1,/a,a,\"[-1.5, 1]\",0.5,/a,b,[1.5 0. ],None,/",
                "\uFEFFVersuch 1;;;\r/;;;\r/Sample;Probe;Probe X (deg);Probe Y (deg)\r/"
                        + "a;a;-1,5;1\r/a;b;1,5°;0\r/;;;\r/",
                "\"\",\"sample\",\"probe\",\"probe.x\",\"probe.y\"/\"1\",NA,NA,NA,NA/"
                        + "\"2\",\"a\",\"a\",-1.5,1e+00/\"3\",a,b,1.5,0",
                "\"\";\"sample\";\"probe\";\"probe.x\";\"probe.y\"/\"1\";\"a\";\"a\";-1,5;1/\"2\";\"a\";\"b\";1,5;0",
                "\"sample\" \"probe\" \"probe.x\" \"probe.y\"/\"1\" \"a\" \"a\" -1.5 1/\"2\" \"a\" \"b\" 1.5 0",
                "sample\tprobe\tprobe_x\tprobe_y/1\ta\ta\t-1.5\t1/2\ta\tb\t1.5\t0"
            })
    void aTableGivesTheSameResponsesWhateverSavedIt(String table) throws IOException {
        List<String> said = run(table, "--pixels-per-degree 2 --at 0,0 --criterion 3")
                .succeeds()
                .out()
                .lines()
                .map(line -> line.replaceAll(".*(same|different).*|.*", "$1"))
                .filter(word -> !word.isEmpty())
                .toList();
        assertEquals(List.of("same", "different"), said);
    }

    @Test
    void aGermanTableGoesBackToExcelAsItCame() throws IOException {
        Path table = folder.resolve("ansi.csv");
        Files.writeString(table, "sample;probe;Größe\r\nö;ö;-0,5\r\n", Charset.forName("windows-1252"));
        String command = "trials %/net %/ansi.csv --stimuli %/shapes.csv --at 3,3 --criterion 0.5 --out %/de.csv";
        assertTrue(Shell.run(folder, command).err().contains("not UTF-8"));
        Shell.run(folder, command + " --encoding windows-1252").succeeds();
        assertEquals(
                "\uFEFFsample;probe;Größe;model_response;model_evidence;model_mismatch\nö;ö;-0,5;same;-0,5;0\n",
                Files.readString(folder.resolve("de.csv")));
        assertTrue(Shell.run(folder, command).err().contains("exists already"));
    }

    @Test
    void aChoiceIsAmongAnyNumberOfAlternativesUnderAnyColumnNames() throws IOException {
        Shell shell = run(
                "cue,left,mid,right,ecc/a,b,c,a,6/b,b,a,NA,5/c,a,c,b,0",
                "--column sample=cue --column choice1=left --column choice2=mid --column choice3=right"
                        + " --column choice3_x=ecc --at 2,3");
        assertEquals(List.of("3", "1", "2"), column(shell, "model_response"));
        assertEquals("", column(shell, "model_mismatch3").get(1));
        assertEquals(
                column(shell, "model_mismatch2").get(1),
                column(shell, "model_evidence").get(1));
    }

    @Test
    void namingIsAmongTheLabelsOfferedAndNamesStayText() throws IOException {
        Shell shell = run("stimulus,x,y,label1,label2/=1+1,6,5,,/<b>,0,5,a,<b>/a,4,4,b,c", "");
        assertEquals(List.of("'=1+1", "<b>", "a"), column(shell, "stimulus"));
        assertEquals(List.of("'=1+1", "<b>"), column(shell, "model_response").subList(0, 2));
        assertTrue(List.of("b", "c").contains(column(shell, "model_response").get(2)));
        Shell again = run(shell.out(), "--prefix again_");
        assertEquals(column(shell, "model_response"), column(again, "again_response"));
        assertEquals(column(shell, "stimulus"), column(again, "stimulus"));
    }

    @Test
    void aColumnThatIsNotAPositionIsNotTakenForOneInSilence() throws IOException {
        Shell shell = run("\"\" \"X\" \"stimulus\" \"xpos\"/1 99 a 3/2 100 NA NA", "--at 2,2");
        assertEquals(List.of("a", "quoted"), column(shell, "model_response"));
        assertTrue(shell.err().contains("no column gives the position of stimulus"), shell.err());
    }

    @Test
    void pathsAreFromTheTablesFolderWithEitherSlash() throws IOException {
        Files.writeString(folder.resolve("paths.csv"), "sample,probe\nin/a.csv,in\\a.csv\nin/a.csv,./in/b.csv\n");
        Shell shell = Shell.run(folder, "trials %/net %/paths.csv --at 2,2");
        assertEquals(List.of("same", "different"), column(shell, "model_response"));
    }

    @Test
    void noiseFollowsTheSeedAndNeitherTheOrderOfRowsNorTheRightAnswers() throws IOException {
        List<String> rows = IntStream.range(0, 60)
                .mapToObj(
                        k -> (k % 2 == 0 ? "same," : "different,") + k + ",a,0,0," + (k % 2 == 0 ? "a" : "b") + ",5,5")
                .toList();
        String header = "correct,n," + PAIR + "/";
        String options = "--noise 5 --criterion median";
        List<String> felt = column(run(header + String.join("/", rows), options), "model_evidence");
        assertEquals(60, felt.stream().distinct().count());

        int[] order = Seed.of(3).permutation(rows.size());
        List<String> shuffled = new ArrayList<>();
        Arrays.stream(order).forEach(k -> shuffled.add(rows.get(k).replaceFirst("^[a-z]+", "?")));
        assertEquals(
                Arrays.stream(order).mapToObj(felt::get).toList(),
                column(run(header + String.join("/", shuffled), options), "model_evidence"));
        assertNotEquals(felt, column(run(header + String.join("/", rows), options + " --seed 2"), "model_evidence"));
    }

    @Test
    void noColumnOfAnswersSwapsTheNoiseOfRepeats() throws IOException {
        String table = "participant,truth,note," + PAIR + "/p1,%s,x,a,0,0,b,5,5/p1,different,y,a,0,0,b,5,5";
        assertEquals(
                column(run(table.replace("%s", "different"), "--noise 5"), "model_evidence"),
                column(run(table.replace("%s", "same"), "--noise 5"), "model_evidence"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "first,second/a,b | --at 1,1 | the header must name the columns sample and probe",
                "sample,test/a,b | --at 1,1 | the header must name",
                "stimulus,probe/a,b | --at 1,1 | the header must name",
                "sample,probe/a,b | --seed 1 | has no column sample_x",
                "sample,probe | --at 1,1 | holds no trials",
                "sample,probe,Probe/a,b,c | --at 1,1 | 'probe' and 'Probe' mean the same",
                "sample,probe/a,b/a,bb | --at 1,1 | line 3: column probe: 'bb' is not in",
                "sample,probe/a, | --at 1,1 | line 2: has a sample, but nothing",
                "sample,probe/,a | --at 1,1 | line 2: column sample is empty",
                "sample,probe/a,b,c | --at 1,1 | line 2: has more cells",
                "sample,probe,probe_x/a,b,1.5 | --at 1,1 | line 2: 1.5 is not a whole number of pixels",
                "sample,probe,probe_x/a,b, | --at 1,1 | line 2: column probe_x: expected a number",
                "sample,probe,probe_x/a,b,\"1,000\" | --at 1,1 | thousands or a fraction",
                "sample,probe,probe_x/a,b,1e30 | --at 1,1 | misses the 10x9 retina",
                "sample,probe,probe_x_deg/a,b,1 | --at 1,1 | column probe_x_deg needs --pixels-per-degree",
                "sample,probe,probe_pos/a,b,left | --at 1,1 | column probe_pos: expected a position",
                "sample,probe,model_response/a,b,x | --at 1,1 | has a column model_response already",
                "sample,probe,response/a,b,x | --at 1,1 --prefix= | has a column response already",
                "sample,choice1,choice2,choice4/a,a,b,c | --at 1,1 | choice3 is missing",
                "sample,choice1,choice2,choice3/a,,b,c | --at 1,1 | only the last choices",
                "sample,choice1,choice2/a,b, | --at 1,1 | at least 2 alternatives",
                "stimulus,label1,label2/a,a,bb | --at 1,1 | 'bb' has not been taught; did you mean 'b'?",
                "sample,probe/a,b | --at 1,1 --column probe_x=ecc | has no column 'ecc'",
                "sample,probe/a,b | --at 1,1 --column target=probe | 'target' is not sample",
                "sample,probe/a,b | --at 1 | --at takes two numbers",
                "sample,probe/a,b | --at 1,1 --noise -1 | noise must be",
                "sample,probe/a,b | --at 1,1 --criterion best | --criterion takes",
                "sample,probe/a,b | --at 1,1 --pixels-per-degree 0 | pixels per degree must be above 0"
            })
    void badInputIsRefusedWithThePlaceAndTheCause(String table, String options, String complaint) throws IOException {
        Shell shell = run(table, options + " --out %/never.csv");
        assertEquals(2, shell.status(), shell.err());
        assertTrue(shell.err().contains(complaint), shell.err());
        assertFalse(Files.exists(folder.resolve("never.csv")));
    }
}
