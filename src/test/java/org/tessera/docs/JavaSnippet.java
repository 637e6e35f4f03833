package org.tessera.docs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/** Compiles and runs the statements of a block of Java. */
final class JavaSnippet {
    private static final String PROGRAM = """
            import java.nio.file.Path;
            import java.util.List;
            import org.tessera.core.*;
            import org.tessera.fragment.*;
            import org.tessera.io.*;
            import org.tessera.network.*;
            import org.tessera.spiking.*;
            import org.tessera.stimulus.*;

            public class Snippet {
                public static void run() throws Exception {
                    STATEMENTS
                }
            }
            """;

    private JavaSnippet() {}

    /** Gives what they printed. */
    static String run(String statements) throws IOException, ReflectiveOperationException {
        Path folder = Files.createTempDirectory(Path.of("results"), "java");
        Path source = Files.writeString(folder.resolve("Snippet.java"), PROGRAM.replace("STATEMENTS", statements));
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        if (ToolProvider.getSystemJavaCompiler().run(null, null, printed, "-proc:none", source.toString()) != 0) {
            throw new IllegalStateException(printed.toString(UTF_8));
        }
        PrintStream console = System.out;
        System.setOut(new PrintStream(printed, true, UTF_8));
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            loader.loadClass("Snippet").getMethod("run").invoke(null);
        } finally {
            System.setOut(console);
        }
        return printed.toString(UTF_8);
    }
}
