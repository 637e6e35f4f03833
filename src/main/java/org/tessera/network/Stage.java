package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import org.tessera.fragment.F1;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Frame;
import org.tessera.fragment.Relations;
import org.tessera.fragment.StackedLibrary;
import org.tessera.fragment.Subimages;
import org.tessera.pooling.F2;
import org.tessera.pooling.Wired;
import org.tessera.tensor.Tensors;

/** An F1, and the F2 that pools it. Its fragments are of the retina, or are local conjunctions of the stage below. */
public final class Stage {
    /** What a stage is before it learns: its kind of fragment, and its number of pools if not one for each type. */
    public record Plan(String name, Fragments fragments, OptionalInt pools) {
        private static final String ONE_PER_TYPE = "one-per-type";

        public Plan {
            require(name.matches("[A-Za-z0-9_-]+"), "a stage's name may have only letters, digits, - and _");
            require(pools.orElse(1) >= 1, "there must be at least 1 pool");
        }

        public static Plan of(String name, Fragments fragments) {
            return new Plan(name, fragments, OptionalInt.empty());
        }

        static Plan from(String name, Settings settings) {
            return new Plan(
                    name,
                    settings.section("f1", Fragments::from),
                    settings.section("f2", f2 -> f2.get("pools", ONE_PER_TYPE, Plan::asPools)));
        }

        Map<String, Object> settings() {
            return Settings.map(
                    "f1",
                    fragments.settings(),
                    "f2",
                    Map.of("pools", pools.isPresent() ? pools.getAsInt() : ONE_PER_TYPE));
        }

        /** Whether it reads the stage listed before it, not the retina. */
        public boolean isStacked() {
            return fragments instanceof Fragments.Conjunctions || fragments instanceof Relations;
        }

        /** Whether its pooling over position is always wired, so that no rule is applied to it. */
        public boolean isWired() {
            return fragments instanceof Subimages || fragments instanceof Relations;
        }

        void requireCanFollow(Plan below) {
            require(
                    !(fragments instanceof Relations) || below.fragments instanceof Subimages,
                    "the relations of the stage '%s' need a stage of subimages just before it",
                    name);
            require(
                    !(fragments instanceof Fragments.Conjunctions) || !below.isWired(),
                    "the conjunctions of the stage '%s' cannot be of subimages or relations",
                    name);
        }

        private static OptionalInt asPools(Object value) {
            return value.toString().equals(ONE_PER_TYPE) ? OptionalInt.empty() : OptionalInt.of(Settings.asInt(value));
        }
    }

    private final Plan plan;
    private final List<Stage> before;
    private final F1 f1;
    private final F2 f2;

    Stage(Plan plan, List<Stage> before, Size retina, boolean scrambled, Tensors all) {
        this.plan = plan;
        this.before = List.copyOf(before);
        Tensors own = all.within(plan.name() + "/");
        f1 = new F1(retina, plan.fragments().library(own), scrambled, own);
        f2 = new F2(f1, plan.pools(), own);
    }

    public Plan plan() {
        return plan;
    }

    public F1 f1() {
        return f1;
    }

    public F2 f2() {
        return f2;
    }

    /** The number of its first pool among all the network's, which are numbered through the stages in order. */
    public int firstPool() {
        int first = 0;
        for (Stage earlier : before) {
            first += earlier.f2.pools();
        }
        return first;
    }

    /** The pool that one of its F1 units drives, numbered as the network does, or {@link F2#NONE}. */
    public int poolOf(int unit) {
        int owner = f2.owner(unit);
        return owner == F2.NONE ? F2.NONE : firstPool() + owner;
    }

    /** Fills a frame with the response of this stage, which is stacked, to a frame of the one below. */
    void respondTo(Stage below, Frame seen, Frame into) {
        into.clear();
        ((StackedLibrary) f1.library()).respond(seen, below.f2::owner, f1, into);
    }

    /** Gives each fragment type that is new in the library its detectors, and a pool with a synapse at the fovea. */
    void grow(Position fovea, Seed seed) {
        f1.number(seed.derive(plan.name()));
        f2.grow(fovea);
        if (plan.isWired()) {
            new Wired().learn(List.of(), f2, seed);
        }
    }
}
