package org.tessera.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.experiment.Config;
import org.tessera.io.StimulusFiles;
import org.tessera.workbench.ChosenConfig;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A config file, and the options that change it. */
final class ConfigOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "CONFIG",
            description =
                    "An experiment, such as configs/line-shapes.yaml. With none, tessera chooses one for --stimuli.")
    private @Nullable Path file;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Change a key, as in training.frames=1e6 or 'network.retina=[32,32]'. May be repeated.")
    private List<String> changes = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", description = "The source of all randomness, in place of the config's.")
    private @Nullable Long seed;

    @Option(
            names = "--stimuli",
            paramLabel = "STIMULI",
            description = "Stimuli in place of the config's: a video or a folder of them, or " + StimulusOptions.FORMS)
    private @Nullable Path stimuli;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            defaultValue = "${env:TESSERA_DATA}",
            description = "The folder of outside data sets, such as mnist. Default: TESSERA_DATA.")
    private @Nullable Path data;

    private @Nullable ChosenConfig chosen;

    /** The config, or the stimuli that stand for one. */
    Path file() {
        if (file != null) {
            return file;
        }
        if (stimuli != null) {
            return stimuli;
        }
        throw new InputException("give a CONFIG, such as configs/tutorial.yaml, or --stimuli STIMULI");
    }

    /** What to call the work. */
    String name() {
        Path last = file().toAbsolutePath().normalize().getFileName();
        return last == null ? "stimuli" : FilenameUtils.getBaseName(last.toString());
    }

    boolean isChosen() {
        return file == null;
    }

    /** The files that a complaint about the work should name. */
    String files() {
        return stimuli == null || file == null ? file().toString() : file + " with " + stimuli;
    }

    boolean hasSeed() {
        return seed != null;
    }

    /** Changes a key, as a last {@code --set} would. */
    void set(String key, String value) {
        changes.add(key + "=" + value);
    }

    /** The config with its stimuli and data, before any key is set. */
    Config unchanged() {
        if (file == null) {
            return chosen().config();
        }
        Config config = Config.load(file);
        config = stimuli == null ? config : config.stimuli(stimuli);
        return data == null ? config : config.data(data);
    }

    /** The keys to set, in order, with their values as YAML. */
    List<Map.Entry<String, String>> changes() {
        List<Map.Entry<String, String>> all = new ArrayList<>();
        changes.forEach(change -> all.add(split(change, "--set needs KEY=VALUE")));
        if (seed != null) {
            all.add(Map.entry("seed", seed.toString()));
        }
        return all;
    }

    Config config() {
        Config config = unchanged();
        for (Map.Entry<String, String> change : changes()) {
            config = config.set(change.getKey(), change.getValue());
        }
        return config;
    }

    /** Says what is not read, and what was chosen. */
    void introduce(Terminal terminal) {
        config().passedOver().forEach(terminal::say);
        if (isChosen()) {
            chosen().account().forEach(terminal::say);
            changes.forEach(change -> terminal.say("  then       " + change));
        }
    }

    Config.Resolved resolve() {
        return config().resolve();
    }

    private ChosenConfig chosen() {
        if (chosen == null) {
            boolean trains = command.userObject() instanceof TrainCommand;
            chosen = new ChosenConfig(
                    file(),
                    changes().stream()
                            .filter(change -> change.getKey().equals("training.path"))
                            .map(Map.Entry::getValue)
                            .reduce((earlier, later) -> later),
                    Optional.ofNullable(data),
                    trains ? StimulusFiles::readIgnoringLabelFiles : StimulusFiles::read);
        }
        return chosen;
    }

    static Map.Entry<String, String> split(String assignment, String complaint) {
        String[] parts = assignment.split("=", 2);
        InputException.require(parts.length == 2, "%s, not '%s'", complaint, assignment);
        return Map.entry(parts[0].strip(), parts[1]);
    }
}
