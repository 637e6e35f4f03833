package org.tessera.network;

import static org.tessera.core.InputException.require;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.tessera.core.Key;
import org.tessera.core.Parameters;
import org.tessera.core.Position;
import org.tessera.core.Seed;
import org.tessera.fragment.F1;
import org.tessera.fragment.Fragments;
import org.tessera.fragment.Frame;
import org.tessera.pooling.F2;
import org.tessera.pooling.Joins;
import org.tessera.pooling.Pooling;
import org.tessera.pooling.Rule;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Pyramid;
import org.tessera.tensor.Tensors;

/**
 * A <i>stage</i> is an F1 and the F2 that pools it. It detects fragments either on the retina or, if it is
 * <i>stacked</i>, in the pools of the stage below.
 */
public final class Stage {
    /** A stage's design: its kind of fragment, and how its pools are made. */
    public record Plan(
            @Key(placing = Key.Placing.HEADING, means = "the stage's name")
            String name,

            @Key(name = "f1", means = "the kind of fragment that the stage detects")
            Fragments fragments,

            @Key(means = "the stage's pools") Pools f2) {
        public Plan {
            require(name.matches("[A-Za-z0-9_-]+"), "a stage's name may have only letters, digits, - and _");
            require(
                    fragments.stackedAfter().isEmpty() || f2.equivalence.isEmpty(),
                    "only a stage that reads the retina can have an equivalence");
            Pools.impliedBy(fragments);
        }

        /** A plan with a fixed number of pools or, if that is empty, one for each fragment type. */
        public Plan(String name, Fragments fragments, OptionalInt pools) {
            this(name, fragments, new Pools(pools.stream().boxed().findFirst(), Optional.empty(), Optional.empty()));
        }

        /** A plan with a pool for each fragment type. */
        public static Plan of(String name, Fragments fragments) {
            return new Plan(name, fragments, OptionalInt.empty());
        }

        /** The fixed number of pools, or empty if there is one for each fragment type. */
        public OptionalInt pools() {
            return f2.pools.stream().mapToInt(count -> count).findFirst();
        }

        /** Whether it reads the stage listed before it, not the retina. */
        public boolean isStacked() {
            return fragments.stackedAfter().isPresent();
        }

        /** What joins the pools of different fragments, if anything does. */
        public Optional<Pooling> equivalence() {
            return f2.equivalence.or(() -> Pools.impliedBy(fragments).equivalence);
        }

        /** Whether equivalent fragments share a pool, or are kept apart or shuffled as a control. */
        public Joins joins() {
            return f2.joins.or(() -> Pools.impliedBy(fragments).joins).orElse(Joins.JOINED);
        }

        Plan with(Joins joins) {
            return new Plan(name, fragments, new Pools(f2.pools, f2.equivalence, Optional.of(joins)));
        }

        Plan atRandom() {
            return new Plan(name, fragments.atRandom(), pools());
        }
    }

    /** A stage's {@code f2} section. */
    public record Pools(
            @Key(
                    or = "one-per-type",
                    in = "[1, )",
                    means = "how many pools the stage has; by default, one for each type of fragment that F1 learns")
            Optional<Integer> pools,

            @Key(
                    means = "what makes different fragments share a pool. By default nothing does, unless the"
                            + " F1's `choice` is `informative` (which implies `substitution`), `succession`"
                            + " or `replacement`")
            Optional<Pooling> equivalence,

            @Key(
                    means = "for controls: whether fragments that the equivalence groups share a pool"
                            + " (`joined`, the default), keep their own pools (`apart`), or are grouped"
                            + " at random (`shuffled`)")
            Optional<Joins> joins) {
        public Pools {
            Parameters.check(Pools.class, pools, equivalence, joins);
            require(
                    equivalence.filter(Rule.class::isInstance).isEmpty(),
                    "a rule pools over position, and is named by training.rule; it is not an equivalence");
        }

        private static Pools impliedBy(Fragments fragments) {
            return Parameters.read(fragments.pooling(), Pools.class);
        }
    }

    private final Plan plan;
    private final boolean wired;
    private final Optional<Pooling> equivalence;
    private final List<Stage> before;
    private final F1 f1;
    private final F2 f2;

    Stage(Plan plan, List<Stage> before, Description network, Tensors all) {
        this.plan = plan;
        this.before = List.copyOf(before);
        wired = network.isWired(plan);
        equivalence = plan.equivalence();
        Tensors own = all.within(plan.name() + "/");
        Pyramid pyramid = network.pyramid();
        f1 = new F1(pyramid, plan.fragments().library(own, pyramid.retina()), network.scrambled(), own);
        f2 = new F2(f1, plan.pools(), plan.joins(), own);
    }

    public Plan plan() {
        return plan;
    }

    /** Its fragment detectors. */
    public F1 f1() {
        return f1;
    }

    /** Its pools. */
    public F2 f2() {
        return f2;
    }

    /** Whether this stage's pooling over position is built in, rather than learned by a rule. */
    public boolean isWired() {
        return wired;
    }

    /** The number of its first pool among all the network's, which are numbered through the stages in order. */
    public int firstPool() {
        int first = 0;
        for (Stage earlier : before) {
            first += earlier.f2.pools();
        }
        return first;
    }

    /** The pool that one of this stage's F1 units drives, numbered across all stages, or {@link F2#NONE}. */
    public int poolOf(int unit) {
        int owner = f2.owner(unit);
        return owner == F2.NONE ? F2.NONE : firstPool() + owner;
    }

    /** Its equivalence, if that has yet to be learned. */
    Optional<Pooling> awaited() {
        return equivalence.filter(any -> !f2.isJoined());
    }

    /** Whether the stage still needs labelled examples, to choose its fragments or which of them share a pool. */
    public boolean needsLabels() {
        return plan.isStacked()
                ? f1.stacked().needsLabels()
                : awaited().filter(Pooling::needsLabels).isPresent();
    }

    /** Fills {@code into} with this stacked stage's response to a frame of the stage below. */
    void respondTo(Stage below, Frame seen, Frame into) {
        into.clear();
        f1.stacked().respond(seen, below.f2::owner, f1, into);
    }

    /** Gives each fragment type that is new in the library its detectors, and a pool with a synapse at the fovea. */
    void grow(Position fovea, Seed seed) {
        F1.requireWithinLimit(f1.retina(), f1.library().size());
        f1.number(seed.derive(plan.name()));
        f2.grow(fovea);
        if (wired) {
            new Wired().learn(List.of(), f2.byFragment(), seed);
        }
    }
}
