package org.tessera.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;
import org.tessera.core.InputException;
import org.tessera.core.Settings;

/** A hidden list of the files that a command wrote in a folder, with their digests. {@code --force} relies on it. */
public record Written(String command) {
    public Path name() {
        return Path.of(".tessera-" + command + ".json");
    }

    /** Writes the list into a folder of new files. */
    public void addTo(Path content) throws IOException {
        Map<String, String> digests = new TreeMap<>();
        Output.filesUnder(content).stream()
                .filter(file -> !file.equals(name()))
                .forEach(file -> digests.put(key(file), Digests.ofFile(content.resolve(file))));
        Files.writeString(content.resolve(name()), Trees.json(Map.of("files", digests)));
    }

    /** The files that are listed in a folder, with the list itself. One that has changed since is refused. */
    public List<Path> in(Path folder) {
        Path list = folder.resolve(name());
        if (!Files.exists(list)) {
            return List.of();
        }
        Map<?, ?> json = Trees.readJson(list);
        Map<?, ?> digests =
                InputException.at(list, () -> Settings.read(json, keys -> keys.get("files", Settings::asMap)));
        // Start from the folder's own files, so that an edited list cannot name any outside it.
        List<Path> files = Failure.reading(folder, () -> Output.filesUnder(folder)).stream()
                .filter(file -> file.equals(name()) || digests.containsKey(key(file)))
                .toList();
        for (Path file : files) {
            InputException.require(
                    file.equals(name()) || Digests.ofFile(folder.resolve(file)).equals(digests.get(key(file))),
                    "%s: has changed since 'tessera %s' wrote it, so --force does not replace it; move it,"
                            + " or choose another folder",
                    folder.resolve(file),
                    command);
        }
        return files;
    }

    private static String key(Path file) {
        return FilenameUtils.separatorsToUnix(file.toString());
    }
}
