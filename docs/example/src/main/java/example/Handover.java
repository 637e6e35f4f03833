package example;

import java.util.List;
import java.util.TreeMap;
import org.tessera.core.Key;
import org.tessera.core.Kind;
import org.tessera.core.Seed;
import org.tessera.fragment.Frame;
import org.tessera.pooling.F2;
import org.tessera.pooling.Rule;

/** When a pattern of active places moves as a whole, a free unit joins the pool of the unit that it takes over from. */
@Kind(name = "handover", means = "a free unit joins the pool of the unit that it takes over from")
public record Handover(
        @Key(or = "3", in = "[1, )", means = "the fewest active places, as one or two could match by chance")
        int least) implements Rule {
    /** Stands for the units of a place that has more than one, where nothing says which took over from which. */
    private static final int SEVERAL = -1;

    @Override
    public void learn(Iterable<List<Frame>> sweeps, F2 f2, Seed seed) {
        for (List<Frame> sweep : sweeps) {
            for (int t = 1; t < sweep.size(); t++) {
                if (sweep.get(t - 1).size() == sweep.get(t).size()) {
                    handOver(byPlace(sweep.get(t - 1), f2), byPlace(sweep.get(t), f2), f2);
                }
            }
        }
    }

    private void handOver(TreeMap<Integer, Integer> before, TreeMap<Integer, Integer> now, F2 f2) {
        int step = before.size() < least ? 0 : now.firstKey() - before.firstKey();
        if (step != 0 && before.keySet().stream().allMatch(place -> now.containsKey(place + step))) {
            before.forEach((place, unit) -> {
                int heir = now.get(place + step);
                if (unit != SEVERAL && heir != SEVERAL && f2.owner(heir) == F2.NONE) {
                    f2.connect(heir, f2.owner(unit));
                }
            });
        }
    }

    private static TreeMap<Integer, Integer> byPlace(Frame frame, F2 f2) {
        TreeMap<Integer, Integer> units = new TreeMap<>();
        for (int k = 0; k < frame.size(); k++) {
            units.merge(f2.placeOf(frame.unit(k)), frame.unit(k), (one, another) -> SEVERAL);
        }
        return units;
    }
}
