package org.tessera.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** The command that repeats the present one, for its report. It writes to another folder, and replaces nothing. */
@Command
final class Repeat {
    private static final Set<String> LEFT_OUT = Set.of("--out", "--force", "--quiet", "--shard");

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    List<String> words() {
        ParseResult given = command.commandLine().getParseResult();
        List<String> words = new ArrayList<>(List.of("tessera", command.name()));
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
        words.addAll(List.of("--out", "repeated"));
        return words;
    }
}
