package org.tessera.experiment;

import java.nio.file.Path;
import java.util.Optional;
import org.tessera.core.InputException;

/**
 * A word or a whole number in a config, with the folder of the file that gave it. Only a key's type says if it is a
 * path, so that is found out when it is read.
 */
final class ConfigValue {
    static final String DATA = "data:";

    private final Object written;
    private final Path folder;
    private volatile boolean isPath;

    ConfigValue(Object written, Path folder) {
        this.written = written;
        this.folder = folder.toAbsolutePath();
    }

    /** The file that it names, which may be under the folder of outside data. */
    Path asPath(Optional<Path> data) {
        isPath = true;
        String path = toString();
        if (!path.startsWith(DATA)) {
            return folder.resolve(path).normalize();
        }
        return data.orElseThrow(() -> new InputException(
                        "'" + path + "' is outside data; name its folder with --data DIR or TESSERA_DATA"))
                .resolve(path.substring(DATA.length()));
    }

    /** The same, if it has been read as a path and can be found. */
    Optional<Path> file(Optional<Path> data) {
        return isPath && (data.isPresent() || !toString().startsWith(DATA))
                ? Optional.of(asPath(data))
                : Optional.empty();
    }

    /** What stands for it in resolved settings, which mean the same in any folder. */
    Object resolved() {
        return file(Optional.empty()).map(Object.class::cast).orElse(written);
    }

    @Override
    public String toString() {
        return written.toString();
    }
}
