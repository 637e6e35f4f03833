package org.tessera.experiment.sweep;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tessera.core.InputException;
import org.tessera.report.ResultFolder;

/** Moves a sweep's old results into its {@code earlier} folder, so that new ones never overwrite them. */
record EarlierResults(Path folder, Consumer<String> news) {
    /** The files that are made from the finished runs. */
    private static final List<String> SUMMARIES = List.of(
            "results.csv",
            "headline.csv",
            "means.csv",
            "comparisons.csv",
            "runs.csv",
            "summary.json",
            "report.json",
            "report.html",
            "plots");

    /** The names of the results in a folder. */
    static List<Path> results(Path folder) {
        return Stream.concat(SUMMARIES.stream().map(Path::of), ResultFolder.filesIn(folder).stream())
                .filter(name -> name.getNameCount() == 1 && Files.exists(folder.resolve(name)))
                .distinct()
                .toList();
    }

    /**
     * Moves whatever results the sweep's folder holds into a new folder, named after an id.
     *
     * @param evenIfNone whether to keep a copy of {@code sweep.yaml} even if there are no results
     */
    void take(String id, boolean evenIfNone) {
        List<Path> present = results(folder);
        if (present.isEmpty() && !evenIfNone) {
            return;
        }
        try {
            Path aside = newFolder(id);
            // Copied, as a shard that is starting knows the folder by it.
            if (Files.isRegularFile(folder.resolve(SweepFolder.PLAN))) {
                Files.write(aside.resolve(SweepFolder.PLAN), Files.readAllBytes(folder.resolve(SweepFolder.PLAN)));
            }
            for (Path name : present) {
                move(folder.resolve(name), aside.resolve(name));
            }
            news.accept("The folder held other or edited files of the same names. They are now in " + aside);
        } catch (IOException e) {
            throw new InputException(folder + ": what it holds cannot be moved to earlier/: " + e.getMessage(), e);
        }
    }

    /**
     * Prepares for newly written results: files that are unchanged are dropped from the draft. If any file differs, all
     * the old results are moved aside instead.
     */
    void makeWayFor(Path draft, String id) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(draft)) {
            files = all.filter(Files::isRegularFile).toList();
        }
        List<Path> current = new ArrayList<>();
        for (Path file : files) {
            try {
                if (Files.mismatch(file, folder.resolve(draft.relativize(file))) >= 0) {
                    take(id, false);
                    return;
                }
                current.add(file);
            } catch (NoSuchFileException absent) {
                // The folder has no such file yet, so nothing can be lost.
            }
        }
        for (Path file : current) {
            Files.delete(file);
        }
    }

    private Path newFolder(String id) throws IOException {
        Path earlier = Files.createDirectories(folder.resolve("earlier"));
        for (int k = 1; ; k++) {
            try {
                return Files.createDirectory(earlier.resolve(k == 1 ? id : id + "-" + k));
            } catch (FileAlreadyExistsException taken) {
                // Try the next name. Checking beforehand would race with other shards.
            }
        }
    }

    private static void move(Path from, Path to) throws IOException {
        try {
            Files.move(from, to);
        } catch (NoSuchFileException e) {
            // Another shard has just moved it.
        }
    }
}
