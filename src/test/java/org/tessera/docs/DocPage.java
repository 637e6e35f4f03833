package org.tessera.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Markdown page of the documentation. */
record DocPage(Path file, String text) {
    private static final Pattern FENCE = Pattern.compile("(?ms)^ *```(\\w*)( slow)?\n(.*?)^ *```$");
    private static final Path RESULTS = Path.of("docs/results");

    /**
     * A fenced block.
     *
     * @param slow whether it needs outside data, other tools or minutes, and so is left to src/build/docs.sh
     */
    record CodeBlock(String language, boolean slow, String code) {
        /** The commands of a shell block, each on one line and without its comment. */
        List<String> commands() {
            return code.replaceAll("\\s*\\\\\n\\s*", " ")
                    .lines()
                    .map(line -> line.replaceFirst("(^|\\s)#.*", "").strip())
                    .filter(line -> !line.isEmpty())
                    .toList();
        }
    }

    static DocPage read(Path file) throws IOException {
        return new DocPage(file, Files.readString(file));
    }

    static List<DocPage> all() throws IOException {
        List<DocPage> pages = new ArrayList<>(List.of(read(Path.of("README.md")), read(Path.of("CHANGELOG.md"))));
        try (Stream<Path> files = Files.walk(Path.of("docs"))) {
            for (Path file :
                    files.filter(one -> one.toString().endsWith(".md")).sorted().toList()) {
                pages.add(read(file));
            }
        }
        return pages;
    }

    /** Whole experiments take minutes, so every block on a page of results is slow. */
    List<CodeBlock> blocks() {
        return FENCE.matcher(text)
                .results()
                .map(fence -> new CodeBlock(
                        fence.group(1), fence.group(2) != null || file.startsWith(RESULTS), fence.group(3)))
                .toList();
    }

    /** All that is outside the fenced blocks. */
    String prose() {
        return FENCE.matcher(text).replaceAll("");
    }

    /** The names by which a link reaches the headings, as GitHub makes them. */
    List<String> anchors() {
        return found("(?m)^#+ (.*)", prose())
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{Nd}_ -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    /** The first group of each match. */
    static Stream<String> found(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1));
    }
}
