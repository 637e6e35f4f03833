package org.tessera.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.tessera.core.InputException;

/** What a file of stimuli or labels holds. IDX files have no agreed extension, so the first bytes decide. */
enum FileKind {
    FOLDER,
    IMAGE,
    VIDEO,
    NPY,
    NPZ,
    IDX,
    ZIP,
    TEXT,
    OTHER;

    /** The formats from wmv on cannot be read. They are listed so that they cause an error, and are not skipped. */
    private static final Pattern VIDEO_NAME =
            Pattern.compile("(?is).*\\.(mp4|m4v|mov|3gp|avi|mkv|webm|mpe?g|ts|m2?ts|wmv|flv|ogv|mxf|y4m)");

    private static final Pattern VIDEO_START = Pattern.compile("(?s)....ftyp|RIFF....AVI |\032E\337\243");
    private static final Pattern ARRAY_OR_ZIP_NAME =
            Pattern.compile("(?is).*\\.(np[yz]|zip)|.*(idx[345]-ubyte|\\.idx)(\\.gz)?");

    /** IDX is the only format that is read gzipped, so any gzip file counts as IDX. */
    private static final Pattern IDX_START = Pattern.compile("\\x1F\\x8B|\\x00\\x00[\\x08-\\x0E]");

    /** The start of a file that is not text. UTF-16 counts as text, so that the user is told to save it as UTF-8. */
    private static final Pattern BINARY_START =
            Pattern.compile("(?s)%PDF|(?!\\xFF\\xFE|\\xFE\\xFF).*[\\x00-\\x08\\x0E-\\x19]");

    private static final Pattern TEXT_NAME = Pattern.compile("(?is).*\\.(csv|tsv|txt)");
    private static final int START = 512;

    boolean isArray() {
        return this == NPY || this == NPZ || this == IDX;
    }

    static boolean isNamedLikeVideo(Path file) {
        return VIDEO_NAME.matcher(file.toString()).matches();
    }

    /** Whether a file in a folder is a part of its film. */
    static boolean isNamedLikeFrames(Path file) {
        return ImageFile.isNamedLikeOne(file)
                || isNamedLikeVideo(file)
                || ARRAY_OR_ZIP_NAME.matcher(file.toString()).matches();
    }

    static FileKind of(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            return FOLDER;
        }
        // Looking at the first bytes of a pipe would use them up.
        InputException.require(Files.isRegularFile(file), "is a pipe or a device; save it as an ordinary file first");
        if (ImageFile.isNamedLikeOne(file)) {
            return IMAGE;
        }
        if (isNamedLikeVideo(file)) {
            return VIDEO;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(START), StandardCharsets.ISO_8859_1);
            if (start.startsWith(Npy.MAGIC)) {
                return NPY;
            }
            if (start.startsWith("PK\3\4")) {
                return file.toString().toLowerCase(Locale.ROOT).endsWith(".npz") ? NPZ : ZIP;
            }

            if (VIDEO_START.matcher(start).lookingAt()) {
                return VIDEO;
            }
            if (IDX_START.matcher(start).lookingAt()) {
                return IDX;
            }
            return BINARY_START.matcher(start).lookingAt()
                            && !TEXT_NAME.matcher(file.toString()).matches()
                    ? OTHER
                    : TEXT;
        }
    }
}
