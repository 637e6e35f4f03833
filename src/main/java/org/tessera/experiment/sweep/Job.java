package org.tessera.experiment.sweep;

import static org.tessera.core.InputException.require;

import java.io.Serializable;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.tessera.core.InputException;
import org.tessera.core.Progress;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.experiment.Config;
import org.tessera.experiment.Result;
import org.tessera.io.CsvWriter;
import org.tessera.io.Digests;
import org.tessera.io.Trees;

/**
 * One run, as it is sent to whichever process does it.
 *
 * @param condition the varied keys with their values, for messages
 * @param values those values alone
 * @param config the resolved config, as YAML
 * @param data the folder of outside data, or empty
 * @param fingerprint the {@linkplain Config#fingerprint config's}, when the sweep was planned
 */
public record Job(String condition, List<String> values, String config, String data, String fingerprint, long seed)
        implements Serializable {
    static final String SUMMARY = "summary.json";

    /** The name that its results are kept under. */
    public String key() {
        return Digests.brief(Digests.of(fingerprint, Long.toString(seed)));
    }

    Job on(Seed other) {
        return new Job(condition, values, config, data, fingerprint, other.value());
    }

    String name() {
        return (condition + " seed=" + seed).strip();
    }

    /** The resolved config, with this run's seed. */
    Map<String, Object> settings() {
        return parsed().resolve().settings();
    }

    private Config parsed() {
        Config parsed = Config.parse("the run's config", config).seed(seed);
        return data.isEmpty() ? parsed : parsed.data(Path.of(data));
    }

    /** Does the run in this process. An error is returned as a failed ending, not thrown. */
    public Ending run() {
        try {
            Config placed = parsed();
            Config.Resolved resolved = placed.resolve();
            Result result = resolved.experiment().run(resolved.seed(), Progress.SILENT);
            require(
                    placed.fingerprint(Digests::ofStimuli).equals(fingerprint),
                    "the stimuli or the program are not what they were when the sweep started");
            return new Ending.Finished(this, files(result));
        } catch (InputException e) {
            return new Ending.Failed(this, String.valueOf(e.getMessage()), false);
        } catch (RuntimeException e) {
            return new Ending.Failed(this, e.toString(), false);
        }
    }

    /** The tables and the summary. Figures are left out, as drawing can take longer than a small run. */
    private Map<String, String> files(Result result) {
        Map<String, String> files = new LinkedHashMap<>();
        result.tables().forEach((name, table) -> {
            StringWriter csv = new StringWriter();
            Uncheck.run(() -> CsvWriter.write(table, csv));
            files.put(name + ".csv", csv.toString());
        });
        files.put(
                SUMMARY,
                Trees.json(Settings.map("seed", seed, "metrics", result.metrics(), "seconds", result.seconds())));
        return files;
    }
}
