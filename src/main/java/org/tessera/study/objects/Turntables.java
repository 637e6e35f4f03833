package org.tessera.study.objects;

import static org.tessera.core.InputException.require;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Seed;
import org.tessera.core.Size;
import org.tessera.stimulus.Stimulus;

/**
 * Folders of views that go evenly round an object, as in ETH-80. Every other object is familiar. Each of the rest is
 * taught by each of its views in turn. If the objects' folders are in folders of classes, class is tested too.
 */
@Kind(name = "files", means = "a folder of views round each object, as in ETH-80")
record Turntables(
        @Key(
                name = "drifting",
                means = "a folder of views evenly round each object, in folders of classes if there are any")
        Path source,

        @Key(
                or = "[45, 90]",
                in = "(0, 180]",
                means = "the angles to either side that are tested; the first is the headline")
        List<Double> turns,

        @Key(or = "false", means = "whether to test on half of the familiar objects instead, for choosing settings")
        boolean validating,

        @Key(or = "false", means = "whether `tessera train` also leaves out the objects that a run would test")
        boolean reserved,

        @Key(
                or = "1",
                in = "(0, 1]",
                means = "the central share of each picture that is kept, to crop away the backdrop")
        double middle)
        implements ViewedObjects {
    private static final double CIRCLE = 360;

    Turntables {
        require(!turns.isEmpty(), "turns needs at least one angle");
    }

    @Override
    public List<Stimulus> familiar(Size retina, Seed seed) {
        return reserved ? load(retina, seed).get(0).familiar() : flat(ViewedObjects.folders(source, middle, retina));
    }

    @Override
    public List<ViewSets> load(Size retina, Seed seed) {
        List<List<Stimulus>> all = ViewedObjects.folders(source, middle, retina);
        List<List<Stimulus>> objects = validating ? everyOther(all, 0) : all;
        require(objects.size() >= 4, "%s: at least 4 objects are needed, each with a folder of views", source);
        List<List<Stimulus>> novel = everyOther(objects, 1);
        int views = novel.get(0).size();
        for (List<Stimulus> object : novel) {
            require(
                    object.size() == views,
                    "%s: '%s' has %d views, and '%s' has %d",
                    source,
                    object.get(0).label(),
                    object.size(),
                    novel.get(0).get(0).label(),
                    views);
        }
        for (double turn : turns) {
            require(
                    Math.abs(Math.IEEEremainder(turn * views / CIRCLE, 1)) < 0.05,
                    "stimuli.turns: %s is not a whole number of steps between %d views",
                    turn,
                    views);
        }
        List<Round> rounds = IntStream.range(0, views)
                .mapToObj(taught -> Round.of(view(novel, taught), turns, turn -> {
                    int steps = (int) Math.round(turn * views / CIRCLE);
                    return flat(List.of(view(novel, taught - steps), view(novel, taught + steps)));
                }))
                .toList();
        return List.of(new ViewSets(flat(everyOther(objects, 0)), rounds, classRounds(objects, novel)));
    }

    @Override
    public String axis() {
        return "Degrees in depth, to either side";
    }

    @Override
    public boolean isHeadline(double change) {
        return change == turns.get(0);
    }

    /** A round holds out one novel object of each class, and teaches the classes by all the other objects. */
    private static List<Round> classRounds(List<List<Stimulus>> objects, List<List<Stimulus>> novel) {
        Map<String, List<List<Stimulus>>> classes = novel.stream()
                .collect(Collectors.groupingBy(
                        object -> classOf(object.get(0)), LinkedHashMap::new, Collectors.toList()));
        int rounds = classes.size() < 2
                ? 0
                : classes.values().stream().mapToInt(List::size).max().orElse(0);
        return IntStream.range(0, rounds)
                .mapToObj(round -> classes.values().stream()
                        .filter(members -> round < members.size())
                        .map(members -> members.get(round))
                        .toList())
                .map(held -> Round.of(
                        byClass(objects.stream()
                                .filter(object -> !held.contains(object))
                                .toList()),
                        List.of(0.0),
                        none -> byClass(held)))
                .toList();
    }

    private static List<Stimulus> byClass(List<List<Stimulus>> objects) {
        return flat(objects).stream().map(view -> view.labelled(classOf(view))).toList();
    }

    private static String classOf(Stimulus view) {
        return view.label().substring(0, Math.max(0, view.label().lastIndexOf('/')));
    }

    private static List<Stimulus> view(List<List<Stimulus>> objects, int index) {
        return objects.stream()
                .map(views -> views.get(Math.floorMod(index, views.size())))
                .toList();
    }

    private static List<List<Stimulus>> everyOther(List<List<Stimulus>> objects, int first) {
        return IntStream.iterate(first, k -> k < objects.size(), k -> k + 2)
                .mapToObj(objects::get)
                .toList();
    }

    private static List<Stimulus> flat(List<List<Stimulus>> objects) {
        return objects.stream().flatMap(List::stream).toList();
    }
}
