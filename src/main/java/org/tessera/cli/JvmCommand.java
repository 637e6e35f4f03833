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

/** Tells the Python package how to start Java, so that the options are written only in the launchers. */
@Command(name = "jvm", description = "Print, as JSON, how the launcher has started Java.", hidden = true)
final class JvmCommand extends Subcommand {
    private static final List<String> SET_BY_LAUNCHER = List.of("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "LC_ALL");

    private record Startup(
            String version, String home, List<String> options, List<Path> classpath, Map<String, String> environment) {}

    @Override
    void execute() {
        Map<String, String> environment = new TreeMap<>(System.getenv());
        environment.keySet().retainAll(SET_BY_LAUNCHER);
        environment.put(
                Program.PLUGINS,
                Program.namedPlugins().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        List<String> options = ManagementFactory.getRuntimeMXBean().getInputArguments();
        stdout().print(Trees.json(new Startup(
                Version.current(), System.getProperty("java.home"), options, Program.classPath(), environment)));
    }
}
