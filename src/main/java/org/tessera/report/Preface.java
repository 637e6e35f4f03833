package org.tessera.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tessera.core.Settings;

/**
 * What a report says that no table holds. All of it is plain text.
 *
 * @param command the words of the command that repeats the work; empty if it was done from Java
 * @param about what was done, and what the headline table shows
 * @param meanings a few words on each name in the headline's first column
 */
public record Preface(String title, List<String> command, String about, Map<String, String> meanings) {
    public static final Preface BLANK = new Preface("Results", List.of(), "", Map.of());

    static Preface from(Settings settings) {
        Map<String, String> meanings = new LinkedHashMap<>();
        settings.get("meanings", Settings::asMap)
                .forEach((name, meaning) -> meanings.put(name.toString(), String.valueOf(meaning)));
        return new Preface(
                settings.get("title", Settings::asText),
                settings.get("command", words -> Settings.asList(words, Settings::asText)),
                settings.get("about", Settings::asText),
                meanings);
    }

    Map<String, Object> settings() {
        return Settings.map("title", title, "command", command, "about", about, "meanings", new TreeMap<>(meanings));
    }
}
