package org.tessera.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
 * A result's {@code pictures.zip}, which has the figures that no table describes. One is kept as its drawings, if it is
 * made of those, or else as a PNG and an SVG file.
 */
record KeptPictures(Path zip) {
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

    /** The figure, if it can be laid out again. */
    Optional<Figure> figure(String name) {
        return Optional.of(name + ".json")
                .filter(entry -> Archive.has(zip, entry))
                .map(entry -> Archive.readJson(zip, entry))
                .map(tree -> InputException.at(zip, () -> Sketches.read(tree)));
    }

    /** Copies out the files of a figure that cannot be drawn again. */
    void unpack(String name, Path plots) throws IOException {
        List<String> files = new ArrayList<>(Archive.has(zip, name + ".json") ? List.of() : List.of(".png", ".svg"));
        if (Archive.has(zip, name + ".gif")) {
            files.add(".gif");
        }
        for (String ending : files) {
            Files.write(plots.resolve(name + ending), Archive.read(zip, name + ending));
        }
    }
}
