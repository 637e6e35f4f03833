package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.List;
import org.tessera.core.Size;
import org.tessera.search.Box;
import org.tessera.search.SceneScan;
import org.tessera.search.Windows;
import org.tessera.stimulus.Picture;

/** Finds one taught class in scenes, with a network that was taught {@link Crops}. It may be used by many threads. */
public final class ClassFinder {
    private final Network network;
    private final String label;
    private final int unit;
    private final Size shape;

    /** Refuses a network that has no {@code crops} section, or has not been taught the label. */
    public ClassFinder(Network network, String label) {
        requireCrops(network);
        this.network = network;
        this.label = label;
        unit = network.layers().conjunctions().unit(label);
        shape = CropSizes.of(network.layers().tensors, unit);
    }

    /** The taught labels, except the background's. */
    public static List<String> classesOf(Network network) {
        requireCrops(network);
        List<String> labels = network.layers().conjunctions().labels();
        require(!labels.isEmpty(), "has been taught nothing; give it a folder of crops with 'tessera teach'");
        return labels.stream()
                .filter(network.description().crops().orElseThrow()::isClass)
                .toList();
    }

    /** The typical size of the crops that the class was taught from. */
    public Size shape() {
        return shape;
    }

    /** Boxes round the class's members in a scene, highest score first, with the default sizes and criterion. */
    public List<Box> find(Picture scene) {
        return find(scene, usualScan(scene.size(), SceneScan.DEFAULT_CRITERION));
    }

    /** The default scan for a scene of this size: the sizes of box that suit the class. */
    public SceneScan usualScan(Size scene, double criterion) {
        return SceneScan.usual(shape, network.retina(), scene, criterion);
    }

    public String label() {
        return label;
    }

    /** Boxes round the class's members that this scan finds, highest score first. */
    public List<Box> find(Picture scene, SceneScan scan) {
        return scan.of(scene, label, shape, network.retina(), this::evidence);
    }

    private List<Float> evidence(Picture picture, Windows windows) {
        return new WindowCodes(network.layers().hierarchy)
                .of(picture, windows).stream()
                        .map(code -> network.layers().conjunctions().evidence(code, unit))
                        .toList();
    }

    private static void requireCrops(Network network) {
        require(
                network.description().crops().isPresent(),
                "has no 'crops' section, so it cannot search for classes. Use 'tessera find' with it, or make one that"
                        + " can: tessera teach networks/classes.yaml CROPS --out NETWORK");
    }
}
