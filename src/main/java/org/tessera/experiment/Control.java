package org.tessera.experiment;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.tessera.core.Names;
import org.tessera.core.Region;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.SpikeFedRule;
import org.tessera.pooling.Joins;
import org.tessera.pooling.NoLearning;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Disruption;

/**
 * A control condition: a change to the {@link Protocol}. The network that is trained by the changed protocol has the
 * main network's fragments and seed, and is called its twin.
 *
 * @param means a short description, for the report
 */
public record Control(String name, String means, UnaryOperator<Protocol> change) {
    /** Assigns fragments to pools at random, to show whether the learned grouping matters. */
    public static final Control DEALT =
            ofNetwork("shuffled", "the same fragments, assigned to pools at random", main -> main.with(Joins.SHUFFLED));

    /** Perfect pools: the best that any learning rule could do. */
    public static final Control WIRED = new Control(
            "wired", "perfect pools, wired by fragment type: the best possible", main -> main.with(new Wired()));

    /** The controls for learning to pool over position, given the region that the stimuli cover when taught. */
    public static List<Control> ofPosition(Region taught) {
        return List.of(
                untrained(taught),
                spoilt(Disruption.SHUFFLED, "each frame shows another stimulus", taught),
                local(
                        "no-trace",
                        "the rule remembers nothing from one frame to the next",
                        taught,
                        Control::withoutTrace),
                spoilt(Disruption.WRONG_ORDER, "each sweep's frames are out of order", taught),
                spoilt(Disruption.WRONG_MOTION, "each sweep is given another sweep's motion", taught),
                WIRED,
                ofNetwork("scrambled", "F1 units numbered differently at each position", main -> main.scrambled(true)));
    }

    private static Control spoilt(Disruption how, String means, Region taught) {
        return local(Names.of(how), means, taught, main -> main.with(how));
    }

    /** Rate rules get a blank after every frame. Spiking rules need only a trace that is shorter than a frame. */
    private static Protocol withoutTrace(Protocol main) {
        Protocol brief = main.with(main.rule().withoutTrace());
        return main.rule() instanceof SpikeFedRule ? brief : brief.with(Disruption.ISOLATED);
    }

    /** A control that changes only the network's description. */
    public static Control ofNetwork(String name, String means, UnaryOperator<Description> change) {
        return new Control(name, means, main -> main.with(change.apply(main.network())));
    }

    /** No drift, but pools at the taught place. */
    public static Control untrained(Region taught) {
        return local("untrained", "no drift", taught, main -> main.with(new NoLearning()));
    }

    /**
     * A control that should learn nothing. It starts with pools at the taught place, so that it succeeds there and its
     * failure elsewhere is a failure to generalise over position.
     */
    private static Control local(String name, String means, Region taught, UnaryOperator<Protocol> change) {
        return new Control(
                name,
                "starts with pools at the taught place only; " + means,
                main -> change.apply(main).givenPoolsAt(taught));
    }

    /** The control's own protocol: the main one, changed, with as many frames as the main network saw. */
    public Protocol beside(Network main, Protocol protocol) {
        return change.apply(protocol.asLongAs(main));
    }

    /** Trains the control's twin of the main network, and returns the result of a test on it. */
    public <T> T run(Network main, Protocol protocol, Function<Network, T> test) {
        Protocol changed = beside(main, protocol);
        try (Network twin = changed.twinOf(main)) {
            changed.train(twin);
            return test.apply(twin);
        }
    }
}
