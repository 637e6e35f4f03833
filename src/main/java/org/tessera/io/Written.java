package org.tessera.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.tessera.core.InputException;
import org.tessera.core.Settings;

/** The hidden list that a command keeps, in a folder with no report, of the files that it wrote there. */
public record Written(String command) {
    /** The list's own name. */
    public Path name() {
        return Path.of(".tessera-" + command + ".json");
    }

    /** Adds the list to new content. */
    public void addTo(Path content) throws IOException {
        List<String> names = filesUnder(content).stream()
                .map(file -> FilenameUtils.separatorsToUnix(file.toString()))
                .toList();
        Files.writeString(content.resolve(name()), Trees.json(Map.of("files", names)));
    }

    /** The files that are listed in a folder, with the list itself. */
    public List<Path> in(Path folder) {
        Path list = folder.resolve(name());
        if (!Files.exists(list)) {
            return List.of();
        }
        Map<?, ?> json = ResultFiles.json(list);
        Set<String> names = Set.copyOf(InputException.at(
                list,
                () -> Settings.read(json, keys -> keys.get("files", all -> Settings.asList(all, Settings::asText)))));
        // Only what is found in the folder, so that no list can lead out of it.
        return Failure.reading(folder, () -> filesUnder(folder)).stream()
                .filter(file -> file.equals(name()) || names.contains(FilenameUtils.separatorsToUnix(file.toString())))
                .toList();
    }

    /** The files in a folder and its subfolders, from it. */
    public static List<Path> filesUnder(Path folder) throws IOException {
        Path real = folder.toRealPath();
        try (Stream<Path> all = Files.walk(real)) {
            return all.filter(Files::isRegularFile)
                    .map(real::relativize)
                    .sorted()
                    .toList();
        }
    }
}
