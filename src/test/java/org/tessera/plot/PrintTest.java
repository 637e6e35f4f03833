package org.tessera.plot;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tessera.Samples;
import org.tessera.core.InputException;
import org.tessera.core.Seed;
import org.tessera.io.Archive;
import org.tessera.io.Table;
import org.tessera.io.Trees;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.ShapeFamily;
import org.tessera.stimulus.Stimulus;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Figures are printed, and their files are read back. */
class PrintTest {
    private static final double POINTS_PER_MM = 72 / 25.4;
    private static final String LONG = "A name that runs on and on, past the end of any narrow panel";

    @TempDir
    private Path folder;

    /** A letter as a PDF file has it, with the box from its baseline to the top of a capital. */
    private record Letter(String text, double size, Rectangle2D box) {}

    private static Table curves() {
        Table table = Table.of("panel", "name", "x", "y", "low", "high");
        for (int k = 0; k < 5 * 4 * 6; k++) {
            int curve = k / 6 % 4;
            double y = Math.min(2, curve) * 0.3;
            table.add("p" + k / 24, curve == 0 ? LONG : "c" + curve, Math.pow(30, k % 6), y, y - 0.1, y + 0.1);
        }
        return table;
    }

    private static Table maps() {
        Table table = Table.of("frames", "stimulus", "x", "y", "response");
        String name = Samples.textures(1, 1, 0, 1).get(0).name();
        IntStream.range(0, 4 * 45)
                .forEach(k -> table.add(k / 45 * 400_000, name, k % 9, k / 9 % 5, k / 45 * (k % 9) / 24.0));
        return table;
    }

    private static Chart field() {
        Table tuning = Table.of("number", "unit", "response", "low", "high");
        tuning.add(0, LONG, 0.5, 0.4, 0.6);
        return Chart.named(
                "field", Map.of("pool", "pool 1"), maps(), Insets.table(Samples.textures(1, 1, 0, 1)), tuning);
    }

    static Stream<Named<Figure>> figures() {
        Table one = curves().where("panel", "p0");
        Table bins = Table.of("kind", "from", "to", "percent");
        IntStream.range(0, 9).forEach(k -> bins.add("k" + k % 3, k / 3, k / 3 + 1, 10 * k));
        Table spikes = Table.of("layer", "unit", "time_ms", "potential_mv", "threshold_mv");
        IntStream.range(0, 40).forEach(k -> spikes.add(k % 2 == 0 ? "a" : "b", k % 4 * 5000, 25 * k, k - 70, -50));
        Picture picture = (Picture) Samples.textures(1, 1, 0, 1).get(0).pattern();
        List<Panel> drawings = Collections.nCopies(10, Drawing.of(picture, LONG));
        Chart rasters = Chart.rasters(LONG, spikes, new TreeMap<>(Map.of("a", 20_000, "b", 20_000)), 1000);
        return Stream.of(
                Named.of(
                        "curves",
                        Chart.lines(LONG, one)
                                .x("x", LONG)
                                .y("y", LONG)
                                .curves("name")
                                .logX()
                                .draw()),
                Named.of(
                        "panels",
                        Chart.lines("", curves())
                                .x("x", LONG)
                                .y("y", LONG)
                                .curves("name")
                                .panels("panel", "{}: " + LONG)
                                .draw()),
                Named.of(
                        "bars",
                        Chart.bars(LONG, one, "name")
                                .y("y", LONG)
                                .with("chance", 0.1)
                                .with("beside", "low")
                                .draw()),
                Named.of(
                        "histograms",
                        Chart.histograms("", bins, "kind", Map.of(), LONG, "%").draw()),
                Named.of("maps", field().draw()),
                Named.of("rasters", rasters.draw()),
                Named.of("dots", rasters.with("sparse", true).draw()),
                Named.of(
                        "voltages",
                        Chart.of(ChartKind.VOLTAGES, spikes, spikes)
                                .with("duration-ms", 1000)
                                .draw()),
                Named.of("sheet", Rows.of(List.of(drawings, drawings)).figure(LONG)));
    }

