package org.tessera.plot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tessera.io.Table;

class FigureTest {
    @Test
    void aHeatMapHasRowZeroAtTheTopAndIsSavedInBothFormats(@TempDir Path folder) throws Exception {
        Table cells = Table.of("x", "y", "value");
        IntStream.range(0, 4).forEach(k -> cells.add(k % 2, k / 2, k == 1 ? 1 : 0));
        Figure.grid(
                        "<b> & co",
                        List.of(new HeatMap(
                                        "",
                                        cells,
                                        "value",
                                        new ColourScale("", 0, 1),
                                        Optional.empty(),
                                        Optional.empty(),
                                        "x",
                                        "y")
                                .axes()),
                        1,
                        300,
                        300)
                .save(folder, "map");

        BufferedImage png = ImageIO.read(folder.resolve("map.png").toFile());
        assertEquals(0xFFFDE725, png.getRGB(png.getWidth() * 3 / 4, png.getHeight() / 4));
        assertEquals(0xFF440154, png.getRGB(png.getWidth() * 3 / 4, png.getHeight() * 2 / 3));
        assertEquals(0xFF440154, png.getRGB(png.getWidth() / 4, png.getHeight() / 4));
        assertTrue(
                Arrays.stream(png.getRGB(0, 0, png.getWidth(), 50, null, 0, png.getWidth()))
                        .anyMatch(rgb -> rgb != -1),
                "the title is drawn");

        DocumentBuilderFactory xml = DocumentBuilderFactory.newDefaultInstance();
        xml.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        assertEquals(
                "svg",
                xml.newDocumentBuilder()
                        .parse(folder.resolve("map.svg").toFile())
                        .getDocumentElement()
                        .getTagName());
    }

    @Test
    void theColoursGrowSteadilyLighter() {
        ColourScale scale = new ColourScale("", 0, 20);
        double[] lightness = IntStream.rangeClosed(0, 20)
                .mapToObj(scale::colour)
                .mapToDouble(c -> 0.2126 * c.getRed() + 0.7152 * c.getGreen() + 0.0722 * c.getBlue())
                .toArray();
        IntStream.range(0, 20).forEach(k -> assertTrue(lightness[k + 1] > lightness[k] + 4));
    }
}
