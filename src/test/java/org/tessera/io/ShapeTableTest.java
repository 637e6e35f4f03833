package org.tessera.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tessera.Samples.assertRefused;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tessera.Samples;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Segment;
import org.tessera.stimulus.Stimulus;

class ShapeTableTest {
    private static final LineShape ELL =
            LineShape.of(new Segment(0, 0, 0, 1), new Segment(0, 1, 0, 2), new Segment(0, 2, 1, 2));

    @TempDir
    Path folder;

    private List<Stimulus> read(String text) throws IOException {
        return StimulusFiles.read(Files.writeString(folder.resolve("shapes.csv"), text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "shape,x1,y1,x2,y2\nL,0,0,0,2\nL,0,2,1,2\n",
                "\uFEFFShape;X1;Y1;X2;Y2\r\n;;;;\r\nL;0;0;0;2,00\r\n\r\nL;0;2;1;2",
                "My shapes, \"new\"\n\nsep=\t\ny2\tshape\tnote\tx1\ty1\tx2\n2\tL\t\t0\t0\t0\n2\tL\ta, b\t0\t2\t1\n",
                "\"shape\";\"x1\";\"y1\";\"x2\";\"y2\"\n\"L\";\"5\";\"-1\";\"5\";\"1.0\"\n\"L\";5;1;6;1;;\n",
                " shape , x1 , y1 , x2 , y2 ,label\rL , 0, 0, 0, 2\rshape,x1,y1,x2,y2,label\rL,0,2,1,2,\r"
            })
    void aTableReadsTheSameHoweverItWasSaved(String text) throws IOException {
        assertEquals(List.of(Stimulus.named("L", ELL)), read(text));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "shape,x1,y1,x2/L,0,0,1 | lacks y2",
                "shape,x1,y1,x2,y2/L,0,0,1,1//L,0,0,one,1 | line 4: column x2: expected a number",
                "shape,x1,y1,x2,y2/L,0,0,0.5,1 | line 2: column x2: expected a whole number",
                "shape;x1;y1;x2;y2/L;0;0;1,000;1 | line 2: column x2",
                "shape,x1,y1,x2,y2/L,1,1,1,1 | line 2: a segment needs two different ends",
                "shape,x1,y1,x2,y2/,0,0,1,1 | line 2: the shape has no name",
                "shape,x1,y1,x2,y2/L,0,0,1,0,1,0 | line 2: has more cells",
                "shape,x1,y1,x2,y2,x1/L,0,0,1,1,0 | two columns named x1",
                "shape,x1,y1,x2,y2,label/L,0,0,1,1,a/L,1,1,2,1,b | line 3: shape 'L' is labelled both",
                "shape,x1,y1,x2,y2/L,0,0,0,2/L,0,2,1,2/Total,0,2,1,4 | line 4: may be a row of totals",
                "n,shape,x1,y1,x2,y2/1,L,0,0,0,2/2,L,0,2,1,2/,Total,0,2,1,4 | line 4: may be a row of totals",
                "shape;x1;y1;x2;y2/L;0;0;0;2/Grand total;;;;2,00 | line 3: may be a row of totals",
                "shape,x1,y1,x2,y2 | holds no stimuli"
            })
    void aBadTableIsRefusedWithThePlaceAndTheCause(String lines, String complaint) {
        assertRefused(() -> read(lines.replace('/', '\n')), "shapes.csv: ", complaint);
    }

    @Test
    void aShapeMayBeNamedTotal() throws IOException {
        assertEquals(
                2,
                read("shape,x1,y1,x2,y2\nL,0,0,0,2\nL,0,2,1,2\nTotal,0,2,1,3\nTotal,1,3,2,3")
                        .size());
    }

    @Test
    void whatIsWrittenIsReadBack() throws IOException {
        List<Stimulus> stimuli = new ArrayList<>(Samples.NOVEL);
        stimuli.add(new Stimulus("a, \"b\"", "é;\nü", ELL));
        stimuli.add(new Stimulus("-a", "'tis", ELL));
        CsvWriter.write(ShapeTable.of(stimuli), folder.resolve("out.csv"));
        assertEquals(stimuli, StimulusFiles.read(folder.resolve("out.csv")));
    }

    @Test
    void textStaysTextAndNumbersHavePoints() throws IOException {
        Table table = Table.of("a", "b", "c", "d", "e", "f", "g", "h");
        table.add("=1+1", "@x", "-1", "+", -0.25, 1 / 3f, Double.NaN, 12_345_678_901L);
        StringWriter out = new StringWriter();
        CsvWriter.write(table, out);
        assertEquals("a,b,c,d,e,f,g,h\n'=1+1,'@x,-1,+,-0.25,0.3333333,,12345678901\n", out.toString());
    }
}
