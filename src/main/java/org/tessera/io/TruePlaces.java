package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.Stimulus;

/**
 * Where the objects in numbered scenes are, as the UIUC car set lists them: a line {@code n: (row,column) ...} for each
 * scene, where a place may have a third number, its width.
 */
public final class TruePlaces {
    private static final String NUMBER = "\\s*(-?\\d{1,5})\\s*";
    private static final Pattern PLACE = Pattern.compile("\\(" + NUMBER + "," + NUMBER + "(?:," + NUMBER + ")?\\)");
    private static final Pattern LINE = Pattern.compile("\\s*(\\d{1,9})\\s*:(.*)");
    private static final Pattern SCENE = Pattern.compile("(\\d{1,9})\\D*$");

    private TruePlaces() {}

    /** The places in each scene, which is known by the last number in its name. A place has the shape of a window. */
    public static List<List<Region>> read(Path file, List<Stimulus> scenes, Size window) {
        return Failure.reading(file, () -> {
            Map<Integer, List<Region>> places = new HashMap<>();
            List<String> lines =
                    Files.readString(file).replace("\uFEFF", "").lines().toList();
            for (int k = 0; k < lines.size(); k++) {
                Matcher line = LINE.matcher(lines.get(k));
                if (line.matches()) {
                    require(
                            PLACE.matcher(line.group(2)).replaceAll("").isBlank(),
                            "line %d: expected n: (row,column) ...",
                            k + 1);
                    List<Region> earlier = places.put(Integer.valueOf(line.group(1)), places(line.group(2), window));
                    require(earlier == null, "line %d: scene %s is listed twice", k + 1, line.group(1));
                }
            }
            return scenes.stream().map(scene -> of(scene, places)).toList();
        });
    }

    private static List<Region> places(String text, Size window) {
        return PLACE.matcher(text)
                .results()
                .map(place -> {
                    double scale = place.group(3) == null ? 1 : Double.parseDouble(place.group(3)) / window.width();
                    Position corner = new Position(Integer.parseInt(place.group(2)), Integer.parseInt(place.group(1)));
                    return Region.of(corner, window.scaled(scale, scale));
                })
                .toList();
    }

    private static List<Region> of(Stimulus scene, Map<Integer, List<Region>> places) {
        Matcher number = SCENE.matcher(scene.name());
        List<Region> listed = number.find() ? places.get(Integer.valueOf(number.group(1))) : null;
        if (listed == null) {
            throw new InputException("has no line 'n: (row,column) ...' for the scene '" + scene.name() + "'");
        }
        return listed;
    }
}