    private List<Letter> letters(double widthMm) throws IOException {
        List<Letter> letters = new ArrayList<>();
        try (PDDocument pdf = Loader.loadPDF(folder.resolve("f.pdf").toFile())) {
            Rectangle2D page = pdf.getPage(0).getMediaBox().toGeneralPath().getBounds2D();
            assertEquals(widthMm * POINTS_PER_MM, page.getWidth(), 0.01);
            new PDFTextStripper() {
                @Override
                protected void processTextPosition(TextPosition letter) {
                    assertTrue(letter.getFont().isEmbedded());
                    AffineTransform em = letter.getTextMatrix().createAffineTransform();
                    float width = Uncheck.get(() -> letter.getFont().getWidth(letter.getCharacterCodes()[0])) / 1000;
                    Rectangle2D whole = new Rectangle2D.Double(0, -0.23, width, 1);
                    assertTrue(page.contains(em.createTransformedShape(whole).getBounds2D()), letter + " is clipped");
                    // Neighbours in a word touch.
                    Rectangle2D core = new Rectangle2D.Double(0.02, 0, width - 0.04, 0.75);
                    letters.add(new Letter(
                            letter.getUnicode(),
                            Math.hypot(em.getScaleX(), em.getShearY()),
                            em.createTransformedShape(core).getBounds2D()));
                }
            }.getText(pdf);
        }
        return letters;
    }

    private Element svg() throws Exception {
        DocumentBuilderFactory xml = DocumentBuilderFactory.newDefaultInstance();
        xml.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        return xml.newDocumentBuilder().parse(folder.resolve("f.svg").toFile()).getDocumentElement();
    }

    private static List<Element> all(Element svg, String tag) {
        NodeList nodes = svg.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(k -> (Element) nodes.item(k))
                .toList();
    }

    private static double fontSize(Element text) {
        String own = text.getAttribute("font-size");
        return own.isEmpty() ? fontSize((Element) text.getParentNode()) : Double.parseDouble(own.replace("px", ""));
    }

    private void assertFits(Figure figure, double widthMm, double fontSize) throws Exception {
        new Print(widthMm, fontSize, 36, OptionalDouble.empty()).save(figure, folder, "f");
        List<Letter> letters = letters(widthMm);
        assertEquals(fontSize, letters.stream().mapToDouble(Letter::size).min().orElseThrow(), 1e-3);
        for (int k = 0; k < letters.size(); k++) {
            for (Letter other : letters.subList(0, k)) {
                assertFalse(letters.get(k).box.intersects(other.box), other.text);
            }
        }

        Element svg = svg();
        assertEquals(widthMm, Double.parseDouble(svg.getAttribute("width").replace("mm", "")), 1e-3);
        double points = widthMm
                * POINTS_PER_MM
                / Double.parseDouble(svg.getAttribute("viewBox").split(" ", -1)[2]);
        assertEquals(
                fontSize,
                points
                        * all(svg, "text").stream()
                                .mapToDouble(PrintTest::fontSize)
                                .min()
                                .orElseThrow(),
                1e-3);
        assertEquals(
                letters.stream().map(Letter::text).collect(Collectors.joining()),
                all(svg, "text").stream().map(Element::getTextContent).collect(Collectors.joining()));
    }

    @ParameterizedTest
    @MethodSource("figures")
    void noTextIsSmallClippedOrOverAnother(Figure figure) throws Exception {
        assertFits(figure, 85, 7);
        SplittableRandom random = new SplittableRandom(figure.panels().size());
        assertFits(figure, random.nextInt(60, 190), random.nextInt(5, 10));
    }

