package org.tessera.search;

import static org.tessera.core.InputException.require;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

    /** The least score that is reported, unless another is asked for. */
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

    /** By default, small boxes are tried only if the scene, enlarged to suit them, has at most this many pixels. */
    private static final int USUAL_PIXELS = 1_000_000;

    /** The most pixels that are searched for one width of box. Blank tiles do not count. */
    private static final int MOST_PIXELS = 64_000_000;

    /** Some windows on the scene, once that has been scaled to a level. */
    private record Tile(Size level, Windows windows) {
        /**
         * The part of the scaled scene that it covers, and one more column, so that it is never mistaken for a crop.
         */
        Region region() {
            Region first = windows.first();
            Region last = windows.get(windows.count() - 1);
            return new Region(
                    first.x(),
                    first.y(),
                    last.x() - first.x() + last.width() + 1,
                    last.y() - first.y() + last.height());
        }
    }

    /** A box, and the numbers of its tile and its window, which settle ties. */
    private record RankedBox(Box box, int tile, int window) {
        static final Comparator<RankedBox> SUREST_FIRST = Comparator.comparing(RankedBox::box, Box.SUREST_FIRST)
                .thenComparingInt(RankedBox::tile)
                .thenComparingInt(RankedBox::window);

        boolean isHiddenBy(List<RankedBox> surer) {
            return surer.stream().anyMatch(other -> other.box.region().shareOfSmaller(box.region()) > SHARED);
        }
    }

    public SceneScan {
        require(narrowest >= 1 && widest >= narrowest, "widths must be at least 1, with the narrowest first");
        require(criterion > 0 && criterion < 1, "the criterion must be above 0 and below 1, not %s", criterion);
    }

    /**
     * The default widths: from three quarters of the taught crops' width to as wide as fits. If the crops were larger
     * than the network's window, smaller boxes are tried too, as long as that is quick.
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
        List<Tile> tiles = widths(shape, scene.size()).stream()
                .flatMap(width -> tiles(scene, width, (double) shape.height() / shape.width(), window).stream())
                .toList();
        BiConsumer<Integer, Consumer<RankedBox>> scoring = (number, candidates) -> {
            Tile tile = tiles.get(number);
            List<Float> evidence =
                    judge.evidence(Warp.resized(scene, tile.level, tile.region()), tile.windows.atOrigin());
            for (int k = 0; k < evidence.size(); k++) {
                Box box = new Box(label, tile.windows.get(k).scaled(tile.level, scene.size()), evidence.get(k));
                if (box.score() >= criterion) {
                    candidates.accept(new RankedBox(box, number, k));
                }
            }
        };
        return new WindowSearch<>(scoring, RankedBox.SUREST_FIRST, RankedBox::isHiddenBy)
                .among(IntStream.range(0, tiles.size()).boxed().parallel()).stream()
                        .map(RankedBox::box)
                        .toList();
    }

    /** The windows for boxes of one width, but for those in blank tiles. */
    private List<Tile> tiles(Picture scene, double width, double tallness, Size window) {
        double across = window.width() / width;
        double down = window.height() / (width * tallness);
        requireRoom(Math.max(scene.size().width() * across, scene.size().height() * down) <= Size.MAX_SIDE, scene);
        Size level = scene.size().scaled(across, down);
        int step = Math.max(1, Math.min(window.width(), window.height()) / STEPS_TO_A_SIDE);
        int left = window.width() / OVERHANG / step * step;
        int top = window.height() / OVERHANG / step * step;
        Region span = Region.of(level).widened(left, top);
        List<Tile> tiles = Windows.within(span, window, new Size(step, step)).tiles(TILE).stream()
                .map(windows -> new Tile(level, windows))
                .filter(tile -> !Warp.cut(scene, tile.region().scaled(level, scene.size()))
                        .isBlank())
                .toList();
        requireRoom(
                tiles.stream().mapToLong(tile -> tile.region().size().area()).sum() <= MOST_PIXELS, scene);
        return tiles;
    }

    private void requireRoom(boolean fits, Picture scene) {
        require(
                fits,
                "boxes only %d wide in a scene of %s would be too many pixels to search; ask for wider ones with"
                        + " --widths, or cut the scene up",
                narrowest,
                scene.size());
    }
}
