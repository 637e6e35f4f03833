package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Warp;

/**
 * A search of scenes for a class: a window moves over the scene at each of several sizes, and of boxes that overlap,
 * the surest is kept.
 *
 * @param narrowest the width of the smallest box, in the scene's pixels
 * @param widest the width of the largest; boxes that would not fit the scene are not tried
 * @param criterion the least score that is reported
 */
public record SceneScan(int narrowest, int widest, double criterion) {
    /** Gives the log-odds that the class fills each of some windows on a picture. */
    @FunctionalInterface
    public interface Judge {
        List<Float> evidence(Picture picture, Windows windows);
    }

    public static final double DEFAULT_CRITERION = 0.9;

    /** Each size of box is this much wider than the last: five to an octave. */
    private static final double GROWTH = 1.148698354997035;

    /** The window moves by a tenth of its shorter side, and may overhang the scene by an eighth of each. */
    private static final int STEPS_TO_A_SIDE = 10;

    private static final int OVERHANG = 8;

    /** A box is dropped if it and a surer one share more than this much of the smaller. */
    private static final double SHARED = 0.4;

    /** A scene is matched in tiles of this many steps to a side, so that memory does not grow with it. */
    private static final int TILE = 96;

    /** Boxes smaller than the crops are tried by default only while the scene, scaled for them, has so many pixels. */
    private static final int USUAL_PIXELS = 1_000_000;

    /** The most that are searched for one width of box. Blank tiles are not searched. */
    private static final int MOST_PIXELS = 64_000_000;

    /** Some windows, and where the first lies in the scaled scene. */
    private record Tile(Position corner, Windows windows) {
        /** One pixel more than is needed, so that a tile is never taken for a crop. */
        Region region() {
            Region last = windows.get(windows.count() - 1);
            return Region.of(corner, new Size(last.x() + last.width() + 1, last.y() + last.height()));
        }
    }

    public SceneScan {
        require(narrowest >= 1 && widest >= narrowest, "widths must be at least 1, with the narrowest first");
        require(criterion > 0 && criterion < 1, "the criterion must be above 0 and below 1, not %s", criterion);
    }

    /**
     * From three quarters of the taught crops' width to as wide as fits. Crops with more pixels than the window are
     * also sought smaller, down to three quarters of its size, as far as that is quick.
     */
    public static SceneScan usual(Size shape, Size window, Size scene, double criterion) {
        double unscaled = shape.width() * Math.sqrt((double) window.area() / shape.area());

        double quick = unscaled * Math.sqrt((double) scene.area() / USUAL_PIXELS);
        double width = Math.min(shape.width() / (GROWTH * GROWTH), Math.max(unscaled / (GROWTH * GROWTH), quick));
        return new SceneScan((int) Math.max(1, Math.round(width)), Size.MAX_SIDE, criterion);
    }

    /** The widths of box that are tried in a scene, for a class of some shape. */
    public List<Double> widths(Size shape, Size scene) {
        double room = Math.min(scene.width(), (double) scene.height() * shape.width() / shape.height());
        double most = Math.min(room * (1 + 1.0 / OVERHANG), widest + 0.5);
        return Stream.iterate((double) narrowest, width -> width <= most, width -> width * GROWTH)
                .toList();
    }

    /** The boxes in a scene, surest first, for a class whose crops have a shape and were fitted to a window. */
    public List<Box> of(Picture scene, String label, Size shape, Size window, Judge judge) {
        List<Box> boxes = new ArrayList<>();
        double tallness = (double) shape.height() / shape.width();
        for (double width : widths(shape, scene.size())) {
            double across = window.width() / width;
            double down = window.height() / (width * tallness);
            requireRoom(Math.max(scene.size().width() * across, scene.size().height() * down) <= Size.MAX_SIDE, scene);
            Size level = scene.size().scaled(across, down);
            List<Tile> tiles = tiles(level, window).stream()
                    .filter(tile -> !isBlank(scene, tile.region().scaled(level, scene.size())))
                    .toList();
            requireRoom(
                    tiles.stream()
                                    .mapToLong(tile -> tile.region().size().area())
                                    .sum()
                            <= MOST_PIXELS,
                    scene);
            tiles.parallelStream()
                    .flatMap(tile -> inTile(Warp.resized(scene, level, tile.region()), tile, label, judge).stream())
                    .toList()
                    .forEach(box ->
                            boxes.add(new Box(label, box.region().scaled(level, scene.size()), box.evidence())));
        }
        return surest(boxes);
    }

    private void requireRoom(boolean fits, Picture scene) {
        require(
                fits,
                "boxes only %d wide in a scene of %s would be too many pixels to search; ask for wider ones with"
                        + " --widths, or cut the scene up",
                narrowest,
                scene.size());
    }

    private static boolean isBlank(Picture scene, Region part) {
        return Warp.cut(scene, part).isBlank();
    }

    private static List<Tile> tiles(Size level, Size window) {
        int step = Math.max(1, Math.min(window.width(), window.height()) / STEPS_TO_A_SIDE);
        List<Tile> tiles = new ArrayList<>();
        for (List<Integer> down : starts(level.height(), window.height(), step)) {
            for (List<Integer> across : starts(level.width(), window.width(), step)) {
                tiles.add(new Tile(
                        new Position(across.get(0), down.get(0)),
                        new Windows(window, across.size(), down.size(), step)));
            }
        }
        return tiles;
    }

    private List<Box> inTile(Picture part, Tile tile, String label, Judge judge) {
        Position corner = tile.corner;
        Windows windows = tile.windows;
        List<Float> evidence = judge.evidence(part, windows);
        return IntStream.range(0, windows.count())
                .mapToObj(k -> {
                    Position at = new Position(
                            corner.x() + windows.get(k).x(),
                            corner.y() + windows.get(k).y());
                    return new Box(label, Region.of(at, windows.size()), evidence.get(k));
                })
                .filter(box -> box.score() >= criterion)
                .toList();
    }

    /** Where the window starts along one axis, tile by tile. */
    private static List<List<Integer>> starts(int scene, int window, int step) {
        int overhang = window / OVERHANG / step * step;
        return ListUtils.partition(
                IntStream.iterate(-overhang, start -> start <= scene - window + overhang, start -> start + step)
                        .boxed()
                        .toList(),
                TILE);
    }

    /** Those that no surer one overlaps much, surest first. */
    static List<Box> surest(List<Box> boxes) {
        List<Box> kept = new ArrayList<>();
        boxes.stream().sorted(Box.SUREST_FIRST).forEachOrdered(box -> {
            if (kept.stream().noneMatch(surer -> surer.region().shareOfSmaller(box.region()) > SHARED)) {
                kept.add(box);
            }
        });
        return kept;
    }
}
