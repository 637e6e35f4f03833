package org.tessera.experiment.sweep;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.tessera.Launch;
import org.tessera.core.Plugin;
import org.tessera.io.Program;

/** A plug-in that is compiled apart from the tests, with an experiment that multiplies its key by a factor. */
final class UserJar {
    private static final String SOURCE = """
            import org.tessera.core.*;
            import org.tessera.experiment.*;

            public class Mine implements Plugin {
                @Kind(name = "times", means = "")
                record Times(@Key(or = "1", means = "") int number) implements Experiment {
                    public Result run(Seed seed, Progress progress) {
                        Result result = new Result(seed);
                        result.metric("product", number * FACTOR);
                        return result;
                    }
                }

                public java.util.List<Class<? extends Record>> kinds() {
                    return java.util.List.of(Times.class);
                }
            }
            """;

    private UserJar() {}

    /** Builds the jar afresh, and gives a command that sweeps the key over 1 and 3. */
    static ProcessBuilder sweep(Path folder, int factor, String options) throws IOException {
        Path classes = folder.resolve("classes");
        Files.writeString(
                Files.createDirectories(classes.resolve("META-INF/services")).resolve(Plugin.class.getName()), "Mine");
        Path source = Files.writeString(folder.resolve("Mine.java"), SOURCE.replace("FACTOR", "" + factor));
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", classes.toString(), source.toString()));
        Path jar = folder.resolve("mine.jar");
        Files.deleteIfExists(jar);
        Program.pack(classes, jar);
        Files.writeString(folder.resolve("times.yaml"), "experiment: times");

        ProcessBuilder command =
                Launch.tessera(folder, "sweep %/times.yaml --vary number=1,3 --seeds 1 --jobs 1 " + options);
        List<String> words = command.command();
        int classPath = words.indexOf("-cp") + 1;
        words.set(classPath, words.get(classPath) + File.pathSeparator + jar);
        command.environment().put(Program.PLUGINS, jar.toString());
        return command;
    }
}
