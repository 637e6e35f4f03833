package org.tessera.experiment;

import java.nio.file.Path;
import java.util.Optional;
import org.tessera.core.InputException;

/**
 * A value in a config that might be a path, with the folder of the file that it came from. Whether it is a path is
 * known only when a key of that type reads it.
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

    /** The file that it names, if some key has read it as a path. */
    Optional<Path> file(Optional<Path> data) {
        return isPath && (data.isPresent() || !toString().startsWith(DATA))
                ? Optional.of(asPath(data))
                : Optional.empty();
    }

    /** Its value in resolved settings: an absolute path, or else what was written. */
    Object resolved() {
        return file(Optional.empty()).map(Object.class::cast).orElse(written);
    }

    @Override
    public String toString() {
        return written.toString();
    }
}
