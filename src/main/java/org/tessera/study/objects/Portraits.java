package org.tessera.study.objects;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.Picture;
import org.tessera.stimulus.Stimulus;
import org.tessera.stimulus.Viewpoint;
import org.tessera.stimulus.Warp;

/**
 * A folder of photographs for each person, in no order, as in ORL. Each photograph in turn is a person's one taught
 * view, and the others are tested. A network sees only its taught views, as they zoom and turn a little.
 */
@Kind(name = "portraits", means = "a folder of photographs for each person, as in ORL")
record Portraits(
        @Key(name = "drifting", means = "the folder of people")
        Path source,

        @Key(or = "all", means = "which of the people are tested")
        People people,

        @Key(or = "10", in = "[1, )", means = "how many of a person's photographs take a turn as the taught view")
        int rounds)
        implements ViewedObjects {
    /** Which people are tested, so that settings can be chosen on one half and tested on the other. */
    enum People {
        ALL,
        FIRST_HALF,
        SECOND_HALF
    }

    private static final List<Viewpoint> NODDING = List.of(
            new Viewpoint(0.88, 0, 0),
            new Viewpoint(0.96, -9, 0),
            new Viewpoint(1, 0, 0),
            new Viewpoint(1.04, 9, 0),
            new Viewpoint(1.13, 0, 0));

    @Override
    public List<ViewSets> load(Size retina, Seed seed) {
        List<List<Stimulus>> all = ViewedObjects.folders(source, 1, retina);
        List<List<Stimulus>> chosen = all.subList(
                people == People.SECOND_HALF ? all.size() / 2 : 0,
                people == People.FIRST_HALF ? all.size() / 2 : all.size());
        int fewest = chosen.stream().mapToInt(List::size).min().orElse(0);
        require(chosen.size() >= 2 && fewest >= 2, "%s: at least 2 people are needed, with 2 photographs each", source);
        return IntStream.range(0, Math.min(rounds, fewest))
                .mapToObj(round -> setsOf(chosen, round))
                .toList();
    }

    @Override
    public String axis() {
        return "";
    }

    private static ViewSets setsOf(List<List<Stimulus>> people, int round) {
        List<Stimulus> taught = people.stream().map(views -> views.get(round)).toList();
        List<Stimulus> tested = people.stream()
                .flatMap(views ->
                        IntStream.range(0, views.size()).filter(k -> k != round).mapToObj(views::get))
                .toList();
        List<Stimulus> sequences = taught.stream()
                .flatMap(view -> IntStream.range(0, 2)
                        .mapToObj(way -> Warp.turned(Picture.of(view.pattern()), way))
                        .flatMap(picture -> NODDING.stream().map(from -> view.showing(from.of(picture)))))
                .toList();
        return new ViewSets(sequences, List.of(Round.of(taught, List.of(0.0), none -> tested)), List.of());
    }
}
