package org.tessera.report;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tessera.core.InputException;
import org.tessera.io.Archive;
import org.tessera.io.Trees;
import org.tessera.plot.Bitmaps;
import org.tessera.plot.Figure;
import org.tessera.plot.Sketches;

/**
 * A result's {@code pictures.zip}, which holds the figures that are not drawn from tables, such as sheets of stimuli.
 * Each is kept as drawings in JSON if possible, so that it can be laid out again, and otherwise as PNG and SVG.
 */
record KeptPictures(Path zip, Map<String, byte[]> entries) {
    static final String FILE = "pictures.zip";

    static void add(Archive archive, String name, Exhibit.Pictured exhibit) throws IOException {
        Figure picture = exhibit.picture();
        Optional<Map<String, Object>> drawings = Sketches.write(picture);
        if (drawings.isPresent()) {
            archive.entry(name + ".json").write(Trees.json(drawings.get()).getBytes(StandardCharsets.UTF_8));
        } else {
            archive.entry(name + ".png").write(picture.png());
            archive.entry(name + ".svg").write(picture.svg());
        }
        if (exhibit.frames().size() > 1) {
            archive.entry(name + ".gif").write(Bitmaps.gif(exhibit.frames()));
        }
    }

    /** The figure, if it was kept as drawings. */
    Optional<Figure> figure(String name) {
        return Optional.ofNullable(entries.get(name + ".json"))
                .map(json -> InputException.at(zip, () -> Sketches.read(Trees.parseJson(json))));
    }

    /** Copies out the files of a figure that cannot be drawn again. */
    void unpack(String name, Path plots) throws IOException {
        require(entries.containsKey(name + ".json") || entries.containsKey(name + ".png"), "%s: lacks %s", zip, name);
        for (String file : List.of(name + ".png", name + ".svg", name + ".gif")) {
            if (entries.containsKey(file)) {
                Files.write(plots.resolve(file), entries.get(file));
            }
        }
    }
}
