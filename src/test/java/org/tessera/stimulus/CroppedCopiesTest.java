package org.tessera.stimulus;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.tessera.core.Region;
import org.tessera.core.Size;

class CroppedCopiesTest {
    @Test
    void aPictureLessARowOrColumnIsACopy() {
        SplittableRandom random = new SplittableRandom(1);
        List<Stimulus> stimuli = new ArrayList<>();
        for (int k = 0; k < 2; k++) {
            float[] greys = new float[16 * 16];
            for (int cell = 0; cell < greys.length; cell++) {
                greys[cell] = (float) random.nextDouble();
            }
            Picture whole = new Picture(new Size(16, 16), greys);
            for (Region part : List.of(new Region(0, 1, 16, 15), new Region(2, 0, 14, 16), new Region(0, 0, 16, 16))) {
                stimuli.add(new Stimulus("p" + stimuli.size(), "a", Warp.cut(whole, part)));
            }
        }
        assertEquals(List.of(0, 0, 0, 3, 3, 3), Copies.originals(stimuli));
    }
}
