package org.tessera.tensor;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.bytedeco.javacpp.Loader;
import org.tessera.core.InputException;

/** Loads native libraries through JavaCPP, which first unpacks them into a folder. */
public final class Natives {
    private static final String FOLDER = "org.bytedeco.javacpp.cachedir";

    private Natives() {}

    /** Runs the first calls to a native library. If it does not load, an {@link InputException} says why. */
    public static synchronized void load(String library, Runnable firstCalls) {
        // JavaCPP caps native memory by the size of the heap, which says nothing about the size of a network.
        System.getProperties().putIfAbsent("org.bytedeco.javacpp.maxbytes", "0");
        System.getProperties().putIfAbsent("org.bytedeco.javacpp.maxphysicalbytes", "0");
        // Java gives a user who has no home the folder "?", which would be made in the working one.
        if (!new File(System.getProperty("user.home")).isAbsolute() && System.getProperty(FOLDER) == null) {
            System.setProperty(FOLDER, Uncheck.get(Natives::temporaryFolder));
        }
        try {
            firstCalls.run();
        } catch (LinkageError e) {
            throw new InputException(
                    library + "'s native library did not load on " + System.getProperty("os.name") + " "
                            + System.getProperty("os.arch") + ". " + cause(e),
                    e);
        }
    }

    private static String temporaryFolder() throws IOException {
        File folder = Files.createTempDirectory("tessera-natives-").toFile();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(folder)));
        return folder.toString();
    }

    private static String cause(LinkageError failure) {
        String elsewhere = "; name another folder with TESSERA_JAVA_OPTS=-D" + FOLDER + "=DIR";
        try {
            File folder = Loader.getCacheDir();
            if (!allowsPrograms(folder)) {
                return "It is unpacked into " + folder + ", which is mounted noexec" + elsewhere;
            }
        } catch (IOException e) {
            return "It cannot be unpacked (" + e.getMessage() + ")" + elsewhere;
        }
        String words = ExceptionUtils.getRootCauseMessage(failure);
        if (words.contains("java.library.path") || words.contains("Could not find")) {
            return "This build has none for " + Loader.getPlatform()
                    + "; make one with mvn clean package -Djavacpp.platform=" + Loader.getPlatform();
        }
        return words.contains("failed to map")
                ? "There is too little address space; raise ulimit -v (" + words + ")"
                : words;
    }

    private static boolean allowsPrograms(File folder) throws IOException {
        File probe = File.createTempFile("probe", null, folder);
        try {
            return !probe.setExecutable(true) || probe.canExecute();
        } finally {
            FileUtils.deleteQuietly(probe);
        }
    }
}
