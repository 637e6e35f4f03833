package org.tessera.cli;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** The quick commands, on tiny inputs. The launcher runs this once, so Java can save the classes that they load. */
final class Rehearsal {
    private static final String CONFIG = """
            network: {retina: [6, 6], stages: {only: {f1: %s}}}
            training: {frames: 100}
            """;

    private Rehearsal() {}

    /** Takes an empty folder to work in. */
    public static void main(String[] arguments) throws IOException {
        statuses(Path.of(arguments[0]));
    }

    /** The exit status of each command. Only the last is meant to fail. */
    static List<Integer> statuses(Path folder) throws IOException {
        Files.writeString(folder.resolve("lines.csv"), "shape,x1,y1,x2,y2\nL,0,0,0,1\nL,0,1,1,1\n");
        Files.writeString(folder.resolve("lines.csv.yaml"), CONFIG.formatted("{kind: lines}"));
        BufferedImage dot = new BufferedImage(4, 4, BufferedImage.TYPE_BYTE_GRAY);
        dot.setRGB(1, 1, 0xFFFFFF);
        ImageIO.write(dot, "png", folder.resolve("dot.png").toFile());
        Files.writeString(folder.resolve("dot.png.yaml"), CONFIG.formatted("{kind: patches, count: 2, samples: 3}"));

        List<String> lines = new ArrayList<>(List.of("--help", "run --help"));
        for (String stimuli : List.of("lines.csv", "dot.png")) {
            Stream.of(
                            "train ./%.yaml --stimuli ./% --out ./%.trained",
                            "teach ./%.trained ./% --at 1,1 --out ./%.taught",
                            "recognize ./%.taught ./% --at 2,2",
                            "inspect ./%.taught")
                    .forEach(line -> lines.add(line.replace("%", stimuli)));
        }
        lines.add("run ./lines.csv.yaml --set training.frame=1 --out ./results");
        return lines.stream().map(line -> run(line, folder)).toList();
    }

    private static int run(String line, Path folder) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        String[] words = Stream.of(line.split(" "))
                .map(word -> word.startsWith("./") ? folder.resolve(word).toString() : word)
                .toArray(String[]::new);
        return Tessera.run(nowhere, nowhere, words);
    }
}
