package org.tessera.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;

/** The sample films, which {@code make.sh} beside them makes, and what they show. */
final class Films {
    static final Path SAMPLES = Path.of("src/test/resources/film");
    static final int FRAMES = 5;
    static final int WIDTH = 13;
    static final int HEIGHT = 10;
    static final List<Picture> GREY = shown(WIDTH, level -> level / 255f);

    private Films() {}

    static int level(int x, int y, int frame) {
        return 20 + 7 * x + 9 * y + 11 * frame;
    }

    static List<Picture> shown(int width, IntToDoubleFunction grey) {
        return IntStream.range(0, FRAMES)
                .mapToObj(n -> {
                    float[] greys = new float[width * HEIGHT];
                    for (int k = 0; k < greys.length; k++) {
                        greys[k] = (float) grey.applyAsDouble(level(k % width, k / width, n));
                    }
                    return new Picture(new Size(width, HEIGHT), greys);
                })
                .toList();
    }

    /** The levels of some frames, a byte each. */
    static byte[] levels(int first, int count) {
        byte[] bytes = new byte[count * WIDTH * HEIGHT];
        for (int k = 0; k < bytes.length; k++) {
            bytes[k] = (byte) level(k % WIDTH, k / WIDTH % HEIGHT, first + k / WIDTH / HEIGHT);
        }
        return bytes;
    }

    static byte[] sample(String name) throws IOException {
        return Files.readAllBytes(SAMPLES.resolve(name));
    }

    static Path write(Path folder, String name, byte[] content) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.write(file, content);
    }

    static List<Picture> read(Path source) {
        return read(source, 160);
    }

    static List<Picture> read(Path source, int widest) {
        List<Picture> frames = new ArrayList<>();
        FilmFiles.read(source, widest, frames::add);
        return frames;
    }
}
