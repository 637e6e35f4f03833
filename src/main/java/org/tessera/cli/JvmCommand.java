package org.tessera.cli;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.tessera.core.Version;
import org.tessera.io.Program;
import org.tessera.io.Trees;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** The Python package starts its own Java from this, so that only the launchers need know how. */
@Command(name = "jvm", description = "Print, as JSON, how the launcher has started Java.", hidden = true)
final class JvmCommand implements Runnable {
    private static final List<String> SET_BY_LAUNCHER = List.of("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "LC_ALL");

    @Spec
    private CommandSpec command;

    @Override
    public void run() {
        Map<String, String> environment = new TreeMap<>(System.getenv());
        environment.keySet().retainAll(SET_BY_LAUNCHER);
        environment.put(
                Program.PLUGINS,
                Program.namedPlugins().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        command.commandLine()
                .getOut()
                .print(Trees.json(Map.of(
                        "version",
                        Version.current(),
                        "home",
                        System.getProperty("java.home"),
                        "options",
                        ManagementFactory.getRuntimeMXBean().getInputArguments(),
                        "classpath",
                        Program.classPath(),
                        "environment",
                        environment)));
    }
}
