package org.tessera.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tessera.docs.DocPage.found;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks the text of the docs, without running anything. */
class PagesTest {
    private static final String COMMAND = "(?:bin/tessera|tessera|mvn|pip|python3?|src/(?:build|bench)/\\S+) ";

    private final List<DocPage> pages;

    PagesTest() throws IOException {
        pages = DocPage.all();
    }

    @Test
    void everyLinkAndAnchorResolves() {
        Map<Path, List<String>> anchors = pages.stream().collect(Collectors.toMap(DocPage::file, DocPage::anchors));
        assertNone(page -> found("]\\((?!https?:)([^)]+)\\)", page.prose()).filter(link -> {
            String[] parts = link.split("#", 2);
            Path target = parts[0].isEmpty()
                    ? page.file()
                    : page.file().resolveSibling(parts[0]).normalize();
            return parts.length == 1
                    ? !Files.exists(target)
                    : !anchors.getOrDefault(target, List.of()).contains(parts[1]);
        }));
    }

    @Test
    void everyShippedFileThatIsNamedExists() {
        assertNone(page -> found("[\\s`=]((?:configs|networks|docs|src)/[a-z0-9./-]*[a-z0-9])[\\s`]", page.text())
                .filter(named -> !named.contains("/target/") && !Files.exists(Path.of(named))));
    }

    /** A command's name alone may stand in a sentence, but a command with arguments must be in a block that is run. */
    @Test
    void noCommandStandsWhereItWouldNotBeRun() {
        assertNone(page -> Stream.concat(
                found("`([^`]+)`", page.prose()).filter(code -> code.matches("(?s)" + COMMAND + "\\S+\\s.+")),
                page.blocks().stream()
                        .filter(block -> !Set.of("sh", "output").contains(block.language()))
                        .flatMap(block -> found("(?m)^(" + COMMAND + ".*)", block.code()))));
    }

    @Test
    void everyFenceIsUnderstood() {
        assertNone(page -> found("(```.*)", page.prose()));
    }

    private void assertNone(Function<DocPage, Stream<String>> faults) {
        assertEquals(
                List.of(),
                pages.stream()
                        .flatMap(page -> faults.apply(page).map(fault -> page.file() + ": " + fault))
                        .toList());
    }
}