    @Test
    void aMapsDegreesAreFromItsMiddleWithYUpwards() {
        Axes map = (Axes) field().draw().inDegrees(2).panels().get(1);
        assertEquals(new Ruler("x (degrees)", -2.25, 2.25, Ruler.Scale.LINEAR), map.across());
        assertEquals(new Ruler("y (degrees)", -1.25, 1.25, Ruler.Scale.LINEAR), map.up());

        Figure sizes = Chart.lines("", curves())
                .x("x", "Size (pixels)")
                .y("y", "Share")
                .logX()
                .draw();
        Axes inPixels = (Axes) sizes.panels().get(0);
        Axes inDegrees = (Axes) sizes.inDegrees(30).panels().get(0);
        assertEquals(inPixels.across().share(900), inDegrees.across().share(30), 1e-9);
        assertEquals(inPixels.up(), inDegrees.up());
    }

    /** How many pixels have the top colour, in a map of the retina that has one cell. */
    private static long painted(int x, int y) {
        Table cell = Table.of("x", "y", "response");
        cell.add(x, y, 1.0);
        Figure map = Chart.named("maps", Map.of("value", "response", "extent", List.of(16, 16)), cell)
                .draw();
        BufferedImage image = Bitmaps.of(FigureLayout.of(map), 1);
        int top = new ColourScale("", 0, 1).colour(1).getRGB();
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .filter(colour -> colour == top)
                .count();
    }

    @Test
    void aMapsOnlyCellIsOnePositionWhereverItLies() {
        assertEquals(1, (double) painted(8, 8) / painted(8, 7), 0.3);
    }

    @Test
    void fourOrientationPoolsFitAcrossAColumn() {
        List<Panel> pools = Collections.nCopies(4, RetinaSketch.of(new Rectangle2D.Double(0, 0, 8, 8), "pool"));
        Figure figure = OrientationPools.figure(Collections.nCopies(4, pools));
        assertEquals(
                100, Uncheck.get(() -> new Print(85, 7, 36, OptionalDouble.empty()).save(figure, folder, "f")), 15);
    }

    @Test
    void aDamagedArchiveIsCalledThat() throws IOException {
        Path zip = Files.writeString(folder.resolve("pictures.zip"), "PK and no more");
        String said =
                assertThrows(InputException.class, () -> Archive.read(zip)).getMessage();
        assertTrue(said.startsWith(zip + ": the file is damaged"), said);
    }

    @Test
    void mapsAreShapesAndThePngHasItsResolution() throws Exception {
        Figure maps = Chart.of(ChartKind.MAPS, maps())
                .with("value", "response")
                .with("panels", "frames")
                .draw();
        new Print(50.8, 7, 150, OptionalDouble.empty()).save(maps, folder, "f");

        assertEquals(List.of(), all(svg(), "image"));
        ByteBuffer png = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("f.png")));
        assertEquals(300, png.getInt(16));
        int chunk = new String(png.array(), StandardCharsets.ISO_8859_1).indexOf("pHYs");
        assertEquals(5906, png.getInt(chunk + 4));
    }

    @Test
    void anyTextCanBePrintedAndGivesTheSameBytesAgain() throws Exception {
        Figure figure = Chart.lines("<猫> & \u0001 fi 😀", curves())
                .x("x", "d′ ≈ office")
                .y("y", "")
                .draw();
        Print print = new Print(85, 7, 36, OptionalDouble.empty());
        print.save(figure, folder, "f");
        print.save(figure, folder, "g");

        assertTrue(svg().getTextContent().contains("<猫> &"));
        assertTrue(letters(85).stream()
                .map(Letter::text)
                .collect(Collectors.joining())
                .contains("d′ ≈ office"));
        assertEquals(-1, Files.mismatch(folder.resolve("f.pdf"), folder.resolve("g.pdf")));
    }

    @Test
    void keptDrawingsAreTheSamePicture() throws IOException {
        List<Stimulus> stimuli = ListUtils.union(Samples.textures(1, 1, 0, 1), ShapeFamily.DEFAULT.draw(2, Seed.of(1)));
        Figure sheet = Sheets.stimuli(stimuli);
        Path file = Files.writeString(
                folder.resolve("kept.json"), Trees.json(Sketches.write(sheet).orElseThrow()));

        assertArrayEquals(sheet.png(), Sketches.read(Trees.readJson(file)).png());
    }
}
