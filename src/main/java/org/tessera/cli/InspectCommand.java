package org.tessera.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.collections4.ListUtils;
import org.tessera.io.NetworkFacts;
import org.tessera.io.Trees;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "inspect",
        description = {
            "Say what a saved network is, and how it was made.",
            "Prints its stages, labels and tensors, and each step of training and teaching with its seed."
        },
        footer = "%nExample: tessera inspect results/line-shapes/network.tessera")
final class InspectCommand extends Subcommand {
    private static final int MOST_LABELS = 20;

    @Parameters(paramLabel = "NETWORK", description = "A network that run, train or teach saved.")
    private Path network;

    @Option(names = "--json", description = "Print JSON, with every label.")
    private boolean json;

    @Override
    void execute() {
        Map<String, Object> facts = NetworkFacts.of(network);
        stdout().append(json ? Trees.json(facts) : outline(facts)).flush();
    }

    /** Compact YAML for a person to read, with only the first few labels. */
    private static String outline(Map<String, Object> facts) {
        if (facts.get("labels") instanceof List<?> labels && labels.size() > MOST_LABELS) {
            facts.put("labels", ListUtils.union(labels.subList(0, MOST_LABELS), List.of("...")));
        }
        DumperOptions style = new DumperOptions();
        style.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
        style.setDereferenceAliases(true);
        return new Yaml(style).dump(facts);
    }
}
