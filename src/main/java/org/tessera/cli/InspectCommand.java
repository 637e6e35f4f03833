package org.tessera.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import org.tessera.io.NetworkFacts;
import org.tessera.io.Trees;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "inspect",
        description = {
            "Say what a saved network is, and how it was made.",
            "Prints its stages, labels and tensors, and each spell of drift and each lesson with its seed."
        },
        footer = "%nExample: tessera inspect results/line-shapes/network.tessera")
final class InspectCommand implements Runnable {
    @Parameters(paramLabel = "NETWORK", description = "A network that run, train or teach saved.")
    private Path network;

    @Option(names = "--json", description = "Print JSON, with every label.")
    private boolean json;

    @Spec
    private CommandSpec command;

    @Override
    public void run() {
        Map<String, Object> facts = NetworkFacts.of(network);
        PrintWriter out = command.commandLine().getOut();
        out.print(json ? Trees.json(facts) : String.join("\n", Outline.lines(facts)) + "\n");
        out.flush();
    }
}
