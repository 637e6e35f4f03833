package org.tessera.web;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.tessera.core.InputException;
import org.tessera.core.Region;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.io.StimulusFiles;
import org.tessera.stimulus.LineShape;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Warp;

/**
 * Files that are dropped on the page, read as any command reads its stimuli.
 *
 * @param lines whether the network detects line shapes, and not pictures
 */
record Drops(Size retina, boolean lines) {
    private static final int MOST_SHOWN = 24;
    private static final int MOST_NAME_BYTES = 240;

    /** Reads a dropped file, and gives its first few stimuli. The name matters, as a zip's labels depend on it. */
    Map<String, Object> read(String name, byte[] bytes) {
        return InputException.at(name, () -> {
            List<Stimulus> stimuli = decode(name, bytes);
            List<Map<String, Object>> shown =
                    stimuli.stream().limit(MOST_SHOWN).map(this::fitted).toList();
            return Settings.map("count", stimuli.size(), "stimuli", shown);
        });
    }

    /** A picture that is larger than the retina is shrunk to half of it, so that there is room to move it. */
    Map<String, Object> fitted(Stimulus stimulus) {
        Pattern pattern = stimulus.pattern();
        require(
                (pattern instanceof LineShape) == lines,
                lines
                        ? "holds pictures, but this network detects line shapes, such as a CSV of segments holds"
                        : "holds line shapes, but this network detects pictures");
        Size size = pattern.size();
        Size room = new Size(Math.min(retina.width(), Patterns.MAX_SIDE), Math.min(retina.height(), Patterns.MAX_SIDE));
        int factor = 1;
        if (pattern instanceof Picture picture && !Region.of(room).contains(Region.of(size))) {
            factor = (int) Math.ceil(Math.max(2.0 * size.width() / room.width(), 2.0 * size.height() / room.height()));
            pattern = Warp.shrunk(picture, factor);
        }
        Patterns.requireSmall(pattern.size());
        return Settings.map("label", stimulus.label(), "shrunk", factor, "pattern", Patterns.write(pattern));
    }

    private List<Stimulus> decode(String name, byte[] bytes) {
        String extension = name.replaceFirst("(?s).*?(\\.[A-Za-z0-9]{1,8})?\\z", "$1");
        String stem = name.substring(0, name.length() - extension.length());
        String saved = sanitised(stem) + extension;
        try {
            Path folder = Files.createTempDirectory("tessera-dropped-");
            Path file = folder.resolve(saved);
            try {
                Files.write(file, bytes);
                require(
                        lines || !StimulusFiles.isTable(file),
                        "is not a picture, and this network detects pictures: drop a PNG or JPEG, or a .zip of them");
                return StimulusFiles.readIgnoringLabelFiles(file).stream()
                        .map(read ->
                                read.pattern() instanceof Picture && read.name().equals(saved)
                                        ? Stimulus.named(stem, read.pattern())
                                        : read)
                        .toList();
            } catch (InputException e) {
                throw new InputException(String.valueOf(e.getMessage()).replace(file + ": ", ""), e);
            } finally {
                FileUtils.deleteDirectory(folder.toFile());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The name, or "_" if it is not a safe file name on this system. */
    private static String sanitised(String stem) {
        try {
            boolean fits = stem.getBytes(StandardCharsets.UTF_8).length <= MOST_NAME_BYTES;
            return fits && stem.matches("(?![. ]*$)[^/\\\\:\\p{Cntrl}]+")
                    ? Path.of(stem).toString()
                    : "_";
        } catch (InvalidPathException notOnThisSystem) {
            return "_";
        }
    }
}
