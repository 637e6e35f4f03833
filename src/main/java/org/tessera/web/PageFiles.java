package org.tessera.web;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** The files of the page, from the program's own resources. */
final class PageFiles {
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "svg", "image/svg+xml");

    private PageFiles() {}

    static Optional<Reply> named(String asked) throws IOException {
        String name = asked.isEmpty() ? "index.html" : asked;
        String type = name.matches("[a-z0-9-]+\\.[a-z]+") ? TYPES.get(FilenameUtils.getExtension(name)) : null;
        if (type == null) {
            return Optional.empty();
        }
        try (InputStream file = PageFiles.class.getResourceAsStream(name)) {
            return file == null ? Optional.empty() : Optional.of(Reply.of(type, file.readAllBytes()));
        }
    }
}
