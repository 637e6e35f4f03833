package org.tessera.report;

import java.util.List;
import java.util.Map;
import org.tessera.core.Names;
import org.tessera.core.Settings;

/**
 * What a result keeps of how it was made.
 *
 * @param config the resolved config as the report shows it, in YAML; empty if there is none
 * @param files which of {@code config.yaml} and {@code network.tessera} are the result's own, and not the user's
 */
public record Source(String config, List<String> files) {
    private static final List<String> FILES = List.of(ResultFolder.CONFIG, ResultFolder.NETWORK);

    /** Where the files are not listed, a run's are taken to be its own. */
    static Source from(Settings settings, Preface preface) {
        List<String> command = preface.command();
        boolean run = command.size() < 2 || command.get(1).equals("run");
        return new Source(
                settings.optional("config", Settings::asText).orElse(""),
                settings.get(
                        "files",
                        run ? FILES : List.<String>of(),
                        names -> Settings.asList(names, name -> Names.oneOf(Settings.asText(name), FILES))));
    }

    Map<String, Object> settings() {
        return config.isEmpty() ? Settings.map("files", files) : Settings.map("files", files, "config", config);
    }
}
