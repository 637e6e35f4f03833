package org.tessera.report;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.tessera.core.Key;

/** The plain text of a report: its title, command and explanations. */
public record Preface(
        @Key(means = "the report's heading") String title,

        @Key(means = "the words of the command that repeats the work; none if it was done from Java")
        List<String> command,

        @Key(means = "what was done, and what the headline table shows")
        String about,

        @Key(means = "a few words on each name in the headline's first column")
        Map<String, String> meanings) {
    public static final Preface BLANK = new Preface("Results", List.of(), "", Map.of());

    /** Sorts the meanings, so that the same result gives the same bytes. */
    public Preface {
        meanings = new TreeMap<>(meanings);
    }

    /** The name of the command. Work that was done from Java counts as a run. */
    String verb() {
        return command.size() < 2 ? "run" : command.get(1);
    }

    /** The command as one line, quoted for a POSIX shell. */
    String commandLine() {
        return command.stream()
                .map(word -> word.matches("[\\w./,:@+-][\\w./,:@+=-]*") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
