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

/**
 * A plug-in that is compiled apart from the tests. It has an experiment that multiplies its key by a factor, and a kind
 * of stimuli that are the same as those of {@link Small}.
 */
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

                @Kind(name = "mine", means = "")
                record Shapes() implements Stimuli {
                    public StimulusSets load(Seed seed) {
                        var keys = java.util.Map.of("moves", "king", "familiar", 200, "novel", 12);
                        return Parameters.read(keys, RandomShapes.class).load(seed);
                    }
                }

                public java.util.List<Class<? extends Record>> kinds() {
                    return java.util.List.of(Times.class, Shapes.class);
                }
            }
            """;

    private UserJar() {}

    /** Builds the jar afresh, and gives a command line that uses it. */
    static ProcessBuilder command(Path folder, int factor, String line) throws IOException {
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
        ProcessBuilder command = Small.brief(Launch.tessera(folder, line));
        List<String> words = command.command();
        int classPath = words.indexOf("-cp") + 1;
        words.set(classPath, words.get(classPath) + File.pathSeparator + jar);
        command.environment().put(Program.PLUGINS, jar.toString());
        return command;
    }
}
