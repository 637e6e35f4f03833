package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.tessera.stimulus.Pattern;
import org.tessera.stimulus.Stimulus;

/**
 * The standard one-shot runs of Omniglot: a folder, or its zip archive, with a subfolder for each run. A run's
 * {@code class_labels.txt} pairs each test image with the training image of its class.
 */
public final class OneShotRuns {
    /** One run. Its stimuli are labelled with the name of their training image. */
    public record Run(List<Stimulus> taught, List<Stimulus> tested) {}

    static final String PAIRS = "class_labels.txt";

    private OneShotRuns() {}

    public static List<Run> read(Path source) {
        return Failure.reading(source, () -> ImageFolder.opened(source, OneShotRuns::runs));
    }

    private static List<Run> runs(Path root) throws IOException {
        Map<String, Pattern> images = new HashMap<>();
        ImageFolder.images(root).forEach(image -> images.put(image.name(), image.pattern()));
        List<Run> runs = new ArrayList<>();
        for (String folder : images.keySet().stream()
                .map(name -> name.split("/", -1)[0])
                .distinct()
                .sorted()
                .toList()) {
            Path pairs = root.resolve(folder).resolve(PAIRS);
            runs.add(Failure.reading(pairs, root.relativize(pairs), () -> run(Files.readAllLines(pairs), images)));
        }
        require(!runs.isEmpty(), "holds no runs");
        return runs;
    }

    private static Run run(List<String> lines, Map<String, Pattern> images) {
        Map<String, Stimulus> taught = new TreeMap<>();
        List<Stimulus> tested = new ArrayList<>();
        for (int k = 0; k < lines.size(); k++) {
            if (!lines.get(k).isBlank()) {
                String[] names = lines.get(k).strip().split("\\s+", -1);
                require(
                        names.length == 2 && images.keySet().containsAll(List.of(names)),
                        "line %d: expected the paths of a test image and a training image",
                        k + 1);
                tested.add(new Stimulus(names[0], names[1], Objects.requireNonNull(images.get(names[0]))));
                taught.put(names[1], Stimulus.named(names[1], Objects.requireNonNull(images.get(names[1]))));
            }
        }
        require(!tested.isEmpty(), "is empty");
        return new Run(List.copyOf(taught.values()), tested);
    }
}
