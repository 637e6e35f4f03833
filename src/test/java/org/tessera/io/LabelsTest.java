package org.tessera.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tessera.Samples.assertRefused;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tessera.stimulus.Stimulus;

/** Each stimulus gets its own label, or the labels are refused. */
class LabelsTest {
    @TempDir
    Path folder;

    private Path images(String names) throws IOException {
        for (String name : names.split(" ", -1)) {
            Path file = folder.resolve("in/" + name);
            Files.createDirectories(file.getParent());
            Files.write(file, Packing.image(BufferedImage.TYPE_BYTE_GRAY, "png"));
        }
        return folder.resolve("in");
    }

    private String labels(Path source, String lines) throws IOException {
        Path file = Files.writeString(folder.resolve("labels.csv"), lines.replace('~', '\n'));
        return String.join(" ", Stimulus.labelsOf(StimulusFiles.read(source, file)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            i2.png i10.png | file,label~in/i10.png,b~in/i2.png,a
            i2.png i10.png | label,path~b,C:\\data\\I10.JPG~a,C:\\data\\I2.JPG
            x/i2.png x/i10.png | file,label~i10,b~i2,a
            x/1.png y/1.png | file,label~/set/y/1.png,b~/set/x/1.png,a
            1.png 2.png | n,file,label~1,2.png,b~2,1.png,a
            01.png 02.png | a~b
            1.png 2.png | "","id","label"~"1","002","b"~"2","001","a"
            """)
    void namesMatchWhateverTheirFolderExtensionOrCase(String names, String lines) throws IOException {
        assertEquals("a b", labels(images(names), lines));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.png b.png | file,label~c.png,a~d.png,b | no column names
            a.png b.png | file,label~a.png,a~d.png,b | 'b.png' in no row
            a.png b.png | file,label~a.png,a~b.png,b~c.png,c | line 4
            1.png 2.png | n,file,label~1,2.png,b~2,3.png,a | '1.png' in no row
            x/1.png y/1.png | file,label~1.png,a~1.png,b | no column names
            a.png b.png | p,q,label~a,b,1~b,a,2 | different orders
            1.png 2.png | "",id,label~1,s2,b~2,s1,a | no column names
            0.png 1.png | n,id,label~0,s1,b~1,s0,a | only counts the rows
            2.png 10.png | a~b | comes first
            a.png B.png | label~a~b | comes first
            a.png b.png | b.png 1~a.png 2 | needs a header
            """)
    void orderIsNeverAFallback(String names, String lines, String cause) {
        assertRefused(() -> labels(images(names), lines), cause);
    }

    @Test
    void anArrayHasOneOrderUnlessAColumnGivesItsIndices() throws IOException {
        Path array = Files.write(folder.resolve("a.npy"), Packing.npy("|u1", "3, 1, 5", new byte[15]));
        assertEquals("a b c", labels(array, "trial,from,label~1,z,a~2,y,b~3,x,c"));
        assertEquals("a b c", labels(array, "index,label~2,c~0,a~1,b"));
        assertRefused(() -> labels(array, "index,label~3,c~1,a~2,b"), "'0' in no row");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            all/set/cat/1.png all/set/dog/1.png | cat dog
            Testing/cat/1.png Training/dog/1.png | cat dog
            d/seg_test/images/cat/1.png d/seg_train/images/dog/1.png | cat dog
            fold1/cat/1.png fold2/cat/1.png | cat cat
            train/cat.png val/dog.png | cat dog
            cat/test/1.png dog/train/1.png | cat dog
            bus/1.png train/1.png train_station/1.png | bus train train_station
            all/cat/1.png all/cat/2.png | cat cat
            car/obj1/0.png car/obj2/0.png cup/obj1/0.png cup/obj2/0.png | car car cup cup
            cat/test/1.png cat/train/1.png dog/test/1.png dog/train/1.png | cat cat dog dog
            """)
    void foldersThatWrapOrSplitAreNotLabels(String names, String labels) throws IOException {
        assertEquals(List.of(labels.split(" ")), Stimulus.labelsOf(StimulusFiles.readLabelled(images(names))));
    }

    @ParameterizedTest
    @CsvSource({
        "data/cat/1.png data/dog/1.png data/preview.png",
        "one/cat/1.png one/dog/1.png two/cat/1.png two/dog/1.png",
        "test/0/1.png test/1/1.png trainval/0/1.png trainval/1/1.png"
    })
    void foldersInDoubtAreRefusedOnlyAsLabels(String names) throws IOException {
        Path source = images(names);
        assertRefused(() -> StimulusFiles.readLabelled(source), "--labels");
        assertEquals(
                names.split(" ", -1).length,
                StimulusFiles.readIgnoringLabelFiles(source).size());
    }

    @Test
    void whatIsPassedOverIsNamed() throws IOException {
        assertEquals(Optional.empty(), StimulusFiles.passedOver(images("a.png Thumbs.db .hidden"), false));
        assertTrue(
                StimulusFiles.passedOver(images("b/c.jp2"), false).orElseThrow().endsWith(": b/c.jp2"));
    }
}
