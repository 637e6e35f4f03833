package org.tessera.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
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

    @Option(names = "--seed", paramLabel = "N", description = "The seed of all random numbers. Default: the config's.")
    private @Nullable Long seed;

    @Option(
            names = "--stimuli",
            paramLabel = "STIMULI",
            description = "Use these stimuli, not the config's: a video, a folder of videos, " + StimulusOptions.FORMS)
    private @Nullable Path stimuli;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            defaultValue = "${env:TESSERA_DATA}",
            description = "The folder of outside data sets, such as mnist. Default: TESSERA_DATA.")
    private Optional<Path> data = Optional.empty();

    private @Nullable Config loaded;
    private @Nullable ChosenConfig chosen;

    /** The config's file or, if there is none, the stimuli for which tessera chooses one. */
    Path file() {
        Path given = file == null ? stimuli : file;
        if (given == null) {
            throw new InputException("give a CONFIG, such as configs/tutorial.yaml, or --stimuli STIMULI");
        }
        return given;
    }

    /** The name of the config or the stimuli, which becomes that of the result. */
    String name() {
        Path last = file().toAbsolutePath().normalize().getFileName();
        return last == null ? "stimuli" : FilenameUtils.getBaseName(last.toString());
    }

    boolean isChosen() {
        return file == null;
    }

    /** The files to name in an error message. */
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

    /** The config with {@code --stimuli} and {@code --data} applied, but not {@code --set} or {@code --seed}. */
    Config unchanged() {
        if (file == null) {
            return chosen().config();
        }
        loaded = loaded == null ? Config.load(file) : loaded;
        Config config = stimuli == null ? loaded : loaded.stimuli(stimuli);
        return data.map(config::data).orElse(config);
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

    /** Tells the user which files will be skipped and, if tessera chose the config, what it chose. */
    void introduce(Consumer<String> say) {
        config().passedOver().forEach(say);
        if (isChosen()) {
            chosen().account().forEach(say);
            changes.forEach(change -> say.accept("  then       " + change));
        }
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
                    data,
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
