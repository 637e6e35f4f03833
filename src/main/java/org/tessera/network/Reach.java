package org.tessera.network;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.fragment.Frame;
import org.tessera.pooling.F2;
import org.tessera.search.Spread;
import org.tessera.stimulus.Drift;

/**
 * <i>Reach</i> is the share of a stage's F1 activity that drives a pool, in a sample of drift. It shows how far the
 * pools have spread over the retina, and needs no labels.
 */
public final class Reach {
    /** A position is blind if less than this share of its activity reaches a pool. */
    private static final double BLIND = 0.5;

    private static final List<String> NINTHS =
            List.of("top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right");

    private final Stage stage;
    private final Size retina;
    private final Lens lens;
    private final long[] active;
    private final long[] reaching;
    private long counted;
    private long frames;

    Reach(Stage stage, Lens lens) {
        this.stage = stage;
        this.lens = lens;
        retina = stage.f1().pyramid().retina();
        active = new long[retina.area()];
        reaching = new long[retina.area()];
    }

    /**
     * Measures reach on a fixed sample of the drift, with no disruptions and no learning. Of several stages, it gives
     * the one with the lowest reach. It is empty if no stage learns from drift.
     */
    public static Optional<Reach> of(Network network, Drift drift) {
        return ofStages(network, drift).stream().min(Comparator.comparingDouble(Reach::share));
    }

    static List<Reach> ofStages(Network network, Drift drift) {
        return network.layers()
                .hierarchy
                .reach(drift, network.layers().lens(), network.history().seed());
    }

    void add(Frame frame) {
        frames++;
        counted += frame.size();
        for (int k = 0; k < frame.size(); k++) {
            int place = placeOf(stage.f1().pyramid().onRetina(frame.x(k), frame.y(k)));
            active[place]++;
            reaching[place] += stage.f2().owner(frame.unit(k)) == F2.NONE ? 0 : 1;
        }
    }

    long counted() {
        return counted;
    }

    Stage stage() {
        return stage;
    }

    /** The share of all active units that drove a pool. */
    public double share() {
        return (double) Arrays.stream(reaching).sum() / Math.max(1, counted);
    }

    /** The share at the position that contains a pixel, or 0 if nothing was active there. */
    public double share(Position at) {
        int place = placeOf(lens.image(at));
        return (double) reaching[place] / Math.max(1, active[place]);
    }

    /** How many frames pass, on average, before an F1 unit is active again. */
    double framesPerActivation() {
        return stage.f1().units() / Math.max(1, (double) counted / Math.max(1, frames));
    }

    /** The blind positions: those where under half of the activity reaches a pool, or where there was none. */
    public List<Position> blind() {
        return positions().filter(at -> share(at) < BLIND).toList();
    }

    /** The share, and where the retina is blind, in a sentence or two. */
    public String summary() {
        String all = String.format(Locale.ROOT, "%.1f%% of F1's activity reaches a pool", 100 * share());
        List<Position> blind = blind();
        if (blind.isEmpty()) {
            return all + ", and no part of the retina is blind.";
        }
        return String.format(
                Locale.ROOT,
                "%s. The retina is blind at %,d of its %,d positions%s.",
                all,
                blind.size(),
                retina.area(),
                where(blind));
    }

    private String where(List<Position> blind) {
        List<Position> seeing = positions().filter(at -> share(at) >= BLIND).toList();
        if (seeing.isEmpty()) {
            return "";
        }
        if (area(seeing) < area(blind)) {
            return ": it sees only within " + span(seeing);
        }
        if (area(blind) < area(positions().toList())) {
            return ", all within " + span(blind);
        }
        int[] counts = new int[NINTHS.size()];
        blind.stream()
                .map(lens::image)
                .forEach(at -> counts[3 * (3 * at.y() / retina.height()) + 3 * at.x() / retina.width()]++);
        return ", scattered, and most of all at the " + NINTHS.get(ArrayUtils.indexOf(counts, NumberUtils.max(counts)));
    }

    /** The top-left pixel of each of F1's positions. */
    public Stream<Position> positions() {
        return Region.of(retina).placesFor(new Size(1, 1)).stream().map(lens::pixel);
    }

    private int placeOf(Position position) {
        return position.y() * retina.width() + position.x();
    }

    private static Region bounds(List<Position> positions) {
        Spread spread = new Spread();
        positions.forEach(at -> spread.add(at.x(), at.y()));
        return spread.bounds();
    }

    private static int area(List<Position> positions) {
        Region bounds = bounds(positions);
        return bounds.width() * bounds.height();
    }

    private static String span(List<Position> positions) {
        Region bounds = bounds(positions);
        return "columns " + bounds.x() + " to " + (bounds.x() + bounds.width() - 1) + " and rows " + bounds.y() + " to "
                + (bounds.y() + bounds.height() - 1);
    }
}
