package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Optional;
import org.tessera.core.Position;
import org.tessera.core.Region;
import org.tessera.core.Size;
import org.tessera.fragment.Detections;
import org.tessera.stimulus.Stimulus;

/**
 * A stimulus, shown with its top-left corner at a position of the retina.
 *
 * @param window of attention (§2.2): if there is one, pools gather only from the F1 units inside it
 */
public record Trial(Stimulus stimulus, Position at, Optional<Region> window) {
    /** A trial with no window of attention. */
    public Trial(Stimulus stimulus, Position at) {
        this(stimulus, at, Optional.empty());
    }

    /** Each stimulus in turn, at each of the places. */
    public static List<Trial> of(List<Stimulus> stimuli, List<Position> places) {
        return stimuli.stream()
                .flatMap(stimulus -> places.stream().map(at -> new Trial(stimulus, at)))
                .toList();
    }

    /** A copy with a window of attention. */
    public Trial attending(Region region) {
        return new Trial(stimulus, at, Optional.of(region));
    }

    /** Refuses a stimulus that lies partly off the retina. */
    void requireWhollyOn(Size retina) {
        Size size = stimulus.pattern().size();
        require(
                Region.of(retina).contains(Region.of(at, size)),
                "'%s' is %s, and at %s does not fit on the %s retina",
                stimulus.name(),
                size,
                at,
                retina);
    }

    /** The share of the stimulus, or of its part in the window, that F1 saw, given how many units are active. */
    float shareSeen(List<Detections> views, int active) {
        Detections fragments = views.get(0);
        if (window.isPresent()) {
            Region heeded = window.get();
            return fragments.shareKnown(
                    new Region(heeded.x() - at.x(), heeded.y() - at.y(), heeded.width(), heeded.height()));
        }
        float known = fragments.shareKnown(Region.of(fragments.size()));
        int all = views.stream().mapToInt(Detections::count).sum();
        return active == all ? known : known * active / all;
    }

    /** Refuses a stimulus that lies wholly off the retina. */
    void requireOn(Size retina) {
        require(
                Region.of(retina).overlaps(Region.of(at, stimulus.pattern().size())),
                "at %s, '%s' misses the %s retina",
                at,
                stimulus.name(),
                retina);
    }
}
