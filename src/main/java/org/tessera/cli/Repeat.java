package org.tessera.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.tessera.io.Digests;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Builds the command that a report shows for repeating the work. It writes to a new folder. */
final class Repeat {
    private static final Set<String> LEFT_OUT = Set.of("--out", "--force", "--quiet", "--shard");

    private Repeat() {}

    static List<String> command(CommandSpec command) {
        ParseResult given = command.commandLine().getParseResult();
        List<String> words = new ArrayList<>(List.of(command.name()));
        given.matchedPositionalsSet().stream()
                .flatMap(files -> files.originalStringValues().stream())
                .forEach(file -> words.add(file.startsWith("-") ? "./" + file : file));
        for (OptionSpec option : given.matchedOptionsSet()) {
            String name = option.longestName();
            if (LEFT_OUT.contains(name)) {
                continue;
            }
            for (String value : option.originalStringValues()) {
                if (option.arity().max() == 0) {
                    words.add(name);
                } else {
                    words.addAll(value.startsWith("-") ? List.of(name + "=" + value) : List.of(name, value));
                }
            }
        }
        String out = given.hasMatchedOption("--out")
                ? given.matchedOption("--out").stringValues().get(0)
                : "";
        words.addAll(List.of("--out", "results/" + freshName(words, Path.of(out))));
        words.add(0, launcher(Path.of(System.getProperty("tessera.launcher", "bin/tessera"))));
        return words;
    }

    /** A folder name made from a digest of the command. It does not reveal where this result is kept. */
    private static String freshName(List<String> words, Path out) {
        String name = "repeat-" + Digests.of(words.toArray(String[]::new)).substring(0, 6);
        String own = String.valueOf(out.normalize().getFileName());
        return own.startsWith(name) ? own + "-again" : name;
    }

    /** The shortest name that starts tessera from the working folder. */
    private static String launcher(Path started) {
        Path here = Path.of("").toAbsolutePath();
        Path file = here.resolve(started).normalize();
        if (file.startsWith(here)) {
            Path within = here.relativize(file);
            return (within.getNameCount() == 1 ? "./" : "") + FilenameUtils.separatorsToUnix(within.toString());
        }
        String[] searched = StringUtils.split(System.getenv().getOrDefault("PATH", ""), File.pathSeparatorChar);
        return List.of(searched).contains(String.valueOf(started.getParent()))
                ? String.valueOf(started.getFileName())
                : started.toString();
    }
}
