package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.tessera.core.InputException;
import org.tessera.core.Names;
import org.tessera.stimulus.Stimulus;

/** Finds the stimuli that a table of trials names. Paths may use either kind of slash. */
public interface StimulusIndex {
    Stimulus get(String name);

    /** Whether a stimulus has this name. It tells a stimulus called "NA" from a missing value. */
    default boolean lists(String name) {
        return false;
    }

    /** Treats each name as a path from the table's folder to a file with one stimulus. Each file is read once. */
    static StimulusIndex beside(Path table) {
        Path real = Failure.reading(table, table::toRealPath);
        Map<String, Stimulus> read = new HashMap<>();
        long[] pixels = {0};
        return name -> read.computeIfAbsent(key(name), path -> {
            Stimulus stimulus = only(real, FilenameUtils.separatorsToUnix(name));
            pixels[0] += stimulus.pattern().size().area();
            Limit.PIXELS.check(pixels[0]);
            return Stimulus.named(path, stimulus.pattern());
        });
    }

    /** Looks names up among the stimuli of one source. A picture's extension may be left off. */
    static StimulusIndex of(Path source) {
        List<Stimulus> stimuli = StimulusFiles.readIgnoringLabelFiles(source);
        Map<String, List<Stimulus>> whole = grouped(stimuli, StimulusIndex::key);
        Map<String, List<Stimulus>> bare = grouped(
                stimuli.stream()
                        .filter(stimulus -> ImageFile.isNamedLikeOne(stimulus.name()))
                        .toList(),
                name -> key(name.substring(0, name.lastIndexOf('.'))));
        return new StimulusIndex() {
            @Override
            public Stimulus get(String name) {
                List<Stimulus> found = whole.getOrDefault(key(name), bare.getOrDefault(key(name), List.of()));
                if (found.isEmpty()) {
                    throw new InputException("'" + name + "' is not in " + source + Names.hint(name, whole.keySet()));
                }
                require(found.size() == 1, "'%s' names %d stimuli in %s", name, found.size(), source);
                return found.get(0);
            }

            @Override
            public boolean lists(String name) {
                return whole.containsKey(name) || bare.containsKey(name);
            }
        };
    }

    private static Map<String, List<Stimulus>> grouped(List<Stimulus> stimuli, Function<String, String> key) {
        return stimuli.stream().collect(Collectors.groupingBy(key.compose(Stimulus::name)));
    }

    private static String key(String name) {
        return CsvReader.tidy(FilenameUtils.separatorsToUnix(name));
    }

    private static Stimulus only(Path table, String path) {
        try {
            Path file = table.resolveSibling(path);
            require(
                    file.toFile().exists(),
                    "there is no file %s; if '%s' is a name, give the source of stimuli with --stimuli",
                    file,
                    path);
            List<Stimulus> stimuli = StimulusFiles.readIgnoringLabelFiles(file);
            require(
                    stimuli.size() == 1,
                    "%s holds %,d stimuli; give it with --stimuli, and name one",
                    file,
                    stimuli.size());
            return stimuli.get(0);
        } catch (InvalidPathException e) {
            throw new InputException("'" + path + "' is not a path", e);
        }
    }
}
