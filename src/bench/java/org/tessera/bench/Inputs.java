package org.tessera.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.tessera.core.Parameters;
import org.tessera.core.Position;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Joints;
import org.tessera.fragment.Patches;
import org.tessera.io.CsvWriter;
import org.tessera.io.NetworkFile;
import org.tessera.io.Npy;
import org.tessera.io.Output;
import org.tessera.io.ShapeTable;
import org.tessera.io.StimulusFiles;
import org.tessera.io.Table;
import org.tessera.io.Trees;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.Units;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.DeadLeaves;
import org.tessera.stimulus.Drift;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.PictureFamily;
import org.tessera.stimulus.SceneFamily;
import org.tessera.stimulus.ShapeFamily;
import org.tessera.stimulus.Stimulus;
import org.tessera.tensor.FloatTensor;
import org.tessera.workbench.MapReport;

/** What the rows are given. Each file is generated when it is first asked for, and kept in a folder for the run. */
record Inputs(Path folder) {
    /** No config, test or default was chosen on it. */
    static final Seed SEED = Seed.of(86_028_121);

    static final Position TAUGHT_AT = new Position(2, 2);
    static final Position SHOWN_AT = new Position(17, 11);
    static final String CLASS = "emblem";
    static final int DRAWINGS = 2000;

    private static final int FAMILIAR = 40_000;
    private static final int USUALLY_TAUGHT = 1000;
    private static final int DRAWING_SIDE = 17;
    private static final int CROPS = 60;
    private static final Size CROP = new Size(64, 64);
    private static final Size SCENE = new Size(160, 120);

    /** A file of the checkout. */
    static Path shipped(String name) {
        return Path.of(System.getProperty("tessera.root"), name);
    }

    /** An untrained network, as a file of the checkout describes it. */
    static Network network(String name, Seed seed) {
        return Network.build(Parameters.read(Trees.readYaml(shipped("networks/" + name)), Description.class), seed);
    }

    static Network lineNetwork(int side, Seed seed) {
        return Network.build(Description.of(new Size(side, side), new Fragments.Lines(Joints.TWO)), seed);
    }

    static Network patchNetwork(int types) {
        return Network.build(Description.of(new Size(32, 32), new Patches(types, 7, 1, 0.2)), SEED);
    }

    /** Random line drawings of 17×17 pixels. */
    static List<Stimulus> drawings(int count, String purpose) {
        return PictureFamily.DRAWINGS.draw(count, DRAWING_SIDE, SEED.derive(purpose)).stream()
                .map(PictureFamily.Pair::target)
                .toList();
    }

    /** Line shapes: so many novel ones, then the familiar ones. */
    static List<Stimulus> novelThenFamiliar(ShapeFamily family, int novel, Seed seed) {
        return family.draw(novel + FAMILIAR, seed.derive("shapes"));
    }

    /** A name that nothing has yet. */
    Path fresh(String extension) {
        return folder.resolve(UUID.randomUUID() + extension);
    }

    /** The line shapes that drift, for tessera and its peer alike. */
    Path familiar(Seed seed) {
        return table("familiar-" + seed.value(), () -> shapeTable(USUALLY_TAUGHT, FAMILIAR, seed));
    }

    /** The line shapes that both are then taught. */
    Path novel(Seed seed) {
        return table("novel-" + seed.value(), () -> shapeTable(0, USUALLY_TAUGHT, seed));
    }

    private static Table shapeTable(int first, int count, Seed seed) {
        return ShapeTable.of(
                novelThenFamiliar(ShapeFamily.DEFAULT, USUALLY_TAUGHT, seed).subList(first, first + count));
    }

    /** Where {@code make_movie.py} is to write. */
    Path movie(Seed seed) {
        return folder.resolve("movie-" + seed.value());
    }

    Path video(int seconds) {
        return kept("video-" + seconds + ".mp4", path -> TestFilm.write(seconds, path));
    }

    /** Where the network that learns from the minute of film is to be saved. */
    Path filmNetwork() {
        return folder.resolve("film.tessera");
    }

    /** An array of drawings. */
    Path drawings(int count) {
        return array("drawings-" + count, () -> drawings(count, "shown"));
    }

    /** A network with wired pools, which was taught the first hundred of those drawings. */
    Path taughtDrawings() {
        return saved("taught-drawings", () -> {
            Network network = patchNetwork(128);
            network.learn(Drift.of(drawings(DRAWINGS, "familiar")).frames(0), new Wired());
            network.teach(drawings(100, "shown"), TAUGHT_AT);
            return network;
        });
    }

    Path shapes(int count) {
        return table("shapes-" + count, () -> ShapeTable.of(ShapeFamily.DEFAULT.draw(count, SEED.derive("taught"))));
    }

    /** So many stimuli, made by going round the shapes that are usually taught. */
    Path probes(int count) {
        return table("probes-" + count, () -> {
            List<Stimulus> taught = StimulusFiles.read(shapes(USUALLY_TAUGHT));
            return ShapeTable.of(IntStream.range(0, count)
                    .mapToObj(k -> Stimulus.named(
                            "probe-" + k, taught.get(k % taught.size()).pattern()))
                    .toList());
        });
    }

