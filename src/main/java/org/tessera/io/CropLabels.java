package org.tessera.io;

import static org.tessera.core.InputException.require;

import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.tessera.stimulus.Stimulus;

/** Works out the labels of crops (example pictures cut from scenes) from their folders or file names. */
public final class CropLabels {
    /** If more crops than this all have different labels, those are just file names, not classes. */
    private static final int MOST_SINGLES = 10;

    private CropLabels() {}

    /** A crop outside any class folder is labelled by its name without the number: {@code car-12.png} is a car. */
    public static List<Stimulus> of(List<Stimulus> crops) {
        List<String> names = crops.stream().map(Stimulus::name).toList();
        if (!names.stream().allMatch(ImageFile::isNamedLikeOne)
                || !Stimulus.labelsOf(crops).equals(FolderLabels.of(names))) {
            return crops;
        }
        List<String> paths = FolderLabels.fromClasses(names);
        if (count(crops) == 1 && paths.get(0).contains("/")) {
            List<Stimulus> byName =
                    relabelled(crops, paths.stream().map(FilenameUtils::getName).toList());
            return areClasses(byName) ? byName : crops;
        }
        List<Stimulus> labelled = relabelled(crops, paths);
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

    private static List<Stimulus> relabelled(List<Stimulus> crops, List<String> paths) {
        return Stimulus.relabelled(crops, paths.stream().map(CropLabels::label).toList());
    }
}
