package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.tessera.stimulus.Stimulus;

/** Labels for crops, from the ways in which people lay them out. */
public final class CropLabels {
    /** More labels than this, each with one crop, are file names and not classes. */
    private static final int MOST_SINGLES = 10;

    private CropLabels() {}

    /**
     * Passes over folders that hold all the rest, so that {@code train/car/1.png} is a {@code car}. A crop in no folder
     * of its own is labelled by its name without its number, so that {@code car-12.png} is one too.
     */
    public static List<Stimulus> of(List<Stimulus> crops) {
        if (!crops.stream().allMatch(crop -> crop.name().matches("(?s)" + Pattern.quote(crop.label()) + "[./].+"))) {
            return crops;
        }
        String shared =
                StringUtils.getCommonPrefix(crops.stream().map(Stimulus::folder).toArray(String[]::new));
        String top = shared.substring(0, shared.lastIndexOf('/') + 1);
        List<Stimulus> labelled = relabelled(crops, crop -> label(crop.name().substring(top.length())));
        if (!top.isEmpty() && crops.stream().allMatch(crop -> crop.folder().equals(top)) && !areClasses(labelled)) {
            return relabelled(crops, crop -> FilenameUtils.getName(StringUtils.chop(top)));
        }
        require(
                crops.size() <= MOST_SINGLES || count(labelled) < crops.size(),
                "each crop would be a class of its own; put them in a folder for each label");
        return labelled;
    }

    private static String label(String path) {
        return path.contains("/")
                ? StringUtils.substringBefore(path, '/')
                : FilenameUtils.removeExtension(path).replaceFirst("(?<=[^-_ (\\d])[-_ (]*\\d+\\)?$", "");
    }

    /** Whether file names seem to be those of a few classes. If not, their one folder is the label. */
    private static boolean areClasses(List<Stimulus> labelled) {
        return count(labelled) > 1 && 2 * count(labelled) <= labelled.size();
    }

    private static long count(List<Stimulus> crops) {
        return crops.stream().map(Stimulus::label).distinct().count();
    }

    private static List<Stimulus> relabelled(List<Stimulus> crops, Function<Stimulus, String> label) {
        return crops.stream()
                .map(crop -> new Stimulus(crop.name(), label.apply(crop), crop.pattern()))
                .toList();
    }
}