    /** Scenes of five taught shapes each. */
    Path scenes(int count) {
        return table("scenes-" + count, () -> {
            List<Stimulus> taught = StimulusFiles.read(shapes(USUALLY_TAUGHT));
            SceneFamily family = SceneFamily.of(new Size(24, 24), 5);
            return ShapeTable.of(IntStream.range(0, count)
                    .mapToObj(k -> Stimulus.named(
                            "scene-" + k,
                            family.draw(taught, taught, SEED.derive(k)).image().pattern()))
                    .toList());
        });
    }

    /** Same-or-different trials of the shapes that are usually taught. */
    Path trials(int count) {
        return table("trials-" + count, () -> {
            SplittableRandom random = SEED.derive("trials").random();
            Table table = Table.of("sample", "sample_x", "sample_y", "probe", "probe_x", "probe_y");
            for (int k = 0; k < count; k++) {
                int sample = random.nextInt(USUALLY_TAUGHT);
                int probe = k % 2 == 0 ? sample : random.nextInt(USUALLY_TAUGHT);
                table.add("shape-" + sample, 2, 2, "shape-" + probe, random.nextInt(20), random.nextInt(20));
            }
            return table;
        });
    }

    /** A table of so many exposures, in which two letters turn into each other during a saccade. */
    Path exposures(int count) {
        return table("exposures-" + count, () -> {
            Table table = Table.of("phase", "stimulus", "x", "y", "next", "next_x", "next_y", "repeats");
            table.add("swap", "L", 10, 2, "Z", 10, 10, count / 2);
            table.add("swap", "Z", 10, 2, "L", 10, 10, count / 2);
            return table;
        });
    }

    /** The network of the main job, with its pools learned. */
    Path trained() {
        return saved("trained", () -> {
            Network network = network("line-shapes.yaml", SEED);
            network.learn(Drift.of(ShapeFamily.DEFAULT.draw(FAMILIAR, SEED.derive("familiar"))));
            return network;
        });
    }

    Path taught() {
        return taught(USUALLY_TAUGHT);
    }

    Path taught(int count) {
        return saved("taught-" + count, () -> {
            Network network = NetworkFile.load(trained());
            network.teach(StimulusFiles.read(shapes(count)), TAUGHT_AT);
            return network;
        });
    }

    /** A folder of results, with the response maps of so many shapes. */
    Path maps(int count) {
        return kept("maps-" + count, path -> {
            try (Network network = NetworkFile.load(taught())) {
                List<Stimulus> shapes = StimulusFiles.read(probes(count));
                MapReport.of(network, new Units.Rate(), shapes, Progress.SILENT).save(path);
            }
        });
    }

    /** A network that was taught one class by crops, half of which show only background. */
    Path classes() {
        return saved("classes", () -> {
            Network network = network("classes.yaml", SEED);
            network.teach(
                    IntStream.range(0, CROPS)
                            .mapToObj(k -> new Stimulus(
                                    "crop-" + k,
                                    k % 2 == 0 ? CLASS : "background",
                                    clutter(CROP, SEED.derive("crops").derive(k), k % 2 == 0)))
                            .toList(),
                    new Position(0, 0));
            return network;
        });
    }

    /** Grey scenes that each hold one of that class. */
    Path pictures(int count) {
        return array(
                "pictures-" + count,
                () -> Stimulus.numbered(
                        "",
                        IntStream.range(0, count)
                                .mapToObj(k ->
                                        clutter(SCENE, SEED.derive("pictures").derive(k), true))
                                .toList()));
    }

    /** Dead leaves, through which one fixed pattern may show. */
    private static Picture clutter(Size size, Seed seed, boolean withEmblem) {
        float[] grey = DeadLeaves.draw(size, seed).greys().clone();
        float[] emblem = DeadLeaves.draw(CROP, SEED.derive(CLASS)).greys();
        SplittableRandom random = seed.derive("place").random();
        int corner = random.nextInt(size.height() - CROP.height() + 1) * size.width()
                + random.nextInt(size.width() - CROP.width() + 1);
        for (int k = 0; withEmblem && k < emblem.length; k++) {
            int pixel = corner + k / CROP.width() * size.width() + k % CROP.width();
            grey[pixel] = (grey[pixel] + 3 * emblem[k]) / 4;
        }
        return new Picture(size, grey);
    }

    private Path array(String name, Supplier<List<Stimulus>> making) {
        return kept(name + ".npy", path -> {
            List<Picture> pictures = making.get().stream()
                    .map(each -> Picture.of(each.pattern()))
                    .toList();
            Size size = pictures.get(0).size();
            try (FloatTensor greys = FloatTensor.zeros(pictures.size(), size.height(), size.width())) {
                greys.writeRows(pictures.stream().map(Picture::greys).toList());
                Npy.write(greys, path);
            }
        });
    }

    private Path table(String name, Supplier<Table> table) {
        return kept(name + ".csv", path -> CsvWriter.write(table.get(), path));
    }

    private Path saved(String name, Supplier<Network> making) {
        return kept(name + ".tessera", path -> {
            try (Network network = making.get()) {
                NetworkFile.save(network, path);
            }
        });
    }

    private Path kept(String name, Output.Content content) {
        Path path = folder.resolve(name);
        if (!Files.exists(path)) {
            (name.contains(".") ? Output.file(path, false) : Output.folder(path, false)).write(content);
        }
        return path;
    }
}
