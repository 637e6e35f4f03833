package org.tessera.experiment;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.tessera.core.Region;
import org.tessera.network.Description;
import org.tessera.network.Network;
import org.tessera.network.SpikeFedRule;
import org.tessera.pooling.Joins;
import org.tessera.pooling.NoLearning;
import org.tessera.pooling.Wired;
import org.tessera.stimulus.Disruption;

/**
 * What a result stands beside: a named change to the protocol, by which a twin of the main network is trained.
 *
 * @param means a few words for the report
 */
public record Control(String name, String means, UnaryOperator<Protocol> change) {
    /** The control of any equivalence. */
    public static final Control DEALT = ofNetwork(
            "shuffled", "the same fragments, dealt among the pools at random", main -> main.with(Joins.SHUFFLED));

    /** The ceiling of any rule. */
    public static final Control WIRED =
            new Control("wired", "pools wired by fragment type: the ceiling", main -> main.with(new Wired()));

    /** The controls of learning to pool over position, for stimuli that are taught at a place. */
    public static List<Control> ofPosition(Region taught) {
        return List.of(
                untrained(taught),
                local(
                        "shuffled",
                        "a stimulus drawn afresh for each frame",
                        taught,
                        main -> main.with(Disruption.SHUFFLED)),
                local("no-trace", "nothing of one frame survives to the next", taught, Control::withoutTrace),
                local(
                        "wrong-order",
                        "each sweep's frames in a wrong order",
                        taught,
                        main -> main.with(Disruption.WRONG_ORDER)),
                local(
                        "wrong-motion",
                        "each sweep with the motion of another",
                        taught,
                        main -> main.with(Disruption.WRONG_MOTION)),
                WIRED,
                ofNetwork("scrambled", "F1 numbered in another order at each position", main -> main.scrambled(true)));
    }

    /** Spikes need no gaps between frames, as their eligibility can be made too short to span one. */
    private static Protocol withoutTrace(Protocol main) {
        Protocol brief = main.with(main.rule().withoutTrace());
        return main.rule() instanceof SpikeFedRule ? brief : brief.with(Disruption.ISOLATED);
    }

    /** One that changes only the network. */
    public static Control ofNetwork(String name, String means, UnaryOperator<Description> change) {
        return new Control(name, means, main -> main.with(change.apply(main.network())));
    }

    /** No drift, but pools at the taught place. */
    public static Control untrained(Region taught) {
        return local("untrained", "no drift", taught, main -> main.with(new NoLearning()));
    }

    /** One that should learn nothing. If it were silent at the taught place too, it would say nothing of position. */
    private static Control local(String name, String means, Region taught, UnaryOperator<Protocol> change) {
        return new Control(
                name,
                "given pools at the taught place; " + means,
                main -> change.apply(main).givenPoolsAt(taught));
    }

    /** Its protocol, beside a network that was trained by the main one. */
    public Protocol beside(Network main, Protocol protocol) {
        return change.apply(protocol.asLongAs(main));
    }

    /** Trains a twin of a network that was trained by a protocol, and gives what a test finds of the twin. */
    public <T> T run(Network main, Protocol protocol, Function<Network, T> test) {
        Protocol changed = beside(main, protocol);
        try (Network twin = changed.twinOf(main)) {
            changed.train(twin);
            return test.apply(twin);
        }
    }
}
